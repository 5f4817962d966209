#include "harness/editors/common/team/parts.hpp"

#include "harness/ui/widgets/controls.hpp"
#include "harness/ui/widgets/icons.hpp"
#include "harness/ui/widgets/theme.hpp"
#include "support/translation.hpp"

namespace tandem::ui {

const char* icon_of(DifferenceType type) {
  switch (type) {
    case DifferenceType::added: return icon::plus;
    case DifferenceType::not_added: return icon::ban;
    case DifferenceType::deleted: return icon::trash;
    case DifferenceType::kept: return icon::undo;
    case DifferenceType::modified: return icon::pencil;
    case DifferenceType::moved: return icon::sitemap;
    case DifferenceType::priority: break;
  }
  return icon::exchange;
}

ImU32 colour_of(DifferenceType type) {
  switch (type) {
    case DifferenceType::added:
    case DifferenceType::kept: return colour::success;
    case DifferenceType::not_added: return colour::dim;
    case DifferenceType::deleted: return colour::danger;
    case DifferenceType::modified:
    case DifferenceType::moved:
    case DifferenceType::priority: break;
  }
  return colour::warning;
}

intent::Compare toggled(const Editor& editor, BranchId id) {
  intent::Compare compare{editor.compared};
  if (compare.branches.erase(id) == 0) compare.branches.insert(id);
  return compare;
}

float author_width() { return at_least(em(4), tr("Partner {}", 2)); }

}  // namespace tandem::ui
