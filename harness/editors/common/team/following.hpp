#pragma once

#include <cstddef>
#include <optional>

#include "harness/editors/common/team/parts.hpp"

namespace tandem::ui {

/// Moves the view on the two occasions when a partner's work would leave a person looking at the wrong place: their own
/// Sync has brought something out of view, or a partner has carried their selection out of it.
class Following {
 public:
  /// Call in every frame.
  EditorIntents follow(const Editor& editor, const Drawing& drawing, const Lens& lens);

 private:
  /// As of the last frame.
  struct Seen {
    std::optional<BranchId> branch;
    std::size_t versions = 0;
    std::optional<Box> selection;
  };

  Seen seen_;
};

}  // namespace tandem::ui
