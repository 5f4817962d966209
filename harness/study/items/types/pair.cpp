#include "harness/study/items/families.hpp"

namespace tandem {

/// One of two options. It counts only through the weighted scale whose dimensions they are.
ItemType pair_item() {
  ItemType type = choice_family("pair", FieldKind::side_by_side);
  type.read = [](const ItemFields& fields, Item& item) { read_options(fields, 2, item); };
  type.compares = true;
  type.has_column = false;
  return type;
}

}  // namespace tandem
