#include "harness/study/questionnaires/questionnaire.hpp"

#include <algorithm>
#include <utility>

#include "harness/study/definition/definition.hpp"
#include "support/text.hpp"
#include "support/translation.hpp"

namespace tandem {
namespace {

/// The answer with nothing but what its state and the item's type call for.
Answer suited_part(const Item& item, const Answer& answer) {
  if (answer.state != AnswerState::answered) return {.state = answer.state};
  if (item.is_numeric()) return {.state = answer.state, .number = answer.number.value_or(0)};
  if (item.is_text()) return {.state = answer.state, .text = answer.text};
  return {.state = answer.state, .text = writes_in(item, answer.choices) ? answer.text : "", .choices = answer.choices};
}

Answer answer_among(const Answers& answers, const std::string& item) {
  const auto found = answers.find(item);
  return found == answers.end() ? Answer{} : found->second;
}

/// Puts each item that depends on another of its page straight after that one.
void keep_follow_ups_together(const Questionnaire& questionnaire, const QuestionnairePage& page,
                              std::vector<std::string>& ids) {
  for (const Item& item : page.items) {
    if (!item.when || item.when->questionnaire != questionnaire.id || std::ranges::count(ids, item.when->item) == 0 ||
        std::erase(ids, item.id) == 0)
      continue;
    ids.insert(std::ranges::find(ids, item.when->item) + 1, item.id);
  }
}

}  // namespace

const Option* Item::write_in() const {
  const auto found = std::ranges::find_if(options, &Option::write_in);
  return found == options.end() ? nullptr : &*found;
}

std::vector<std::reference_wrapper<const Item>> Questionnaire::items() const {
  std::vector<std::reference_wrapper<const Item>> all;
  for (const QuestionnairePage& page : pages) all.insert(all.end(), page.items.begin(), page.items.end());
  return all;
}

const Item* Questionnaire::find(std::string_view item_id) const {
  for (const QuestionnairePage& page : pages) {
    const auto found = std::ranges::find(page.items, item_id, &Item::id);
    if (found != page.items.end()) return &*found;
  }
  return nullptr;
}

std::string poles_in_words(const std::vector<std::string>& labels) { return fmt::to_string(fmt::join(labels, " – ")); }

bool share_points(const Item& one, const Item& other) {
  const FieldKind field = one.type->field;
  const bool same_headings =
      field == FieldKind::between_poles || (field == FieldKind::points && one.labels == other.labels);
  return field == other.type->field && same_headings && one.min == other.min && one.max == other.max;
}

bool is_asked(const Item& item, const Condition* condition) {
  if (condition == nullptr) return true;
  const bool alone = condition->sharing.mode == Mode::none || (condition->team_size == 1 && !condition->partner);
  if (item.needs_collaboration && alone) return false;
  return item.conditions.empty() || std::ranges::find(item.conditions, condition->id) != item.conditions.end();
}

Arrangement arrange(const Questionnaire& questionnaire, const Condition* condition, Random random) {
  Arrangement arrangement;
  for (std::size_t source = 0; source < questionnaire.pages.size(); ++source) {
    Arrangement::Page page{.source = source};
    for (const Item& item : questionnaire.pages[source].items) {
      const bool asked = is_asked(item, condition);
      (asked ? page.items : arrangement.not_applicable).push_back(item.id);
      if (!asked || (!item.shuffle_options && !item.type->compares)) continue;
      std::vector<std::string>& options = arrangement.options[item.id];
      for (const Option& option : item.options) options.push_back(option.id);
      random.shuffle(options);
      if (const Option* other = item.write_in())
        std::ranges::stable_partition(options, [&](const std::string& id) { return id != other->id; });
    }
    if (questionnaire.pages[source].shuffle) {
      random.shuffle(page.items);
      keep_follow_ups_together(questionnaire, questionnaire.pages[source], page.items);
    }
    if (!page.items.empty()) arrangement.pages.push_back(std::move(page));
  }
  return arrangement;
}

QuestionnairePage page_as_shown(const Questionnaire& questionnaire, const Arrangement& arrangement, std::size_t page) {
  const Arrangement::Page& arranged = arrangement.pages.at(page);
  QuestionnairePage shown = questionnaire.pages.at(arranged.source);
  shown.items.clear();
  for (const std::string& id : arranged.items) {
    Item& item = shown.items.emplace_back(*questionnaire.find(id));
    const auto order = arrangement.options.find(id);
    if (order == arrangement.options.end()) continue;
    std::ranges::sort(item.options, {},
                      [&](const Option& option) { return std::ranges::find(order->second, option.id); });
  }
  return shown;
}

std::optional<Refusal> unacceptable(const Item& item, const Answer& answer) {
  if (answer != suited_part(item, answer))
    return Refusal{tr("This is not the kind of answer that the question asks for.")};
  if (character_count(answer.text) > max_text_characters)
    return Refusal{tr("Shorten your answer to {} characters.", max_text_characters)};
  switch (answer.state) {
    case AnswerState::unanswered: return {};
    case AnswerState::declined:
      if (!item.decline.empty()) return {};
      break;
    case AnswerState::not_applicable:
      if (!item.not_applicable.empty()) return {};
      break;
    case AnswerState::answered: return item.type->unacceptable(item, answer);
  }
  return Refusal{tr("This question does not offer that choice.")};
}

bool is_accepted(const Item& item, const Acceptance& accept, const Answer& answer) {
  return answer.state == AnswerState::answered && item.type->accept->passes(accept, answer);
}

bool writes_in(const Item& item, const std::vector<std::string>& choices) {
  return item.write_in() != nullptr && std::ranges::count(choices, item.write_in()->id) > 0;
}

QuestionnairePage as_answered(QuestionnairePage page, const Answers& answers) {
  const std::vector<Item> all = std::exchange(page.items, {});
  for (const Item& item : all) {
    const auto source = item.when ? std::ranges::find(all, item.when->item, &Item::id) : all.end();
    const bool shown =
        source == all.end() || (std::ranges::count(page.items, source->id, &Item::id) > 0 &&
                                is_accepted(*source, item.when->accept, answer_among(answers, source->id)));
    if (shown) page.items.push_back(item);
  }
  return page;
}

std::vector<std::string> failed_items(const QuestionnairePage& page, const Answers& answers) {
  std::vector<std::string> failed;
  for (const Item& item : page.items) {
    if (item.accept && !is_accepted(item, *item.accept, answer_among(answers, item.id))) failed.push_back(item.id);
  }
  return failed;
}

std::vector<std::string> wrong_items(const QuestionnairePage& page, const Answers& answers) {
  std::vector<std::string> wrong;
  for (const Item& item : page.items) {
    if (!item.accept) continue;
    const Answer answer = answer_among(answers, item.id);
    // Ticking every box must not pass.
    const bool exact = !item.type->several || std::ranges::is_permutation(answer.choices, item.accept->options);
    if (!exact || !is_accepted(item, *item.accept, answer)) wrong.push_back(item.id);
  }
  return wrong;
}

std::vector<std::string> missing_items(const QuestionnairePage& page, const Answers& answers) {
  std::vector<std::string> missing;
  for (const Item& item : page.items) {
    const Answer answer = answer_among(answers, item.id);
    const bool unanswered = answer.state == AnswerState::unanswered && !item.optional;
    if (unanswered || (writes_in(item, answer.choices) && is_blank(answer.text))) missing.push_back(item.id);
  }
  return missing;
}

}  // namespace tandem
