#include "harness/ui/editor/team/parts.hpp"

#include <fmt/chrono.h>

#include <cmath>

#include "harness/ui/widgets/controls.hpp"
#include "harness/ui/widgets/icons.hpp"
#include "harness/ui/widgets/preferences.hpp"
#include "harness/ui/widgets/probe.hpp"

namespace tandem::ui {
namespace {

using namespace std::chrono_literals;

constexpr auto ping_time = 2s;
constexpr auto ping_half_cycle = 125ms;  ///< Red and then green, four times a second.

}  // namespace

bool Ping::lasts(Time now) const { return !ids.empty() && now - began < ping_time; }

void Ping::draw(const Lens& lens, Time now, const std::function<const Box*(const EntityId&)>& box_of) const {
  if (!lasts(now)) return;
  const bool steady = preferences().reduced_motion;
  if (!steady) keep_animating();
  const bool red = steady || ((now - began) / ping_half_cycle) % 2 == 0;
  const ImU32 ink = red ? colour::rgb(0xff5a52) : colour::success;
  for (const EntityId& id : ids) {
    const Box* box = box_of(id);
    if (box == nullptr || !box->overlaps(lens.visible())) continue;
    const Box around = box->grown(7);
    ImGui::GetWindowDrawList()->AddRect(lens.to_screen(around.min), lens.to_screen(around.max), ink, 0, 0, 4);
    tag(lens.to_screen({around.min.x, around.centre().y}), {1, 0.5F}, icon::arrow_right, ink);
    probe::value("Pinged " + id.text, steady ? "steady" : "flickering");
  }
}

const char* icon_of(DifferenceType type) {
  switch (type) {
    case DifferenceType::added: return icon::plus;
    case DifferenceType::not_added: return icon::ban;
    case DifferenceType::deleted: return icon::trash;
    case DifferenceType::kept: return icon::undo;
    case DifferenceType::modified: return icon::pencil;
    case DifferenceType::moved: return icon::sitemap;
    case DifferenceType::priority: break;
  }
  return icon::exchange;
}

ImU32 colour_of(DifferenceType type) {
  switch (type) {
    case DifferenceType::added:
    case DifferenceType::kept: return colour::success;
    case DifferenceType::not_added: return colour::dim;
    case DifferenceType::deleted: return colour::danger;
    case DifferenceType::modified:
    case DifferenceType::moved:
    case DifferenceType::priority: break;
  }
  return colour::warning;
}

std::string time_of_day(Time time) {
  return fmt::format("{:%H:%M:%S}", fmt::localtime(std::chrono::system_clock::to_time_t(time)));
}

void strip(const char* name, ImU32 ink, const std::function<void()>& content) {
  const float margin = em(0.4F);
  const WithColour fill{ImGuiCol_ChildBg, colour::faded(colour::panel, 0.95F)};
  const WithColour edge{ImGuiCol_Border, ink};
  const WithStyle padding{ImGuiStyleVar_WindowPadding, {em(0.6F), em(0.3F)}};
  const WithStyle close{ImGuiStyleVar_ItemSpacing, {em(0.5F), em(0.25F)}};
  ImGui::SetCursorPosX(margin);
  if (ImGui::BeginChild(name, {-margin, 0}, ImGuiChildFlags_Border | ImGuiChildFlags_AutoResizeY,
                        ImGuiWindowFlags_NoScrollbar))
    content();
  ImGui::EndChild();
}

bool selectable_row(const std::string& name, bool selected) {
  ImGui::TableNextRow();
  ImGui::TableNextColumn();
  const ImVec2 start = ImGui::GetCursorPos();
  const WithColour fill{ImGuiCol_Header, colour::faded(colour::primary, 0.4F)};
  const WithStyle touching{ImGuiStyleVar_ItemSpacing, ImGui::GetStyle().CellPadding * 2};
  const bool pressed = ImGui::Selectable(("##" + name).c_str(), selected, ImGuiSelectableFlags_SpanAllColumns);
  probe::item(name);
  ImGui::SetCursorPos(start);
  return pressed;
}

void visible_rows(std::size_t count, const std::function<void(std::size_t)>& row) {
  ImGuiListClipper clipper;
  clipper.Begin(static_cast<int>(count));
  while (clipper.Step()) {
    for (int index = clipper.DisplayStart; index < clipper.DisplayEnd; ++index) row(static_cast<std::size_t>(index));
  }
}

intent::Compare toggled(const Editor& editor, BranchId id) {
  intent::Compare compare{editor.compared};
  if (compare.branches.erase(id) == 0) compare.branches.insert(id);
  return compare;
}

}  // namespace tandem::ui
