#include "harness/editors/story/panels/component_library.hpp"

#include <imgui_stdlib.h>

#include <algorithm>
#include <array>

#include "harness/ui/widgets/rows.hpp"
#include "harness/ui/widgets/text.hpp"
#include "support/text.hpp"

namespace tandem::ui {
namespace {

constexpr std::array library_families{story::Family::cause, story::Family::effect, story::Family::description,
                                      story::Family::control};

bool component_row(const story::Component& type, const char* list, float width, bool explained = true) {
  const Emblem emblem = emblem_of(type);
  return icon_row(list + type.id, {emblem.icon, emblem.ink, tr(type.name), explained ? explanation_of(type) : ""},
                  false, width);
}

/// Returns whether it has any.
bool draw_family(const StoryPane& pane, story::Family family, std::string_view query) {
  std::vector<const story::Component*> found;
  float width = 0;
  for (const story::Component& type : story::components()) {
    if (type.family != family ||
        !(query.empty() || mentions(tr(type.name), query) || mentions(explanation_of(type), query)))
      continue;
    found.push_back(&type);
    width = std::max(width, ImGui::CalcTextSize(tr(type.name)).x + em(1.3F));
  }
  if (found.empty()) return false;
  dim_text(heading_of(family));
  const float half = (ImGui::GetContentRegionAvail().x - ImGui::GetStyle().ItemSpacing.x) / 2;
  for (std::size_t count = 0; const story::Component* type : found) {
    if (width <= half && count++ % 2 == 1) ImGui::SameLine();
    pane.offer({.fresh = type, .emblem = emblem_of(*type), .words = tr(type->name)},
               component_row(*type, "Library ", width <= half ? half : 0, !pane.hand.held()));
  }
  return true;
}

}  // namespace

void draw_story_search(const StoryPane& pane, const char* place, const char* hint, std::string& query) {
  const std::string before = query;
  ImGui::SetNextItemWidth(-FLT_MIN);
  ImGui::InputTextWithHint((std::string{"##Search the "} + place).c_str(), hint, &query,
                           ImGuiInputTextFlags_EscapeClearsAll);
  pane.form.ask(report_search(place, before, query));
}

void draw_component_library(const StoryPane& pane, std::string& query) {
  const WithFont small{Face::small};
  const WithStyle tight{ImGuiStyleVar_ItemSpacing, {em(0.3F), em(0.3F)}};
  draw_story_search(pane, "library", tr("Search the library"), query);
  ImGui::BeginDisabled(!pane.editor.may_change(story::right::story));
  bool any = false;
  for (const story::Family family : library_families) any = draw_family(pane, family, trimmed(query)) || any;
  ImGui::EndDisabled();
  if (!any) wrapped_text(tr("Nothing has that in its name or its help."), colour::dim);
}

const story::Component* draw_component_menu(Kind kind) {
  const story::Component* chosen = nullptr;
  const auto list = [&](story::Family family) {
    for (const story::Component& type : story::components()) {
      if (type.family == family && component_row(type, "Menu ", em(12))) chosen = &type;
    }
  };
  if (kind == story::kind::cause) return list(story::Family::cause), chosen;
  for (const story::Family family : std::span{library_families}.subspan(1)) {
    if (!ImGui::BeginMenu(heading_of(family))) continue;
    list(family);
    ImGui::EndMenu();
  }
  return chosen;
}

}  // namespace tandem::ui
