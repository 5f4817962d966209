#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <vector>

#include "harness/client/console/console_client.hpp"
#include "harness/editors/common/canvas/drawing.hpp"

namespace tandem::ui {

/// Several members' canvases side by side, read-only. Each keeps its whole tree in view until it is panned or zoomed.
class CanvasRow {
 public:
  /// `generation` changes whenever a document is replaced by another, rather than edited.
  void draw(const std::vector<console::MemberTree>& trees, std::uint64_t generation, float height);

 private:
  struct Look {
    KeptDrawing drawing;
    Derived<Box> bounds;
    std::optional<Viewport> viewport;
  };

  static void draw_canvas(const console::MemberTree& tree, std::uint64_t generation, Look& look);

  std::map<ParticipantId, Look> looks_;
  int last_frame_ = 0;
};

}  // namespace tandem::ui
