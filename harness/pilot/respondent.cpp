#include "harness/pilot/respondent.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace tandem::pilot {
namespace {

/// How a deviate's variance divides: what someone brings to every trial, how this trial went, and the item itself.
constexpr double lasting_share = 0.5;
constexpr double trial_share = 0.3;
constexpr double item_share = 0.2;

/// A spread can reach below zero, and a trial cannot.
constexpr double shortest_trial_s = 10;

enum Source : std::uint8_t { team, person, choice };

Random branch(Random random, std::string_view name) {
  for (const char letter : name) random = random.branch(static_cast<unsigned char>(letter));
  return random;
}

/// Box and Muller (1958).
double normal(Random random) {
  const double radius = std::sqrt(-2 * std::log(1 - random.fraction()));
  return radius * std::cos(2 * std::numbers::pi * random.fraction());
}

/// The options' ids, each place drawn by weight from those left: Efraimidis and Spirakis (2006).
std::vector<std::string> by_preference(const Item& item, const ItemAssumption& assumed, Random random) {
  std::vector<std::pair<double, std::string>> ranked;
  for (const Option& option : item.options) {
    const double weight = assumed.weights.contains(option.id) ? assumed.weights.at(option.id) : 1;
    ranked.emplace_back(-std::log(1 - branch(random, option.id).fraction()) / weight, option.id);
  }
  std::ranges::sort(ranked);
  std::vector<std::string> ids;
  ids.reserve(ranked.size());
  for (auto& [key, id] : ranked) ids.push_back(std::move(id));
  return ids;
}

}  // namespace

Answer Respondent::answer(const Item& item) const {
  const Study& study = flow_.study_of(person_);
  const Recruitment& rules = study.recruitment;
  const std::string& questionnaire = person_.sittings.back().questionnaire;
  if (questionnaire == rules.matching_questionnaire && item.id == rules.matching_item) {
    const std::size_t index = person_.id - 1;
    const Lineup& lineup = rules.lineups[index / study.team_size % rules.lineups.size()];
    return {.state = AnswerState::answered, .choices = {lineup.answers[index % study.team_size]}};
  }
  // What a client is sent of an item lacks how it is checked and scored.
  const Item& whole = *study.questionnaires.at(questionnaire).find(item.id);
  Answer answer = drawn_answer(whole);
  if (!whole.accept) return answer;
  answer.state = AnswerState::answered;
  whole.type->accept->amend(whole, answer);
  return answer;
}

Answer Respondent::drawn_answer(const Item& item) const {
  const Assumptions& assumptions = flow_.study_of(person_).pilot;
  const std::string& questionnaire = person_.sittings.back().questionnaire;
  const ItemAssumption& assumed = assumptions.items.at(questionnaire).at(item.id);
  Random random = branch(seed_.branch(Source::choice).branch(person_.id).branch(person_.step), item.id);
  if (!item.not_applicable.empty() && random.chance(assumed.not_applicable)) {
    return {.state = AnswerState::not_applicable};
  }

  Answer answer{.state = AnswerState::answered};
  const double lean = deviate(questionnaire, item.id, person_.team == 0 ? 0 : assumptions.likeness);
  item.type->simulate(item,
                      {.number = draw(assumed.spreads, item.reversed ? -lean : lean),
                       .options = by_preference(item, assumed, random),
                       .random = random},
                      answer);
  return answer;
}

Duration Respondent::finishing_time() const {
  const Assumptions& assumptions = flow_.study_of(person_).pilot;
  double seconds = draw(assumptions.seconds, deviate("seconds", "", 1));
  // The drawn time is the team's in every mode: one member finishes then, and the others a little sooner.
  Random random = seed_.branch(Source::choice).branch(person_.team).branch(person_.step);
  if (random.pick(flow_.team(person_.team).members) != person_.id) seconds *= random.between(0.9, 1);
  return std::chrono::round<Duration>(std::chrono::duration<double>{std::max(seconds, shortest_trial_s)});
}

double Respondent::deviate(std::string_view trait, std::string_view question, double likeness) const {
  const auto from = [&](Source source, std::uint32_t id) {
    const Random lasting = branch(seed_.branch(source).branch(id), trait);
    const Random trial = lasting.branch(person_.step);
    return (std::sqrt(lasting_share) * normal(lasting)) + (std::sqrt(trial_share) * normal(trial)) +
           (std::sqrt(item_share) * normal(branch(trial.branch(0), question)));
  };
  return (std::sqrt(likeness) * from(Source::team, person_.team)) +
         (std::sqrt(1 - likeness) * from(Source::person, person_.id));
}

double Respondent::draw(const Spreads& spreads, double deviate) const {
  const Condition* condition = flow_.condition_of(person_);
  const Spread& spread = spreads.at(condition == nullptr ? "" : condition->id);
  return spread.mean + (spread.sd * deviate);
}

}  // namespace tandem::pilot
