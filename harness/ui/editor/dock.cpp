#include "harness/ui/editor/dock.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "harness/ui/widgets/controls.hpp"

namespace tandem::ui {
namespace {

constexpr float splitter_width = 4;
constexpr float smallest_panel = 110;
/// Of the window, so that the centre never vanishes.
constexpr float largest_side = 0.38F;
constexpr float largest_bottom = 0.7F;

enum Axis : std::uint8_t { across, down };

/// A group with those of its panels that are on offer.
struct Shown {
  DockGroup* group = nullptr;
  std::vector<const Panel*> panels;
};

std::vector<Shown> shown_in(DockArea& area, std::span<const Panel> offered) {
  std::vector<Shown> groups;
  for (DockGroup& group : area.groups) {
    Shown shown{.group = &group};
    for (const std::string& name : group.panels) {
      const auto panel = std::ranges::find(offered, name, &Panel::name);
      if (panel != offered.end()) shown.panels.push_back(&*panel);
    }
    if (!shown.panels.empty()) groups.push_back(shown);
  }
  return groups;
}

/// How far the pointer has pulled the splitter along the axis.
float splitter(const std::string& name, ImVec2 at, float length, Axis axis) {
  ImVec2 size{length, length};
  size[axis] = splitter_width;
  ImGui::SetCursorScreenPos(at);
  ImGui::InvisibleButton(fmt::format("Splitter##{}", name).c_str(), size);
  if (!ImGui::IsItemHovered() && !ImGui::IsItemActive()) return 0;
  ImGui::SetMouseCursor(axis == across ? ImGuiMouseCursor_ResizeEW : ImGuiMouseCursor_ResizeNS);
  ImGui::GetWindowDrawList()->AddRectFilled(at, at + size, colour::primary);
  return ImGui::IsItemActive() ? ImGui::GetMousePos()[axis] - at[axis] - (splitter_width / 2) : 0;
}

bool tab(const Panel& panel, bool in_front, ImVec2 at, float height) {
  const std::string words = fmt::format("{}  {}", panel.icon, panel.name);
  const ImVec2 size{ImGui::CalcTextSize(words.c_str()).x + em(1.5F), height};
  ImGui::SetCursorScreenPos(at);
  const bool pressed = ImGui::InvisibleButton(fmt::format("{}##tab", panel.name).c_str(), size);
  ImDrawList& list = *ImGui::GetWindowDrawList();
  if (in_front) list.AddRectFilled(at, at + size, colour::panel, em(0.35F), ImDrawFlags_RoundCornersTop);
  list.AddText(at + ImVec2{em(0.75F), (height - em()) / 2},
               in_front || ImGui::IsItemHovered() ? colour::text : colour::dim, words.c_str());
  return pressed;
}

void draw_group(const Shown& shown, ImVec2 at, ImVec2 size) {
  const auto named = std::ranges::find(shown.panels, shown.group->front, &Panel::name);
  const Panel& front = named == shown.panels.end() ? *shown.panels.front() : **named;
  const ImVec2 tabs{0, em(1.9F)};
  ImVec2 next = at;
  ImGui::PushClipRect(at, at + size, true);
  for (const Panel* panel : shown.panels) {
    if (tab(*panel, panel == &front, next, tabs.y)) shown.group->front = panel->name;
    next.x = ImGui::GetItemRectMax().x;
  }
  ImGui::PopClipRect();

  const WithColour fill{ImGuiCol_ChildBg, colour::panel};
  const WithStyle square{ImGuiStyleVar_ChildRounding, 0.0F};
  const WithStyle padding{ImGuiStyleVar_WindowPadding, {em(0.75F), em(0.6F)}};
  ImGui::SetCursorScreenPos(at + tabs);
  if (ImGui::BeginChild(front.name.c_str(), size - tabs, ImGuiChildFlags_AlwaysUseWindowPadding)) front.draw();
  ImGui::EndChild();
}

void draw_area(const std::vector<Shown>& groups, ImVec2 at, ImVec2 size, Axis axis) {
  float shares = 0;
  for (const Shown& shown : groups) shares += shown.group->share;
  const float per_share = (size[axis] + splitter_width) / shares;
  for (std::size_t index = 0; index < groups.size(); ++index) {
    DockGroup& group = *groups[index].group;
    ImVec2 part = size;
    part[axis] = std::floor(group.share * per_share) - splitter_width;
    draw_group(groups[index], at, part);
    at[axis] += part[axis];
    if (index + 1 == groups.size()) break;
    DockGroup& next = *groups[index + 1].group;
    const float pull = splitter(group.panels.front(), at, size[1 - axis], axis) / per_share;
    const float least = std::min({smallest_panel / per_share, group.share, next.share});
    const float taken = std::clamp(pull, least - group.share, next.share - least);
    group.share += taken;
    next.share -= taken;
    at[axis] += splitter_width;
  }
}

/// What is left of the window.
struct Room {
  ImVec2 min;
  ImVec2 max;
};

struct Edge {
  const char* name;
  Axis axis;
  bool far;  ///< The right or the bottom.
  float largest;
};

/// Draws an area along one edge of the room, and takes its space out of the room.
void carve(Room& room, DockArea& area, const Edge& edge, std::span<const Panel> panels) {
  const auto groups = shown_in(area, panels);
  if (groups.empty()) return;
  const Axis axis = edge.axis;
  ImVec2 size = room.max - room.min;
  size[axis] = std::floor(std::max(smallest_panel, std::min(area.size, edge.largest)));
  ImVec2 at = room.min;
  ImVec2 divide = room.min;
  if (edge.far) {
    at[axis] = room.max[axis] - size[axis];
    divide[axis] = room.max[axis] = at[axis] - splitter_width;
  } else {
    divide[axis] += size[axis];
    room.min[axis] = divide[axis] + splitter_width;
  }
  draw_area(groups, at, size, axis == across ? down : across);
  const float pull = splitter(edge.name, divide, size[1 - axis], axis);
  if (pull != 0) area.size = size[axis] + (edge.far ? -pull : pull);
}

}  // namespace

void Dock::bring_to_front(std::string_view panel) {
  for (DockArea* area : {&left, &right, &bottom}) {
    for (DockGroup& group : area->groups) {
      if (std::ranges::find(group.panels, panel) != group.panels.end()) group.front = panel;
    }
  }
}

void draw_dock(Dock& dock, std::span<const Panel> panels, const std::function<void()>& centre) {
  const ImVec2 whole = ImGui::GetContentRegionAvail();
  Room room{ImGui::GetCursorScreenPos(), ImGui::GetCursorScreenPos() + whole};
  if (whole.x < 3 * smallest_panel || whole.y < 2 * smallest_panel) return;
  carve(room, dock.left, {"left", across, false, whole.x * largest_side}, panels);
  carve(room, dock.right, {"right", across, true, whole.x * largest_side}, panels);
  carve(room, dock.bottom, {"bottom", down, true, whole.y * largest_bottom}, panels);
  ImGui::SetCursorScreenPos(room.min);
  if (ImGui::BeginChild("Centre", room.max - room.min, 0,
                        ImGuiWindowFlags_NoScrollbar | ImGuiWindowFlags_NoScrollWithMouse))
    centre();
  ImGui::EndChild();
}

}  // namespace tandem::ui
