#pragma once

#include <optional>
#include <vector>

#include "harness/client/replay/replay_lanes.hpp"

namespace tandem::ui {

/// A trial's tags, or the form for one of them. The form stays open until the recording has what it holds, so nothing
/// that was typed is lost if saving fails.
class TagsPanel {
 public:
  struct Asked {
    std::optional<event::Tagged> tag;
    std::optional<Duration> seek;
  };

  /// Opens the form for a new tag or, if it is open, moves its tag there.
  void mark(std::size_t position, const Stretch& stretch);
  bool editing() const { return draft_.has_value(); }
  /// The trial's tags, with the one in the form as it stands.
  std::vector<event::Tagged> shown(const Recording& recording, std::size_t position) const;

  Asked draw(const Recording& recording, const Replay& replay);

 private:
  void open(event::Tagged tag);
  std::optional<Duration> draw_list(const Recording& recording, const Replay& replay);
  std::optional<event::Tagged> draw_form(event::Tagged& draft, const Recording& recording, Duration now);

  std::optional<event::Tagged> draft_;
  std::optional<event::Tagged> sent_;
  bool opening_ = false;
};

}  // namespace tandem::ui
