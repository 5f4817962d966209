#include "harness/editors/common/team/team_view.hpp"

#include <algorithm>
#include <utility>

#include "harness/client/team/branch_names.hpp"
#include "harness/client/team/news.hpp"
#include "harness/editors/common/team/awareness.hpp"
#include "harness/editors/common/team/banners.hpp"
#include "harness/editors/common/team/difference_view.hpp"
#include "harness/ui/widgets/controls.hpp"
#include "harness/ui/widgets/icons.hpp"
#include "harness/ui/widgets/probe.hpp"
#include "harness/ui/widgets/text.hpp"
#include "harness/ui/widgets/theme.hpp"
#include "support/translation.hpp"

namespace tandem::ui {
namespace {

bool asks_for_preview(const EditorIntent& intent) {
  const auto* view = std::get_if<ViewIntent>(&intent);
  return view != nullptr && std::holds_alternative<intent::Preview>(*view);
}

void highlight(const EntityId& id, const Box& box, const Lens& lens) {
  const Painter painter{lens};
  painter.shade(box.grown(6), colour::success);
  tag(lens.to_screen({box.min.x - 6, box.centre().y}), {1, 0.5F}, icon::arrow_right, colour::success);
  probe::value("Highlighted", id.text);
}

}  // namespace

EditorIntents TeamView::draw_toolbar(const Teamwork& team) {
  const Editor& editor = team.editor;
  EditorIntents intents;
  if (editor.desk.sharing().mode == Mode::async) {
    ImGui::SameLine();
    append(intents, sync_.draw(editor));
  }
  if (team.features().pausing && !editor.paused) {
    ImGui::SameLine();
    if (action(icon::pause, tr("Pause incoming"),
               tr("Keeps your partners' changes off your canvas until you let them in. Yours still reach them."),
               !editor.past))
      intents.emplace_back(intent::PauseIncoming{});
  }
  if (team.features().differences && !other_branches(editor).empty()) {
    ImGui::SameLine();
    append(intents, draw_differences_button(editor));
  }
  return intents;
}

std::vector<Panel> TeamView::panels(const Teamwork& team, Dock& dock, EditorIntents& intents) {
  const auto take = [&](EditorIntents more) {
    if (std::ranges::any_of(more, asks_for_preview)) dock.show("Preview");
    append(intents, std::move(more));
  };
  if (preview_size_.pressed && preview_size_.enlarged) dock.shrink();
  if (preview_size_.pressed && !preview_size_.enlarged) dock.enlarge("Preview", ImGui::GetIO().DisplaySize.x);
  preview_size_ = {.enlarged = dock.enlarged == "Preview"};
  const Features& features = team.features();
  const bool others = !other_branches(team.editor).empty();
  std::vector<Panel> panels;
  if (features.preview && others) {
    panels.push_back({.name = "Preview",
                      .icon = icon::eye,
                      .draw = [&] { append(intents, preview_.draw(team, ping_, preview_size_)); },
                      .logged_as = logged_panel::preview,
                      .padded = false});
  }
  if (features.conflicts && others) {
    panels.push_back({"Conflicts", icon::exchange, [&, take] { take(conflicts_.draw(team, ping_)); },
                      conflicts_.conflicts(team.editor).count, logged_panel::conflicts});
  }
  if (features.history)
    panels.push_back({"History", icon::clock, [&] { append(intents, history_.draw(team.editor, pointed_)); }, 0,
                      logged_panel::history});
  if (features.alternatives)
    panels.push_back({"Alternatives", icon::fork, [&, take] { take(alternatives_.draw(team)); }});
  return panels;
}

EditorIntents TeamView::draw_overlay(const Teamwork& team, const Drawing& drawing, const Lens& lens) {
  const Editor& editor = team.editor;
  if (!editor.compared.empty()) draw_differences(editor, differences(editor, drawing), lens);
  if (!editor.past) {
    draw_partners(team, editor.branch, drawing, lens);
    Basis basis = basis_of(editor);
    basis.push_back(static_cast<std::uint64_t>(team.now.time_since_epoch() / std::chrono::seconds{1}));
    draw_arrivals(arrivals_.get(std::move(basis), [&] { return arrivals(editor.history(), team.now); }), drawing, lens);
  }
  const EntityId pointed = std::exchange(pointed_, {});
  if (const Box* box = drawing.box_of(pointed)) highlight(pointed, *box, lens);
  EditorIntents intents = draw_ping(team, drawing, lens);
  append(intents, following_.follow(editor, drawing, lens));

  ImGui::SetCursorScreenPos(lens.corner);
  ImGui::Dummy({0, 0});
  append(intents, draw_banners(editor, drawing));
  if (!editor.compared.empty()) append(intents, draw_legend(editor, differences(editor, drawing).marks, lens));
  return intents;
}

const Comparison& TeamView::differences(const Editor& editor, const Drawing& drawing) {
  std::vector<BranchId> compared = other_branches(editor);
  std::erase_if(compared, [&](BranchId id) { return !editor.compared.contains(id); });
  return differences_.get(basis_of(editor, compared), [&] { return drawing.compare(editor); });
}

/// The canvas brings its own cards into view, but knows nothing of ghosts.
EditorIntents TeamView::draw_ping(const Teamwork& team, const Drawing& drawing, const Lens& lens) {
  const Editor& editor = team.editor;
  if (editor.spotlight.ping) probe::value("Last ping", editor.spotlight.entity.text);
  if (!ping_.lasts(team.now)) return {};
  const auto box_of = [&](const EntityId& id) -> const Box* {
    if (const Box* box = drawing.box_of(id)) return box;
    const auto& marks = differences(editor, drawing).marks.all;
    const auto mark = marks.find(id);
    return mark == marks.end() ? nullptr : &mark->second.box;
  };
  ping_.draw(lens, team.now, box_of);
  const Spotlight& spotlight = editor.spotlight;
  if (std::exchange(spotlight_followed_, spotlight.serial) == spotlight.serial || !spotlight.ping) return {};
  const Box* ghost = drawing.box_of(spotlight.entity) == nullptr ? box_of(spotlight.entity) : nullptr;
  if (ghost == nullptr) return {};
  return {intent::Look{{.centre = ghost->centre(), .zoom = lens.viewport.zoom}}};
}

}  // namespace tandem::ui
