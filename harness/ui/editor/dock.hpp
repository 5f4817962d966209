#pragma once

#include <functional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace tandem::ui {

/// Something to show in the dock in this frame.
struct Panel {
  std::string name;
  const char* icon = "";
  std::function<void()> draw;
  std::size_t badge = 0;  ///< A count on its tab, unless it is zero.
};

/// Panels that share one place as tabs.
struct DockGroup {
  std::vector<std::string> panels;
  float share = 1;    ///< Of its area, against the other groups there.
  std::string front;  ///< The first panel, if this one is not on offer.
};

struct DockArea {
  float size = 0;  ///< Its width, or the bottom area's height.
  std::vector<DockGroup> groups;
};

/// Where panels go, by name, around a centre. A panel that is not on offer takes no room.
struct Dock {
  DockArea left;
  DockArea right;
  DockArea bottom;

  void bring_to_front(std::string_view panel);
};

/// Fills the rest of the window. Its splitters and tabs change the dock.
void draw_dock(Dock& dock, std::span<const Panel> panels, const std::function<void()>& centre);

}  // namespace tandem::ui
