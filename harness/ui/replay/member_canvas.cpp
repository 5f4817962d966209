#include "harness/ui/replay/member_canvas.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <utility>

#include "harness/editors/common/team/awareness.hpp"
#include "harness/ui/console/console_parts.hpp"
#include "harness/ui/widgets/probe.hpp"
#include "harness/ui/widgets/text.hpp"
#include "tasks/craft.hpp"

namespace tandem::ui {
namespace {

Lens own_lens(const Sight& sight, Point size) {
  return {.size = {static_cast<float>(size.x), static_cast<float>(size.y)}, .viewport = sight.viewport};
}

/// The same view, as large as it can be at the top of this room.
Lens scaled_into(const Lens& own, ImVec2 corner, ImVec2 room) {
  const float scale = std::min(room.x / own.size.x, room.y / own.size.y);
  return {.corner = corner + ImVec2{(room.x - (own.size.x * scale)) / 2, 0},
          .size = own.size * scale,
          .viewport = {.centre = own.viewport.centre, .zoom = own.viewport.zoom * scale}};
}

std::vector<Standing> states_of(const Sight& sight) {
  std::vector<Standing> states;
  if (sight.left) return {{.words = "Left the study", .ink = colour::danger}};
  if (!sight.connected) states.push_back({.words = "Disconnected", .ink = colour::danger});
  if (sight.hidden) states.push_back({.words = "Hidden", .ink = colour::warning});
  if (sight.done) states.push_back({.words = "Done", .ink = colour::success});
  if (sight.alternative) states.push_back({.words = "On an alternative", .ink = colour::accent});
  if (sight.version) states.push_back({.words = fmt::format("Version {}", *sight.version), .ink = colour::accent});
  if (sight.pausing) states.push_back({.words = "Incoming paused", .ink = colour::arrived});
  if (sight.playing) states.push_back({.words = "Game running", .ink = colour::accent});
  return states;
}

}  // namespace

void MemberCanvas::draw(const Sight& sight, bool whole_tree) {
  if (std::exchange(collapsed_, sight.collapsed) != sight.collapsed) ++collapses_;
  const Drawing& drawing = drawing_.get({sight.branch, collapses_}, *sight.tree, sight.owner, collapsed_);
  draw_heading(sight, drawing);
  const ImVec2 room = ImGui::GetContentRegionAvail() - ImVec2{0, ImGui::GetTextLineHeightWithSpacing()};
  if (room.x < 1 || room.y < 1) return;

  Lens lens{.corner = ImGui::GetCursorScreenPos(), .size = room};
  if (sight.canvas_size && !whole_tree) {
    lens = scaled_into(own_lens(sight, *sight.canvas_size), lens.corner, room);
  } else {
    lens.viewport = lens.fitted(drawing.bounds());
  }
  ImGui::PushClipRect(lens.corner, lens.corner + lens.size, true);
  paint(sight, drawing, lens);
  if (sight.canvas_size && whole_tree) {
    Painter{lens}.outline(own_lens(sight, *sight.canvas_size).visible(), colour::outline);
  }
  ImGui::PopClipRect();
  ImGui::GetWindowDrawList()->AddRect(lens.corner, lens.corner + lens.size, colour::border);
  if (probe::enabled()) {
    probe::rectangle("Canvas of " + name_, lens.corner, lens.corner + lens.size);
    drawing.publish_for(name_, lens);
  }

  ImGui::Dummy({0, lens.size.y});
  const std::string panels = fmt::to_string(fmt::join(sight.panels, ", "));
  if (!panels.empty()) dim_text("Panels: " + panels);
  probe::value(name_ + " panels", panels);
}

void MemberCanvas::draw_heading(const Sight& sight, const Drawing& drawing) const {
  text(name_, colour::seat(seat_));
  std::string facts = drawing.extent(*sight.tree);
  probe::value("Extent of " + name_, facts);
  if (sight.checks.total > 0) facts += fmt::format(" · {} of {} checks", sight.checks.passed, sight.checks.total);
  ImGui::SameLine();
  dim_text(facts);
  for (const Standing& state : states_of(sight)) {
    ImGui::SameLine();
    text(state.words, state.ink);
  }
  probe::value("Nodes of " + name_, std::to_string(sight.tree->count(part_kind(*sight.tree))));
}

void MemberCanvas::paint(const Sight& sight, const Drawing& drawing, const Lens& lens) const {
  const Painter painter{lens};
  const bool present = sight.connected && !sight.hidden && !sight.left;
  painter.grid(colour::canvas);
  drawing.paint(painter.faded(present ? 1 : 0.45F));
  for (const EntityId& id : sight.selection) {
    const std::optional<Box> box = drawing.around({id});
    if (!box) continue;
    painter.outline(box->grown(4), colour::seat(seat_));
    if (probe::enabled()) probe::value(fmt::format("{} selects {}", name_, id.text), "yes");
  }
  if (sight.pointer && present) draw_cursor(lens.to_screen(*sight.pointer), name_, colour::seat(seat_));
}

}  // namespace tandem::ui
