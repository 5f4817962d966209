#pragma once

#include <optional>
#include <string>

#include "harness/ui/replay/replay_view.hpp"

namespace tandem::ui {

/// Fills the window for `tandem replay`.
class ReplayScreen {
 public:
  explicit ReplayScreen(const Recording& recording) : view_{recording} {}

  /// Returns a tag to store.
  std::optional<event::Tagged> draw(const Recording& recording, Time now);
  void tag_not_stored(std::string reason) { failure_ = std::move(reason); }

 private:
  ReplayView view_;
  std::string failure_;
};

}  // namespace tandem::ui
