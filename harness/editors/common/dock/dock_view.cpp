#include "harness/editors/common/dock/dock_view.hpp"

#include <fmt/format.h>
#include <imgui_internal.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <numeric>
#include <optional>
#include <vector>

#include "harness/editors/common/dock/dock_tabs.hpp"
#include "harness/ui/widgets/controls.hpp"
#include "harness/ui/widgets/icons.hpp"
#include "harness/ui/widgets/probe.hpp"
#include "support/translation.hpp"

namespace tandem::ui {
namespace {

constexpr float splitter_width = 4;
constexpr float smallest_panel = 110;
/// What a panel that is to be seen whole tries to leave to each of its neighbours, and what it must leave.
constexpr float easy_neighbour = 240;
constexpr float least_neighbour = 150;

/// Of a narrow window, for the drawer and for an enlarged panel in it.
constexpr float largest_drawer = 0.4F;
constexpr float enlarged_drawer = 0.65F;

ImVec2 panel_padding() { return {em(0.75F), em(0.6F)}; }

enum Axis : std::uint8_t { x_axis, y_axis };

struct DockEdge {
  Side side;
  Axis axis;
  bool far;       ///< The right or the bottom.
  float largest;  ///< Of the room that is left, so that the centre never vanishes.
  ImVec2 sign;    ///< Where in the centre a dragged tab is offered this side, from 0 to 1.
};

/// From the outside in.
constexpr std::array dock_edges{
    DockEdge{Side::left, x_axis, false, 0.38F, {0, 0.25F}}, DockEdge{Side::right, x_axis, true, 0.5F, {1, 0.25F}},
    DockEdge{Side::bottom, y_axis, true, 0.7F, {0.5F, 1}}, DockEdge{Side::beside, x_axis, true, 0.75F, {0.8F, 0.5F}},
    DockEdge{Side::below, y_axis, true, 0.75F, {0.5F, 0.75F}}};

/// A group with those of its panels that are to be seen.
struct ShownGroup {
  Berth berth;
  DockGroup* group = nullptr;
  std::vector<const Panel*> panels;
};

/// Where a dragged tab can be dropped.
struct DropTarget {
  ImRect box;
  Berth berth;
};

/// How far the pointer has pulled the splitter along the axis.
float splitter(std::string_view name, ImVec2 at, float length, Axis axis) {
  ImVec2 size{length, length};
  size[axis] = splitter_width;
  ImGui::SetCursorScreenPos(at);
  ImGui::InvisibleButton(fmt::format("Splitter##{}", name).c_str(), size);
  if (!ImGui::IsItemHovered() && !ImGui::IsItemActive()) return 0;
  ImGui::SetMouseCursor(axis == x_axis ? ImGuiMouseCursor_ResizeEW : ImGuiMouseCursor_ResizeNS);
  ImGui::GetWindowDrawList()->AddRectFilled(at, at + size, colour::primary);
  return ImGui::IsItemActive() ? ImGui::GetMousePos()[axis] - at[axis] - (splitter_width / 2) : 0;
}

void draw_panel(const Panel& panel, ImVec2 at, ImVec2 size) {
  if (probe::enabled()) probe::rectangle("Panel " + panel.name, at, at + size);
  ImGui::SetCursorScreenPos(at);
  bool visible = false;
  {
    const WithColour fill{ImGuiCol_ChildBg, colour::panel};
    const WithStyle padding{ImGuiStyleVar_WindowPadding, panel.padded ? panel_padding() : ImVec2{}};
    visible = ImGui::BeginChild(panel.name.c_str(), size, ImGuiChildFlags_AlwaysUseWindowPadding);
  }
  if (visible) panel.draw();
  ImGui::EndChild();
}

/// The groups' shares of a column, once one with a panel that is to be seen whole has taken what it needs.
void make_whole(std::vector<float>& shares, const std::vector<ShownGroup>& groups, ImVec2 size) {
  const float sum = std::accumulate(shares.begin(), shares.end(), 0.0F);
  const auto neighbours = static_cast<float>(groups.size() - 1);
  const ImVec2 frame = (panel_padding() * 2) + ImVec2{0, tab_height() + splitter_width};
  for (std::size_t index = 0; index < groups.size(); ++index) {
    const auto whole = std::ranges::find_if(groups[index].panels, [](const Panel* one) { return bool{one->height}; });
    if (whole == groups[index].panels.end()) continue;
    const float needed = (*whole)->height(size - frame - ImVec2{0, neighbours * easy_neighbour}) + frame.y;
    const float share = sum * std::min(std::ceil(needed), size.y - (neighbours * least_neighbour)) / size.y;
    if (neighbours == 0 || share <= shares[index]) return;
    const float left = (sum - share) / (sum - shares[index]);
    for (float& other : shares) other *= left;
    shares[index] = share;
    return;
  }
}

void draw_fold_button(Dock& dock, ImVec2 at) {
  const bool folded = dock.is_folded(Side::bottom);
  const WithStyle borderless{ImGuiStyleVar_FrameBorderSize, 0};
  const WithColour unfilled{ImGuiCol_Button, 0};
  ImGui::SetCursorScreenPos(at);
  if (icon_button(folded ? icon::chevron_up : icon::chevron_down, folded ? tr("Unfold") : tr("Fold to the tabs")))
    dock.fold(Side::bottom, !folded);
}

void paint_sign(const ImRect& box, const char* words) {
  ImDrawList& list = *ImGui::GetForegroundDrawList();
  list.AddRectFilled(box.Min, box.Max, colour::raised, em(0.35F));
  list.AddRect(box.Min, box.Max, colour::accent, em(0.35F));
  list.AddText(box.GetCenter() - (ImGui::CalcTextSize(words) / 2), colour::text, words);
}

/// One frame of the dock. What is done to a tab takes effect at its end, when nothing points into the dock any more.
class DockFrame {
 public:
  DockFrame(Dock& dock, std::span<const Panel> panels) : dock_{dock}, panels_{panels} {}

  bool draw(const std::function<void()>& centre) {
    if (narrow_) carve_drawer();
    for (const DockEdge& edge : dock_edges) {
      if (!narrow_ || edge.side == Side::bottom) carve(edge);
    }
    probe::rectangle("Centre", room_.Min, room_.Max);
    ImGui::SetCursorScreenPos(room_.Min);
    if (ImGui::BeginChild("Centre", room_.GetSize(), 0,
                          ImGuiWindowFlags_NoScrollbar | ImGuiWindowFlags_NoScrollWithMouse))
      centre();
    ImGui::EndChild();
    if (action_) carry_out(*action_);
    return split_;
  }

 private:
  const Panel* on_show(const std::string& name) const {
    const auto panel = std::ranges::find(panels_, name, &Panel::name);
    return panel == panels_.end() || dock_.is_away(name) ? nullptr : &*panel;
  }

  std::vector<ShownGroup> shown_in(Side side) {
    const Panel* enlarged = narrow_ ? nullptr : on_show(dock_.enlarged);
    std::vector<ShownGroup> all;
    for (std::size_t index = 0; DockGroup& group : dock_.areas[side].groups) {
      ShownGroup shown{.berth = {.side = side, .group = index++, .as_tab = true}, .group = &group};
      for (const std::string& name : group.panels) {
        if (const Panel* panel = on_show(name); panel != nullptr && panel != enlarged) shown.panels.push_back(panel);
      }
      if (!shown.panels.empty()) all.push_back(shown);
    }
    if (side == Side::beside && enlarged != nullptr) {
      visiting_.panels = {enlarged->name};
      all.push_back({{.side = side, .group = dock_.areas[side].groups.size()}, &visiting_, {enlarged}});
    }
    return all;
  }

  /// In a narrow window, all but the bottom's panels are icons along the left edge, and one at a time is open.
  void carve_drawer() {
    std::vector<const Panel*> panels;
    for (const Side side : {Side::left, Side::right, Side::beside, Side::below}) {
      for (const ShownGroup& shown : shown_in(side))
        panels.insert(panels.end(), shown.panels.begin(), shown.panels.end());
    }
    if (panels.empty()) return;
    const auto named = std::ranges::find(panels, dock_.drawer, &Panel::name);
    const Panel* open = named == panels.end() ? panels.front() : *named;
    if (dock_.drawer.empty()) open = nullptr;
    if (const Panel* clicked = draw_rail(panels, open, room_.Min, room_.GetHeight()))
      dock_.drawer = clicked == open ? "" : clicked->name;
    room_.Min.x += tab_height();
    if (open == nullptr) return;
    const float usual = std::min(dock_.areas[Side::left].size, room_.GetWidth() * largest_drawer);
    const float width = std::floor(open->name == dock_.enlarged ? room_.GetWidth() * enlarged_drawer
                                                                : std::max(usual, 2 * smallest_panel));
    draw_panel(*open, room_.Min, {width, room_.GetHeight()});
    room_.Min.x += width + splitter_width;
  }

  /// Draws an area along one edge of the room, and takes its space out of the room.
  void carve(const DockEdge& edge) {
    const auto groups = shown_in(edge.side);
    if (groups.empty()) return;
    DockArea& area = dock_.areas[edge.side];
    const bool folded = dock_.is_folded(edge.side);
    split_ = split_ || edge.side == Side::beside || edge.side == Side::below;
    const Axis axis = edge.axis;
    ImVec2 size = room_.GetSize();
    const float wanted =
        area.size == 0 ? size[axis] * groups.front().panels.front()->split : std::max(area.size, smallest_panel);
    size[axis] = std::floor(folded ? tab_height() : std::min(wanted, size[axis] * edge.largest));
    ImVec2 at = room_.Min;
    ImVec2 divide = room_.Min;
    if (edge.far) {
      at[axis] = room_.Max[axis] - size[axis];
      divide[axis] = room_.Max[axis] = at[axis] - splitter_width;
    } else {
      divide[axis] += size[axis];
      room_.Min[axis] = divide[axis] + splitter_width;
    }
    draw_area(area, groups, at, size, axis == x_axis ? y_axis : x_axis);
    if (edge.side == Side::bottom) draw_fold_button(dock_, {at.x + size.x - ImGui::GetFrameHeight(), at.y});
    const float pull = folded ? 0 : splitter(name_of(edge.side), divide, size[1 - axis], axis);
    if (pull != 0) area.size = std::max(smallest_panel, size[axis] + (edge.far ? -pull : pull));
  }

  void draw_area(DockArea& area, const std::vector<ShownGroup>& groups, ImVec2 at, ImVec2 size, Axis axis) {
    std::vector<float> shares;
    for (const ShownGroup& shown : groups) shares.push_back(shown.group->share);
    if (axis == y_axis && !area.by_hand) make_whole(shares, groups, size);
    const float per_share = (size[axis] + splitter_width) / std::accumulate(shares.begin(), shares.end(), 0.0F);
    for (std::size_t index = 0; index < groups.size(); ++index) {
      ImVec2 part = size;
      part[axis] = std::round(shares[index] * per_share) - splitter_width;
      draw_group(groups[index], at, part);
      offer(groups[index].berth, {at, at + part}, axis);
      at[axis] += part[axis];
      if (index + 1 == groups.size()) break;
      const float pull = splitter(groups[index].group->panels.front(), at, size[1 - axis], axis) / per_share;
      at[axis] += splitter_width;
      if (pull == 0) continue;
      const float least = std::min({smallest_panel / per_share, shares[index], shares[index + 1]});
      const float taken = std::clamp(pull, least - shares[index], shares[index + 1] - least);
      shares[index] += taken;
      shares[index + 1] -= taken;
      for (std::size_t each = 0; each < groups.size(); ++each) groups[each].group->share = shares[each];
      area.by_hand = true;
    }
  }

  void draw_group(const ShownGroup& shown, ImVec2 at, ImVec2 size) {
    const auto named = std::ranges::find(shown.panels, shown.group->front, &Panel::name);
    const Panel* front = named == shown.panels.end() ? shown.panels.front() : *named;
    const ImVec2 tabs{0, tab_height()};
    if (size.y <= tabs.y + 1) front = nullptr;
    const float for_folding = shown.berth.side == Side::bottom ? ImGui::GetFrameHeight() : 0;
    if (auto action = draw_tabs(shown.panels, front, at, size.x - for_folding)) action_ = std::move(action);
    if (front != nullptr) draw_panel(*front, at + tabs, size - tabs);
  }

  /// The last third of a group makes a new group after it, and the rest takes a tab.
  void offer(const Berth& berth, const ImRect& box, Axis axis) {
    ImRect last_third = box;
    last_third.Min[axis] = box.Max[axis] - (box.GetSize()[axis] / 3);
    targets_.push_back({last_third, {.side = berth.side, .group = berth.group + 1}});
    targets_.push_back({box, berth});
  }

  /// Shows the sides in the centre, so that an empty one can be reached too.
  void offer_sides() {
    ImVec2 size{em(9.5F), em(3.5F)};
    for (const DockEdge& edge : dock_edges) size.x = at_least(size.x, tr(name_of(edge.side)), em());
    const ImVec2 margin{em(0.5F), em(0.5F)};
    for (const DockEdge& edge : dock_edges) {
      const ImVec2 at = room_.Min + margin + ((room_.GetSize() - size - (margin * 2)) * edge.sign);
      targets_.push_back({{at, at + size}, {.side = edge.side, .group = dock_.areas[edge.side].groups.size()}});
      paint_sign({at, at + size}, tr(name_of(edge.side)));
      probe::rectangle(name_of(edge.side), at, at + size);
    }
  }

  void carry(const std::string& panel, bool dropped) {
    offer_sides();
    const ImVec2 pointer = ImGui::GetMousePos();
    const auto target =
        std::ranges::find_if(targets_, [&](const DropTarget& one) { return one.box.Contains(pointer); });
    if (target != targets_.end()) {
      ImGui::GetForegroundDrawList()->AddRectFilled(target->box.Min, target->box.Max,
                                                    colour::faded(colour::accent, 0.3F));
      if (dropped) dock_.move(panel, target->berth);
    }
    const ImVec2 corner = pointer + ImVec2{em(0.75F), em(0.75F)};
    paint_sign({corner, corner + ImGui::CalcTextSize(tr(panel.c_str())) + ImVec2{em(), em(0.6F)}}, tr(panel.c_str()));
  }

  void carry_out(const TabAction& action) {
    switch (action.kind) {
      case TabAction::Kind::show: dock_.show(action.panel); break;
      case TabAction::Kind::hide: dock_.hide(action.panel); break;
      case TabAction::Kind::move: dock_.move(action.panel, action.to); break;
      case TabAction::Kind::drag: carry(action.panel, false); break;
      case TabAction::Kind::drop: carry(action.panel, true); break;
    }
  }

  Dock& dock_;
  std::span<const Panel> panels_;
  /// What is left of the window.
  ImRect room_{ImFloor(ImGui::GetCursorScreenPos()), ImGui::GetWindowPos() + ImGui::GetWindowSize()};
  bool narrow_ = room_.GetWidth() < narrow_window;
  bool split_ = false;
  DockGroup visiting_;  ///< Of the enlarged panel.
  std::vector<DropTarget> targets_;
  std::optional<TabAction> action_;
};

}  // namespace

bool draw_dock(Dock& dock, std::span<const Panel> panels, const std::function<void()>& centre) {
  const ImVec2 whole = ImGui::GetContentRegionAvail();
  return whole.x >= 3 * smallest_panel && whole.y >= smallest_panel && DockFrame{dock, panels}.draw(centre);
}

}  // namespace tandem::ui
