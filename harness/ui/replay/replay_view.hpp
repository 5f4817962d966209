#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <vector>

#include "harness/ui/replay/member_canvas.hpp"
#include "harness/ui/replay/tags_panel.hpp"
#include "harness/ui/replay/timeline.hpp"
#include "harness/ui/replay/transport.hpp"

namespace tandem::ui {

/// The whole window of a replay. Give it the same recording each time, of which all parts have come.
class ReplayView {
 public:
  explicit ReplayView(const Recording& recording) : trial_{std::make_unique<OpenTrial>(recording, 1)} {}

  /// Fills the current window, and returns a tag to store. `way_back` draws a square button in the corner.
  std::optional<event::Tagged> draw(const Recording& recording, Time now, const std::function<void()>& way_back = {});

 private:
  struct OpenTrial {
    OpenTrial(const Recording& recording, std::size_t position);

    Replay replay;
    Timeline timeline;
    std::vector<MemberCanvas> canvases;
  };

  void draw_bar(const Recording& recording, const std::function<void()>& way_back);
  void choose_trial(const Recording& recording);
  void draw_canvases(const TrialSetting& setting);
  std::optional<event::Tagged> draw_side(const Recording& recording);
  void draw_controls(const Recording& recording);
  void take_keys();

  std::unique_ptr<OpenTrial> trial_;
  Transport transport_;
  TagsPanel tags_;
  bool whole_trees_ = false;
};

}  // namespace tandem::ui
