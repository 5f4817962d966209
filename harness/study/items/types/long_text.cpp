#include "harness/study/items/families.hpp"

namespace tandem {

/// Prose, which is too long for a cell of scores.csv.
ItemType long_text_item() {
  ItemType type = text_family("long_text", FieldKind::paragraphs);
  type.has_column = false;
  return type;
}

}  // namespace tandem
