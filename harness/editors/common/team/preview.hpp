#pragma once

#include "harness/client/editor/derived.hpp"
#include "harness/editors/common/team/parts.hpp"
#include "harness/editors/common/team/ping.hpp"

namespace tandem::ui {

/// Another tree, to look at. It fills its panel, and needs there to be one.
class PreviewPanel {
 public:
  /// Its button that says Enlarge, or Shrink.
  struct Size {
    bool enlarged = false;
    bool pressed = false;
  };

  EditorIntents draw(const Teamwork& team, const Ping& ping, Size& size);

 private:
  KeptDrawing drawing_;
  Derived<Box> bounds_;
  int last_frame_ = 0;
};

}  // namespace tandem::ui
