#pragma once

#include <imgui.h>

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
  std::string name;  ///< In English, as layouts and the log have it. It is translated where it is shown.
  const char* icon = "";
  std::function<void()> draw;
  std::size_t badge = 0;            ///< A count on its tab, unless it is zero.
  const char* logged_as = nullptr;  ///< One of `logged_panel`, if its time is measured. Otherwise the log has its name.
  /// For one that is to be seen whole: the height that it needs at this width, within this height if it can.
  std::function<float(ImVec2 room)> height;
  bool padded = true;  ///< A picture needs no margins.
  float split = 0.4F;  ///< What it takes of the centre, beside or below the canvas, until the person sizes it.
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
  float size = 0;        ///< How far it reaches into the window. With 0, it leaves most of the room.
  bool folded = false;   ///< Only its tabs show.
  bool by_hand = false;  ///< The person has shared it out, so no panel takes the height that it needs.
  std::vector<DockGroup> groups;
};

/// Where a panel can be put: in a new group at this index of an area, or as a tab of the group that is there.
struct Berth {
  Side side = Side::left;
  std::size_t group = 0;
  bool as_tab = false;
};

/// What has made way for a panel that needs room for a while.
struct MadeWay {
  std::set<std::string, std::less<>> panels;
  bool bottom = false;  ///< It is folded.
};

/// Where panels go, by name, around a centre. A panel that is hidden or not on offer takes no room.
struct Dock {
  std::map<Side, DockArea> areas;
  std::set<std::string, std::less<>> hidden;

  // Those two are the person's arrangement, and are kept. The rest passes.
  std::map<std::string, MadeWay> made_way_for;
  std::string enlarged;          ///< It is shown beside the canvas, and keeps its own place for afterwards.
  std::string drawer = "Brief";  ///< In a narrow window, the one panel that is open. Empty for none.

  bool is_away(std::string_view panel) const;
  bool is_folded(Side side) const;
  void fold(Side side, bool folded);
  void hide(const std::string& panel);
  /// Unless the window has room for all, puts the brief, the palettes and these others away until `bring_back`.
  void make_way_for(const std::string& panel, float window_width, std::set<std::string, std::less<>> others = {});
  /// Returns whether anything had made way for this panel.
  bool bring_back(const std::string& panel);
  void enlarge(const std::string& panel, float window_width);
  void shrink();
  /// Among its group's tabs only: what is hidden or folded stays so.
  void bring_to_front(std::string_view panel);
  void show(std::string_view panel);
  void move(const std::string& panel, const Berth& berth);
  /// To a group of its own, after the area's others.
  void move(const std::string& panel, Side side);
};

/// In a narrower window, panels on both sides would leave the canvas less than a third. They then share one drawer.
constexpr float narrow_window = 1000;

/// Where the editor's panels are at first. Every panel needs a place here, or among its craft's `panels`.
Dock usual_dock();

}  // namespace tandem::ui
