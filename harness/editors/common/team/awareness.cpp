#include "harness/editors/common/team/awareness.hpp"

#include <fmt/format.h>

#include "harness/client/team/branch_names.hpp"
#include "harness/ui/widgets/icons.hpp"
#include "harness/ui/widgets/probe.hpp"
#include "harness/ui/widgets/text.hpp"
#include "harness/ui/widgets/theme.hpp"
#include "support/translation.hpp"

namespace tandem::ui {
namespace {

/// Below this zoom a tag on each of many cards would hide them.
constexpr double tag_zoom = 0.38;
/// Further out, the word "new" would cover the name of what is new.
constexpr double arrival_word_zoom = 0.75;

const Box* in_view(const Drawing& drawing, const Lens& lens, const EntityId& id) {
  const Box* box = drawing.box_of(id);
  return box != nullptr && box->overlaps(lens.visible()) ? box : nullptr;
}

/// `rank` keeps the outlines and tags of several partners on one node apart.
void draw_presence(const std::string& name, const Presence& presence, float rank, const Drawing& drawing,
                   const Lens& lens) {
  const ImU32 ink = colour::seat(presence.author);
  const Painter painter{lens};
  const bool editing = in_view(drawing, lens, presence.editing) != nullptr;
  EntityId tagged = editing ? presence.editing : EntityId{};
  for (const EntityId& id : presence.selection) {
    const Box* box = in_view(drawing, lens, id);
    if (box == nullptr) continue;
    painter.outline(box->grown(5 + (3 * rank)), ink);
    if (tagged.empty()) tagged = id;
  }
  if (const Box* box = in_view(drawing, lens, tagged)) {
    const std::string words = editing ? fmt::format("{} {}", icon::pencil, tr("{} is editing", name)) : name;
    const ImVec2 corner = lens.to_screen({box->max.x, box->min.y - 10});
    tag(corner - ImVec2{0, rank * em(1.1F)}, {1, 1}, words, ink);
    probe::value(fmt::format("{} {}", name, editing ? "edits" : "selects"), tagged.text);
  }
  if (presence.cursor) draw_cursor(lens.to_screen(*presence.cursor), name, ink);
}

void draw_locks(const Editor& editor, const Drawing& drawing, const Lens& lens) {
  for (const auto& [node, holder] : editor.desk.workspace().locks) {
    const Box* box = in_view(drawing, lens, node);
    if (box == nullptr) continue;
    const std::string name = editor.name_of(holder);
    tag(lens.to_screen({box->min.x, box->max.y}), {0.1F, 0.4F},
        lens.viewport.zoom < tag_zoom ? icon::lock : fmt::format("{} {}", icon::lock, name), colour::seat(holder));
    probe::value("Lock " + node.text, name);
  }
}

void draw_presences(const Teamwork& team, BranchId branch, const Drawing& drawing, const Lens& lens) {
  const Editor& editor = team.editor;
  float rank = 0;
  for (const Member& partner : team.work.partners) {
    const auto found = editor.desk.presence().find(partner.seat);
    if (!partner.connected || found == editor.desk.presence().end()) continue;
    // Main trees are copies of one design, so a place in a partner's means something in mine.
    const BranchId theirs = found->second.branch;
    if (theirs != branch && (is_alternative(editor, theirs) || branch != editor.desk.home())) continue;
    if (!editor.paused) drawing.paint_drag(editor.name_of(partner.seat), editor.document(), found->second, lens);
    draw_presence(editor.name_of(partner.seat), found->second, rank++, drawing, lens);
  }
}

}  // namespace

void draw_cursor(ImVec2 tip, const std::string& name, ImU32 ink) {
  ImGui::GetWindowDrawList()->AddTriangleFilled(tip, tip + ImVec2{12, 11}, tip + ImVec2{1, 16}, ink);
  tag(tip + ImVec2{10, 14}, {0, 0}, name, ink);
  probe::rectangle("Cursor of " + name, tip, tip + ImVec2{12, 16});
}

void draw_partners(const Teamwork& team, BranchId branch, const Drawing& drawing, const Lens& lens) {
  if (team.features().cursors) draw_presences(team, branch, drawing, lens);
  if (team.features().locks) draw_locks(team.editor, drawing, lens);
}

void draw_arrivals(const std::set<EntityId>& ids, const Drawing& drawing, const Lens& lens) {
  const Painter painter{lens};
  for (const EntityId& id : ids) {
    const Box* box = in_view(drawing, lens, id);
    if (box == nullptr) continue;
    painter.outline(box->grown(1), colour::arrived);
    if (lens.viewport.zoom >= arrival_word_zoom) {
      tag(lens.to_screen(box->max), {0.9F, 0.4F}, fmt::format("{} {}", icon::arrow_down, tr("new")), colour::arrived);
    } else if (lens.viewport.zoom >= tag_zoom) {
      tag(lens.to_screen(box->max), {0.4F, 0.2F}, icon::arrow_down, colour::arrived);
    }
    if (probe::enabled()) probe::value("Arrived " + id.text, "yes");
  }
}

}  // namespace tandem::ui
