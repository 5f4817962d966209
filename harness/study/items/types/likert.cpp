#include "harness/study/items/families.hpp"

namespace tandem {

/// One of a few numbered points.
ItemType likert_item() {
  ItemType type = number_family("likert", FieldKind::points, {"labels"});
  type.rated = true;
  type.ordinal = true;
  return type;
}

}  // namespace tandem
