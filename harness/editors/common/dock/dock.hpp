#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <set>
#include <string>
#include <string_view>
#include <vector>

namespace tandem::ui {

/// Something to show in the dock in this frame.
struct Panel {
  std::string name;
  const char* icon = "";
  std::function<void()> draw;
  std::size_t badge = 0;            ///< A count on its tab, unless it is zero.
  const char* logged_as = nullptr;  ///< One of `logged_panel`, if its time is measured. Otherwise the log has its name.
};

/// The window's three edges, and two places that split the centre with the canvas.
enum class Side : std::uint8_t { left, right, bottom, beside, below };

/// Panels that share one place as tabs.
struct DockGroup {
  std::vector<std::string> panels;
  float share = 1;    ///< Of its area, against the other groups there.
  std::string front;  ///< The first panel, if this one is not on offer.
};

struct DockArea {
  float size = 0;       ///< How far it reaches into the window. With 0, it takes half of the room.
  bool folded = false;  ///< Only its tabs show.
  std::vector<DockGroup> groups;
};

/// Where a panel can be put: in a new group at this index of an area, or as a tab of the group that is there.
struct Berth {
  Side side = Side::left;
  std::size_t group = 0;
  bool as_tab = false;
};

/// Where panels go, by name, around a centre. A panel that is hidden or not on offer takes no room.
struct Dock {
  std::map<Side, DockArea> areas;
  std::set<std::string, std::less<>> hidden;

  /// Among its group's tabs only: what is hidden or folded stays so.
  void bring_to_front(std::string_view panel);
  void show(std::string_view panel);
  void move(const std::string& panel, const Berth& berth);
  /// To a group of its own, after the area's others.
  void move(const std::string& panel, Side side);
};

/// Where the editor's panels are at first. Every panel needs a place here, or among its craft's `panels`.
Dock usual_dock();

}  // namespace tandem::ui
