#include "harness/study/items/families.hpp"

namespace tandem {

/// A place on a line.
ItemType slider_item() {
  ItemType type = number_family("slider", FieldKind::slider, {"step", "labels", "ticks"});
  type.rated = true;
  return type;
}

}  // namespace tandem
