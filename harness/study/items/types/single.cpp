#include "harness/study/items/families.hpp"

namespace tandem {

/// One option.
ItemType single_item() {
  ItemType type = choice_family("single", FieldKind::one_of);
  type.accept = any_listed_option();
  type.sorts_people = true;
  type.tallied = "";
  return type;
}

}  // namespace tandem
