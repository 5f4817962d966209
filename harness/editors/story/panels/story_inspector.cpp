#include "harness/editors/story/panels/story_inspector.hpp"

#include <algorithm>

#include "harness/editors/common/inspector/problem_style.hpp"
#include "harness/editors/story/model/story_gestures.hpp"
#include "harness/editors/story/panels/sentence.hpp"
#include "harness/ui/widgets/controls.hpp"
#include "harness/ui/widgets/icons.hpp"
#include "harness/ui/widgets/text.hpp"
#include "tasks/document/wording.hpp"

namespace tandem::ui {
namespace {

/// The points that an arc from this one could lead to.
std::vector<EntityId> possible_successors(const story::Graph& graph, std::size_t from) {
  std::vector<bool> barred(graph.points.size());
  for (std::vector waiting{from}; !waiting.empty();) {
    const std::size_t number = waiting.back();
    waiting.pop_back();
    if (barred[number]) continue;
    barred[number] = true;
    append(waiting, graph.points[number].before);
  }
  for (const std::size_t number : graph.points[from].after) barred[number] = true;
  std::vector<EntityId> points;
  for (std::size_t number = 1; number < graph.points.size(); ++number) {
    if (!barred[number]) points.push_back(graph.points[number].id);
  }
  return points;
}

void draw_successors(const StoryPane& pane, const EntityId& point) {
  const Document& story = pane.story();
  dim_text(tr("When it succeeds, it leads to:"));
  for (const EntityId& arc : arcs_from(story, story::kind::arc, point)) {
    if (icon_button(icon::times, with_id(tr("Delete the arc"), arc.text))) pane.form.ask(intent::DeletePart{arc});
    ImGui::SameLine();
    text(excerpt(title(story, ends_of(story, arc).to)));
  }
  ImGui::SetNextItemWidth(-FLT_MIN);
  if (!begin_combo("##Leads to", tr("Add an arc to…"), colour::accent)) return;
  if (option(tr("A new point"))) pane.form.ask(intent::AddPoint{point});
  const story::Graph& graph = pane.chart.survey().graph();
  const std::vector<EntityId> others = possible_successors(graph, graph.numbers.at(point));
  if (const EntityId* chosen = choose_among(story, {}, others)) pane.form.ask(intent::AddArc{{point, *chosen}});
  ImGui::EndCombo();
}

void draw_component_help(const StoryPane& pane, const EntityId& id, const story::Component& type) {
  wrapped_text(tr(type.help), colour::dim);
  if (type.family != story::Family::description) return;
  field_label(tr("Label"), tr("What the slots below call it."));
  pane.form.text(
      "##label", pane.story().get<std::string>(id, field::name),
      [&form = pane.form, id](const std::string& name) { form.ask(intent::SetField{id, field::name, name}); },
      tr(type.name));
}

}  // namespace

void draw_story_inspector(const StoryPane& pane) {
  const WithFont small{Face::small};
  const WithStyle low{ImGuiStyleVar_FramePadding, {em(0.4F), em(0.2F)}};
  const WithStyle close{ImGuiStyleVar_ItemSpacing, {em(0.4F), em(0.3F)}};
  if (pane.editor.selection.size() != 1) {
    wrapped_text(tr("Click a story point to see where it leads, or a sentence to see what it does."), colour::dim);
    return;
  }
  const EntityId& id = *pane.editor.selection.begin();
  const story::Component* type = story::component_of(pane.story(), id);
  ImGui::BeginDisabled(!pane.editor.may_change(id));
  if (delete_button(with_id(tr("Delete (Del)"), "part"), id != story::start())) pane.form.ask(intent::DeletePart{id});
  ImGui::SameLine();
  wrapped_text(type != nullptr ? tr(type->name) : excerpt(title(pane.story(), id)));
  if (id.is(story::kind::point)) draw_successors(pane, id);
  if (type != nullptr) draw_component_help(pane, id, *type);
  ImGui::EndDisabled();
  for (const Problem& problem : pane.chart.survey().problems()) {
    if (problem.entity == id) describe(problem);
  }
}

}  // namespace tandem::ui
