#include "harness/study/items/families.hpp"

namespace tandem {

/// A few words.
ItemType short_text_item() { return text_family("short_text", FieldKind::line); }

}  // namespace tandem
