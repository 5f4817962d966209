#include "harness/ui/screens/questionnaire/questions_screen.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "harness/client/forms/answer_drafts.hpp"
#include "harness/ui/screens/parts.hpp"
#include "harness/ui/screens/questionnaire/choices.hpp"
#include "harness/ui/screens/questionnaire/scales.hpp"
#include "harness/ui/widgets/icons.hpp"
#include "harness/ui/widgets/layout.hpp"
#include "harness/ui/widgets/markdown.hpp"
#include "harness/ui/widgets/probe.hpp"
#include "harness/ui/widgets/text.hpp"
#include "support/text.hpp"

namespace tandem::ui {
namespace {

void draw_introduction(const screen::Questions& questions) {
  {
    const WithFont heading{Face::heading};
    wrapped_text(questions.title, colour::white);
  }
  if (questions.page_count > 1) dim_text(fmt::format("Page {} of {}", questions.page + 1, questions.page_count));
  if (!questions.content.text.empty()) markdown(questions.content.text);
  const auto is_slider = [](const Item& item) { return item.type == ItemType::slider; };
  if (std::ranges::any_of(questions.content.items, is_slider)) {
    wrapped_text("To answer on a slider, click its line. A marker appears, which you can drag.", colour::dim);
  }
  gap(em(0.5F));
}

void draw_rule() {
  const ImVec2 left = ImGui::GetCursorScreenPos();
  ImGui::Dummy({ImGui::GetContentRegionAvail().x, 1});
  ImGui::GetWindowDrawList()->AddRectFilled(left, ImGui::GetItemRectMax(), colour::border);
}

}  // namespace

std::vector<Intent> QuestionsScreen::draw(const screen::Questions& questions, const Model& model) {
  update_fields(questions, model);
  draw_introduction(questions);
  const WithStyle undimmed{ImGuiStyleVar_DisabledAlpha, 1};  // The server nearly always answers at once.
  ImGui::BeginDisabled(model.leaving.has_value());
  for (std::span<const Item> rest = questions.content.items; !rest.empty();) {
    const auto is_row = [&](const Item& item) { return questions.content.matrix && share_columns(rest.front(), item); };
    const auto rows = static_cast<std::size_t>(std::ranges::find_if_not(rest, is_row) - rest.begin());
    rows > 0 ? draw_matrix(rest.first(rows)) : draw_item(rest.front());
    rest = rest.subspan(std::max<std::size_t>(rows, 1));
    gap(em(0.3F));
  }
  gap(em(0.6F));
  seek_problem_ = onward_button("Continue");
  if (seek_problem_) intents_.emplace_back(intent::Continue{});
  ImGui::EndDisabled();
  return std::exchange(intents_, {});
}

void QuestionsScreen::update_fields(const screen::Questions& questions, const Model& model) {
  const std::vector<std::string> missing = missing_items(questions.content, questions.answers);
  for (const Item& item : questions.content.items) {
    const auto given = questions.answers.find(item.id);
    Field& field = fields_[item.id];
    field.answer = given == questions.answers.end() ? Answer{} : given->second;
    field.draft = field_of(item, questions, model.drafts);
    const bool drafted = model.drafts.answers.contains(item.id);
    const bool half_made = item.type == ItemType::ranking || (item.type == ItemType::number && field.typed.active());
    field.problem = drafted && (model.show_missing || !half_made) ? problem_in(item, field.draft) : "";
    if (field.problem.empty() && is_blank(field.draft.typed) && field.draft.ranked.empty() && model.show_missing &&
        std::ranges::count(missing, item.id) > 0) {
      field.problem =
          item.type == ItemType::ranking ? "Please give every option a place." : "Please answer this question.";
    }
    field.had_problem |= !field.problem.empty();
    probe::value("question/" + item.id, item_type_names.at(static_cast<std::size_t>(item.type)));
  }
}

void QuestionsScreen::draw_item(const Item& item) {
  const Field& field = fields_.at(item.id);
  ImGui::PushID(item.id.c_str());
  card(
      [&] {
        draw_statement(item, Face::bold);
        const AnswerDraft before = field.draft;
        give(item, draw_field(item));
        if (field.draft != before) intents_.emplace_back(intent::DraftAnswer{.item = item.id, .draft = field.draft});
        give(item, draw_ways_out(item, field.answer));
      },
      field.problem.empty() ? colour::border : colour::danger);
  ImGui::PopID();
}

void QuestionsScreen::draw_matrix(std::span<const Item> rows) {
  card([&] {
    draw_matrix_heading(rows.front());
    for (const Item& item : rows) {
      draw_rule();
      give(item, draw_matrix_row(item, fields_.at(item.id).answer, [&] { draw_statement(item, Face::regular); }));
    }
  });
}

void QuestionsScreen::draw_statement(const Item& item, Face face) {
  const std::string& problem = fields_.at(item.id).problem;
  if (!problem.empty() && std::exchange(seek_problem_, false))
    ImGui::SetScrollFromPosY(ImGui::GetCursorPosY() - ImGui::GetScrollY(), 0.2F);
  if (!item.text.empty()) {
    const WithFont statement{face};
    wrapped_text(item.optional ? item.text + " (optional)" : item.text);
  }
  const WithFont small{Face::small};
  if (problem.empty()) {
    if (fields_.at(item.id).had_problem) text("");
    return;
  }
  wrapped_text(fmt::format("{}  {}", icon::error, problem), colour::danger);
  probe::item("problem/" + item.id);
  probe::value("problem/" + item.id, problem);
}

std::optional<Answer> QuestionsScreen::draw_field(const Item& item) {
  Field& field = fields_.at(item.id);
  switch (item.type) {
    case ItemType::likert: return draw_likert(item, field.answer);
    case ItemType::slider: return draw_slider(item, field.answer, field.held);
    case ItemType::single: return draw_single(item, field.answer);
    case ItemType::multiple: return draw_multiple(item, field.answer);
    case ItemType::ranking: draw_ranking(item, field.draft.ranked); break;
    case ItemType::pair: return draw_pair(item, field.answer);
    case ItemType::number:
    case ItemType::short_text:
    case ItemType::long_text: field.typed.draw(item, field.draft.typed); break;
  }
  return std::nullopt;
}

void QuestionsScreen::give(const Item& item, const std::optional<Answer>& answer) {
  if (answer && *answer != fields_.at(item.id).answer) {
    intents_.emplace_back(intent::SetAnswer{.item = item.id, .answer = *answer});
  }
}

}  // namespace tandem::ui
