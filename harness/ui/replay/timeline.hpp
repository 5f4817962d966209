#pragma once

#include <optional>
#include <vector>

#include "harness/client/replay/replay_lanes.hpp"

namespace tandem::ui {

/// A lane for each member and one for the tags, under a ruler.
class Timeline {
 public:
  struct Asked {
    std::optional<Duration> seek;
    std::optional<Stretch> tag;  ///< What was dragged over in the tags' lane.
  };

  Timeline(const Replay& replay, std::vector<ParticipantId> members);

  float height() const;
  Asked draw(const Replay& replay, const std::vector<event::Tagged>& tags) const;

 private:
  std::vector<ParticipantId> members_;
  Lanes lanes_;
};

/// One line that says what the marks in the lanes mean.
void draw_timeline_legend();

}  // namespace tandem::ui
