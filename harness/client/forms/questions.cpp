#include "harness/client/forms/questions.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "harness/client/forms/answer_drafts.hpp"
#include "support/text.hpp"

namespace tandem::form {
namespace {

constexpr auto not_applicable_choice = "(not applicable)";
constexpr auto decline_choice = "(decline)";

/// One item as it stands.
struct Asking {
  Item item;
  Answer answer;
  AnswerDraft draft;

  FieldKind shape() const { return item.type->field; }
  bool has_points() const { return shape() == FieldKind::points || shape() == FieldKind::between_poles; }
};

std::string hint_for(FieldKind shape) {
  if (shape == FieldKind::any_of) return tr("Choose all that apply.");
  return shape == FieldKind::in_order
             ? tr("Choose every option in order, starting with your first choice. Choose one again to take it back.")
             : "";
}

std::string label_at(const Item& item, std::size_t point, std::size_t points) {
  if (item.labels.size() == points) return item.labels[point];
  if (item.labels.empty() || (point != 0 && point + 1 != points)) return {};
  return point == 0 ? item.labels.front() : item.labels.back();
}

void add_choices(const Asking& asking, Field& field) {
  const auto& [item, answer, draft] = asking;
  const auto points = asking.has_points() ? static_cast<std::size_t>(item.max - item.min) + 1 : 0;
  for (std::size_t point = 0; point < points; ++point) {
    const double number = item.min + static_cast<double>(point);
    field.choices.push_back({.id = fmt::to_string(number),
                             .label = fmt::to_string(number),
                             .description = label_at(item, point, points),
                             .place = answer.number == number ? 1U : 0U});
  }
  for (const Option& option : item.options) {
    const auto found = std::ranges::find(draft.ranked, option.id);
    field.choices.push_back(
        {.id = option.id,
         .label = option.text,
         .description = option.description,
         .media = option.media,
         .place = found == draft.ranked.end() ? 0 : static_cast<std::size_t>(found - draft.ranked.begin()) + 1,
         .write_in = option.write_in});
  }
  const auto way_out = [&](const char* id, const std::string& label, AnswerState state) {
    if (!label.empty())
      field.ways_out.push_back({.id = id, .label = label, .place = asking.answer.state == state ? 1U : 0U});
  };
  way_out(not_applicable_choice, item.not_applicable, AnswerState::not_applicable);
  way_out(decline_choice, item.decline, AnswerState::declined);
}

Field field_for(const Asking& asking) {
  const auto& [item, answer, draft] = asking;
  const bool shows_label = item.text != poles_in_words(item.labels) || item.optional;
  const bool picked =
      answer.state != AnswerState::unanswered &&
      (answer.state != AnswerState::answered || (!item.is_text() && asking.shape() != FieldKind::number));
  Field field{.id = item.id,
              .shape = asking.shape(),
              .label = item.optional ? tr("{} (optional)", item.text) : item.text,
              .label_shown = shows_label,
              .description = item.description,
              .media = item.media,
              .hint = hint_for(asking.shape()),
              .required = !item.optional,
              .clear = item.optional && picked ? tr("Clear this answer") : "",
              .labels = item.labels,
              .typed = draft.typed};
  add_choices(asking, field);
  if (field.shape != FieldKind::slider) return field;
  if (field.labels.empty()) field.labels = {fmt::to_string(item.min), fmt::to_string(item.max)};
  field.min = item.min;
  field.max = item.max;
  field.step = item.step;
  field.ticks = item.ticks ? static_cast<std::size_t>(std::lround((item.max - item.min) / item.step)) + 1 : 0;
  field.number = answer.number;
  field.spoken = answer.number ? fmt::to_string(*answer.number) : tr("No answer yet");
  return field;
}

/// What is only half made is no problem until the person tries to go on.
std::string problem_with(const Asking& asking, const Model& model, bool missing, bool typing) {
  const bool ranks = asking.shape() == FieldKind::in_order;
  const bool half_made = ranks || (asking.shape() == FieldKind::number && typing);
  if (model.drafts.answers.contains(asking.item.id) && (model.show_missing || !half_made)) {
    if (std::string problem = problem_in(asking.item, asking.draft); !problem.empty()) return problem;
  }
  if (!model.show_missing || !missing || !is_blank(asking.draft.typed)) return {};
  if (writes_in(asking.item, asking.draft.ranked)) return tr("Please type your answer beside that option.");
  if (!asking.draft.ranked.empty()) return {};
  return ranks ? tr("Please give every option a place.") : tr("Please answer this question.");
}

std::vector<std::string> headings_over(const Field& row) {
  std::vector<std::string> headings;
  for (const Choice& point : row.choices) headings.push_back(row.shape == FieldKind::points ? point.description : "");
  for (const Choice& way : row.ways_out) headings.push_back(way.label);
  return headings;
}

/// The allowed value of a slider that is nearest to a number.
double snapped(const Item& item, double number) {
  const double inside = std::clamp(number, item.min, item.max);
  double stepped = item.step > 0 ? item.min + (std::round((inside - item.min) / item.step) * item.step) : inside;
  if (stepped > item.max + 1e-9) stepped -= item.step;
  // Rounding to millionths keeps three steps of 0.1 at 0.3.
  return std::clamp(std::round(stepped * 1e6) / 1e6, item.min, item.max);
}

std::vector<std::string> with_choice(const Asking& asking, const std::string& id) {
  if (!asking.item.type->several) return {id};
  std::vector<std::string> ids = asking.draft.ranked;
  if (std::erase(ids, id) == 0) ids.push_back(id);
  return ids;
}

/// Empty if the act names nothing that the item offers.
std::optional<Answer> answer_for(const Asking& asking, const Act& act) {
  const Item& item = asking.item;
  const auto number = [&](double value) {
    return Answer{.state = AnswerState::answered, .number = snapped(item, value)};
  };
  if (act.choice == left_field) return std::nullopt;
  if (act.choice == take_back) return Answer{};
  if (act.choice == not_applicable_choice) return Answer{.state = AnswerState::not_applicable};
  if (act.choice == decline_choice) return Answer{.state = AnswerState::declined};
  if (act.number) return number(*act.number);
  if (act.choice == step_up || act.choice == step_down) {  // The first press starts from the middle.
    const double step = (item.step > 0 ? item.step : (item.max - item.min) / 100) * (act.choice == step_up ? 1 : -1);
    return number(asking.answer.number ? *asking.answer.number + step : (item.min + item.max) / 2);
  }
  if (asking.has_points()) return answer_from(item, {.typed = act.choice});
  if (std::ranges::count(item.options, act.choice, &Option::id) == 0) return std::nullopt;
  return answer_from(item, {.typed = asking.draft.typed, .ranked = with_choice(asking, act.choice)});
}

Wishes answer_with(const Asking& asking, const Act& act) {
  const Item& item = asking.item;
  if (act.text) {
    if (*act.text == asking.draft.typed) return {};
    // Typing beside an option chooses it.
    const bool chooses = item.write_in() != nullptr && !writes_in(item, asking.draft.ranked);
    return {intent::DraftAnswer{
        .item = item.id,
        .draft = {.typed = *act.text,
                  .ranked = chooses ? with_choice(asking, item.write_in()->id) : asking.draft.ranked},
        .keystrokes = act.keystrokes}};
  }
  if (asking.shape() == FieldKind::in_order && std::ranges::count(item.options, act.choice, &Option::id) > 0)
    return {intent::DraftAnswer{.item = item.id, .draft = {.ranked = with_choice(asking, act.choice)}}};
  const std::optional<Answer> answer = answer_for(asking, act);
  if (!answer || (*answer == asking.answer && as_draft(*answer) == asking.draft)) return {};
  return {intent::SetAnswer{.item = item.id, .answer = *answer}};
}

bool is_out_of_tries(const screen::Questions& questions) {
  return questions.tries > 0 && questions.marks >= questions.tries;
}

void introduce(const Composing& to, const screen::Questions& questions, const QuestionnairePage& page) {
  to.heading(questions.title);
  if (questions.page_count > 1)
    to.words(tr("Page {} of {}", questions.pages_before + 1, questions.page_count), Tone::quiet);
  to.prose(page.text);
  if (std::ranges::any_of(page.items, [](const Item& item) { return item.type->field == FieldKind::slider; }))
    to.words(tr("To answer on a slider, click its line or use the arrow keys. A marker appears, which you can drag."),
             Tone::quiet);
}

void add_way_on(const Composing& to, const screen::Questions& questions) {
  const bool is_marked = questions.tries > 0 && !is_out_of_tries(questions);
  if (!questions.wrong.empty()) {
    to.announce(is_marked ? tr("Not every answer was right. Please look at the marked questions, and try again.")
                          : tr("That was the last try. Please read the notes at the marked questions, and continue."),
                Tone::warning);
  }
  if (is_marked && questions.tries > 1) to.words(tr("Try {} of {}", questions.marks + 1, questions.tries), Tone::quiet);
  const bool ends_rating = questions.about_work && questions.page + 1 == questions.page_count;
  if (ends_rating) to.words(tr("Once you hand this rating in, it cannot be changed."), Tone::quiet);
  const char* label = ends_rating ? tr("Hand in this rating") : is_marked ? tr("Check my answers") : "";
  to.button({.id = translatable("Continue"), .label = label, .weight = Weight::onward}, {intent::Continue{}});
  if (questions.about_work) to.button({translatable("Look at the work again")}, {intent::LookAgain{}});
}

}  // namespace

void compose_questions(const Composing& to, const screen::Questions& questions, std::string_view typing_in) {
  const QuestionnairePage page = as_answered(questions.content, questions.answers);
  const std::vector<std::string> missing = missing_items(page, questions.answers);
  introduce(to, questions, page);
  const Item* above = nullptr;
  for (const Item& item : page.items) {
    const auto given = questions.answers.find(item.id);
    const Asking asking{item, given == questions.answers.end() ? Answer{} : given->second,
                        field_of(item, questions, to.model.drafts)};
    Field field = field_for(asking);
    field.locked = is_out_of_tries(questions);
    field.problem = problem_with(asking, to.model, std::ranges::count(missing, item.id) > 0, item.id == typing_in);
    if (const auto wrong = questions.wrong.find(item.id); wrong != questions.wrong.end()) {
      if (field.problem.empty()) field.problem = tr("At the last try, this answer was wrong.");
      field.feedback = wrong->second;
    }
    if (!field.locked) to.on(control_of(field), [asking](const Act& act) { return answer_with(asking, act); });
    to.fact("question/" + item.id, item.type->name);
    to.fact("typed/" + item.id, field.typed);
    to.fact("ranked/" + item.id, fmt::to_string(fmt::join(asking.draft.ranked, " ")));
    if (!field.problem.empty()) to.fact("problem/" + item.id, field.problem);

    const bool row = page.matrix && asking.has_points();
    const bool same_columns = row && above != nullptr && share_points(*above, item) && above->decline == item.decline &&
                              above->not_applicable == item.not_applicable;
    if (!same_columns) to.add(Group{.columns = row ? headings_over(field) : std::vector<std::string>{}});
    std::get<Group>(to.form.blocks.back()).fields.push_back(std::move(field));
    above = &item;
  }
  add_way_on(to, questions);
}

}  // namespace tandem::form
