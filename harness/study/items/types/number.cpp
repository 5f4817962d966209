#include "harness/study/items/families.hpp"

namespace tandem {

/// An amount, such as an age.
ItemType number_item() { return number_family("number", FieldKind::number, {"step"}); }

}  // namespace tandem
