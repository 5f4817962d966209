#include "harness/client/forms/form.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <utility>

#include "harness/client/forms/answer_drafts.hpp"
#include "support/text.hpp"

namespace tandem::form {
namespace {

std::string_view hint_for(FieldKind kind) {
  if (kind == FieldKind::any_of) return "Choose all that apply.";
  if (kind != FieldKind::in_order) return {};
  return "Click every option in order, starting with your first choice. Click one again to take it back.";
}

void add_choices(const Item& item, Field& field) {
  const auto offer = [&](std::vector<Choice>& list, std::string id, std::string label, const Answer& answer) {
    list.push_back(
        {.id = std::move(id), .label = std::move(label), .answer = answer, .place = answer == field.answer ? 1U : 0U});
  };
  const auto points = field.kind == FieldKind::points ? static_cast<std::size_t>(item.max - item.min) + 1 : 0;
  for (std::size_t point = 0; point < points; ++point) {
    const double number = item.min + static_cast<double>(point);
    const std::string label = fmt::format("{}", number);
    offer(field.choices, label, label, {.state = AnswerState::answered, .number = number});
  }
  const std::vector<std::string>& chosen =
      field.kind == FieldKind::in_order ? field.draft.ranked : field.answer.choices;
  for (const Option& option : item.options) {
    offer(field.choices, option.id, option.text, {.state = AnswerState::answered, .choices = {option.id}});
    const auto found = std::ranges::find(chosen, option.id);
    field.choices.back().place = found == chosen.end() ? 0 : static_cast<std::size_t>(found - chosen.begin()) + 1;
  }
  if (!item.not_applicable.empty())
    offer(field.ways_out, "(not applicable)", item.not_applicable, {.state = AnswerState::not_applicable});
  if (!item.decline.empty()) offer(field.ways_out, "(decline)", item.decline, {.state = AnswerState::declined});
}

Field field_for(const Item& item, const screen::Questions& questions, const Drafts& drafts) {
  const auto given = questions.answers.find(item.id);
  Field field{.id = item.id,
              .type = item.type->name,
              .kind = item.type->field,
              .label = item.optional && !item.text.empty() ? item.text + " (optional)" : item.text,
              .hint = hint_for(item.type->field),
              .optional = item.optional,
              .labels = item.labels,
              .min = item.min,
              .max = item.max,
              .step = item.step,
              .answer = given == questions.answers.end() ? Answer{} : given->second,
              .draft = field_of(item, questions, drafts)};
  if (field.kind == FieldKind::slider && field.labels.empty())
    field.labels = {fmt::format("{}", item.min), fmt::format("{}", item.max)};
  add_choices(item, field);
  return field;
}

/// What is only half made is no problem until the person tries to go on.
std::string problem_with(const Item& item, const Field& field, const Model& model, bool missing, bool typing) {
  const bool ranks = field.kind == FieldKind::in_order;
  const bool half_made = ranks || (field.kind == FieldKind::number && typing);
  if (model.drafts.answers.contains(item.id) && (model.show_missing || !half_made)) {
    if (std::string problem = problem_in(item, field.draft); !problem.empty()) return problem;
  }
  if (!model.show_missing || !missing || !is_blank(field.draft.typed) || !field.draft.ranked.empty()) return {};
  return ranks ? "Please give every option a place." : "Please answer this question.";
}

std::vector<std::string> headings_over(const Field& row) {
  std::vector<std::string> headings(row.choices.size());
  if (row.labels.size() == headings.size()) {
    headings = row.labels;
  } else if (!row.labels.empty()) {
    headings.front() = row.labels.front();
    headings.back() = row.labels.back();
  }
  for (const Choice& way : row.ways_out) headings.push_back(way.label);
  return headings;
}

std::optional<Intent> give(const Field& field, Answer answer) {
  if (answer == field.answer) return std::nullopt;
  return intent::SetAnswer{.item = field.id, .answer = std::move(answer)};
}

std::vector<std::string> toggled(std::vector<std::string> ids, const std::string& id) {
  if (std::erase(ids, id) == 0) ids.push_back(id);
  return ids;
}

}  // namespace

Form form_of(const screen::Questions& questions, const Model& model, std::string_view typing_in) {
  const QuestionnairePage& page = questions.content;
  Form form{.title = questions.title, .text = page.text};
  if (questions.page_count > 1) form.progress = fmt::format("Page {} of {}", questions.page + 1, questions.page_count);
  const std::vector<std::string> missing = missing_items(page, questions.answers);
  const Item* above = nullptr;
  for (const Item& item : page.items) {
    Field field = field_for(item, questions, model.drafts);
    field.problem = problem_with(item, field, model, std::ranges::count(missing, item.id) > 0, item.id == typing_in);
    if (field.kind == FieldKind::slider)
      form.hint = "To answer on a slider, click its line. A marker appears, which you can drag.";
    const bool row = page.matrix && field.kind == FieldKind::points;
    const bool same_columns = row && above != nullptr && share_points(*above, item) && above->decline == item.decline &&
                              above->not_applicable == item.not_applicable;
    if (!same_columns) form.groups.push_back({.columns = row ? headings_over(field) : std::vector<std::string>{}});
    form.groups.back().fields.push_back(std::move(field));
    above = &item;
  }
  return form;
}

std::optional<Intent> click(const Field& field, const Choice& choice) {
  const bool option = !choice.answer.choices.empty();
  if (option && field.kind == FieldKind::in_order)
    return intent::DraftAnswer{.item = field.id,
                               .draft = {.typed = field.draft.typed, .ranked = toggled(field.draft.ranked, choice.id)}};
  if (option && field.kind == FieldKind::any_of) {
    const Answer answer{.state = AnswerState::answered, .choices = toggled(field.answer.choices, choice.id)};
    return give(field, answer.choices.empty() ? Answer{} : answer);
  }
  // A second click takes back an answer that may be left out.
  return give(field, field.optional && choice.answer == field.answer ? Answer{} : choice.answer);
}

std::optional<Intent> slide(const Field& field, double number) {
  return give(field, {.state = AnswerState::answered, .number = number});
}

std::optional<Intent> type(const Field& field, std::string text) {
  if (text == field.draft.typed) return std::nullopt;
  return intent::DraftAnswer{.item = field.id, .draft = {.typed = std::move(text)}};
}

double snapped(const Field& field, double number) {
  const double inside = std::clamp(number, field.min, field.max);
  double stepped = field.step > 0 ? field.min + (std::round((inside - field.min) / field.step) * field.step) : inside;
  if (stepped > field.max + 1e-9) stepped -= field.step;
  // Rounding to millionths keeps three steps of 0.1 at 0.3.
  return std::clamp(std::round(stepped * 1e6) / 1e6, field.min, field.max);
}

double nudged(const Field& field, int direction) {
  const double step = field.step > 0 ? field.step : (field.max - field.min) / 100;
  return snapped(field, field.answer.number ? *field.answer.number + (direction * step) : (field.min + field.max) / 2);
}

}  // namespace tandem::form
