#pragma once

#include <functional>
#include <set>

#include "harness/editors/common/canvas/lens.hpp"

namespace tandem::ui {

/// The nodes of the conflicts that were last pinged.
struct Ping {
  std::set<EntityId> ids;
  Time began;

  bool lasts(Time now) const;
  /// Flickers round each of them for which `box_of` has a box.
  void draw(const Lens& lens, Time now, const std::function<const Box*(const EntityId&)>& box_of) const;
};

}  // namespace tandem::ui
