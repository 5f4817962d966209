#include "harness/ui/screens/questionnaire/questions_screen.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "harness/ui/screens/parts.hpp"
#include "harness/ui/screens/questionnaire/choices.hpp"
#include "harness/ui/screens/questionnaire/scales.hpp"
#include "harness/ui/widgets/icons.hpp"
#include "harness/ui/widgets/layout.hpp"
#include "harness/ui/widgets/markdown.hpp"
#include "harness/ui/widgets/probe.hpp"
#include "harness/ui/widgets/text.hpp"

namespace tandem::ui {
namespace {

void draw_introduction(const form::Form& page) {
  {
    const WithFont heading{Face::heading};
    wrapped_text(page.title, colour::white);
  }
  if (!page.progress.empty()) dim_text(page.progress);
  if (!page.text.empty()) markdown(page.text);
  if (!page.hint.empty()) wrapped_text(page.hint, colour::dim);
  gap(em(0.5F));
}

void draw_rule() {
  const ImVec2 left = ImGui::GetCursorScreenPos();
  ImGui::Dummy({ImGui::GetContentRegionAvail().x, 1});
  ImGui::GetWindowDrawList()->AddRectFilled(left, ImGui::GetItemRectMax(), colour::border);
}

}  // namespace

std::vector<Intent> QuestionsScreen::draw(const screen::Questions& questions, const Model& model) {
  const auto typing = std::ranges::find_if(kept_, [](const auto& one) { return one.second.typed.active(); });
  const form::Form page = form::form_of(questions, model, typing == kept_.end() ? "" : typing->first);
  draw_introduction(page);
  const WithStyle undimmed{ImGuiStyleVar_DisabledAlpha, 1};  // The server nearly always answers at once.
  ImGui::BeginDisabled(model.leaving.has_value());
  for (const form::Group& group : page.groups) {
    for (const form::Field& field : group.fields) probe::value("question/" + field.id, field.type);
    group.columns.empty() ? draw_card(group.fields.front()) : draw_matrix(group);
    gap(em(0.3F));
  }
  gap(em(0.6F));
  seek_problem_ = onward_button("Continue");
  if (seek_problem_) intents_.emplace_back(intent::Continue{});
  ImGui::EndDisabled();
  return std::exchange(intents_, {});
}

void QuestionsScreen::draw_card(const form::Field& field) {
  ImGui::PushID(field.id.c_str());
  card(
      [&] {
        draw_statement(field, Face::bold);
        if (!field.hint.empty()) {
          const WithFont small{Face::small};
          wrapped_text(field.hint, colour::dim);
        }
        give(draw_field(field));
        give(draw_ways_out(field));
      },
      field.problem.empty() ? colour::border : colour::danger);
  ImGui::PopID();
}

void QuestionsScreen::draw_matrix(const form::Group& matrix) {
  card([&] {
    draw_matrix_heading(matrix);
    for (const form::Field& field : matrix.fields) {
      draw_rule();
      give(draw_matrix_row(field, [&] { draw_statement(field, Face::regular); }));
    }
  });
}

void QuestionsScreen::draw_statement(const form::Field& field, Face face) {
  if (!field.problem.empty() && std::exchange(seek_problem_, false))
    ImGui::SetScrollFromPosY(ImGui::GetCursorPosY() - ImGui::GetScrollY(), 0.2F);
  if (!field.label.empty()) {
    const WithFont statement{face};
    wrapped_text(field.label);
  }
  const WithFont small{Face::small};
  if (field.problem.empty()) {
    if (kept_[field.id].had_problem) text("");
    return;
  }
  kept_[field.id].had_problem = true;
  wrapped_text(fmt::format("{}  {}", icon::error, field.problem), colour::danger);
  probe::item("problem/" + field.id);
  probe::value("problem/" + field.id, field.problem);
}

std::optional<Intent> QuestionsScreen::draw_field(const form::Field& field) {
  switch (field.kind) {
    case FieldKind::points: return draw_points(field);
    case FieldKind::slider: return draw_slider(field, kept_[field.id].held);
    case FieldKind::one_of:
    case FieldKind::any_of:
    case FieldKind::in_order: return draw_options(field);
    case FieldKind::side_by_side: return draw_side_by_side(field);
    case FieldKind::number:
    case FieldKind::line:
    case FieldKind::paragraphs: break;
  }
  return kept_[field.id].typed.draw(field);
}

void QuestionsScreen::give(const std::optional<Intent>& intent) {
  if (intent) intents_.push_back(*intent);
}

}  // namespace tandem::ui
