#pragma once

#include <set>
#include <string>

#include "harness/client/replay/replay.hpp"
#include "harness/editors/common/canvas/drawing.hpp"

namespace tandem::ui {

/// One member's canvas as they saw it, scaled to fill the current window. Each Replay needs its own.
class MemberCanvas {
 public:
  MemberCanvas(std::string name, Author seat) : name_{std::move(name)}, seat_{seat} {}

  const std::string& name() const { return name_; }
  /// With `whole_tree` it shows all of their tree, and frames the part that they saw.
  void draw(const Sight& sight, bool whole_tree);

 private:
  void draw_heading(const Sight& sight, const Drawing& drawing) const;
  void paint(const Sight& sight, const Drawing& drawing, const Lens& lens) const;

  std::string name_;
  Author seat_;
  KeptDrawing drawing_;
  std::set<EntityId> collapsed_;  ///< In the drawing.
  std::uint64_t collapses_ = 0;   ///< How often that has changed.
};

}  // namespace tandem::ui
