#include "harness/study/questionnaires/questionnaire.hpp"

#include <algorithm>

#include "harness/study/definition/definition.hpp"

namespace tandem {
namespace {

/// The answer with nothing but what its state and the item's type call for.
Answer suited_part(const Item& item, const Answer& answer) {
  if (answer.state != AnswerState::answered) return {.state = answer.state};
  if (item.is_numeric()) return {.state = answer.state, .number = answer.number.value_or(0)};
  if (item.is_text()) return {.state = answer.state, .text = answer.text};
  return {.state = answer.state, .choices = answer.choices};
}

}  // namespace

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

bool share_points(const Item& one, const Item& other) {
  return one.type->field == FieldKind::points && other.type->field == FieldKind::points && one.min == other.min &&
         one.max == other.max && one.labels == other.labels;
}

bool is_asked(const Item& item, const Condition* condition) {
  if (condition == nullptr) return true;
  if (item.needs_collaboration && condition->sharing.mode == Mode::none) return false;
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
    }
    if (questionnaire.pages[source].shuffle) random.shuffle(page.items);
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
  if (answer != suited_part(item, answer)) return Refusal{"This is not the kind of answer that the question asks for."};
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
  return Refusal{"This question does not offer that choice."};
}

std::vector<std::string> failed_items(const QuestionnairePage& page, const Answers& answers) {
  std::vector<std::string> failed;
  for (const Item& item : page.items) {
    if (!item.accept) continue;
    const auto found = answers.find(item.id);
    const Answer answer = found == answers.end() ? Answer{} : found->second;
    if (answer.state != AnswerState::answered || !item.type->accept->passes(item, answer)) failed.push_back(item.id);
  }
  return failed;
}

std::vector<std::string> missing_items(const QuestionnairePage& page, const Answers& answers) {
  std::vector<std::string> missing;
  for (const Item& item : page.items) {
    const auto answer = answers.find(item.id);
    const bool given = answer != answers.end() && answer->second.state != AnswerState::unanswered;
    if (!given && !item.optional) missing.push_back(item.id);
  }
  return missing;
}

}  // namespace tandem
