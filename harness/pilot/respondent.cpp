#include "harness/pilot/respondent.hpp"

#include <algorithm>
#include <cmath>
#include <nlohmann/json.hpp>
#include <numbers>

#include "harness/study/questionnaires/scoring.hpp"
#include "support/json.hpp"

namespace tandem::pilot {
namespace {

/// How a deviate's variance divides: what someone brings to every trial, how this trial went, and the item itself.
constexpr double lasting_share = 0.5;
constexpr double trial_share = 0.3;
constexpr double item_share = 0.2;

/// A spread can reach below zero, and a trial cannot.
constexpr double shortest_trial_s = 10;

/// Of the limit, for a trial that is not to reach it. People act only every few seconds.
constexpr double latest_finish = 0.9;
/// Of each kind of event that no measure counts.
constexpr double usual_tool_events = 3;
constexpr double most_tool_events = 1000;
constexpr auto simulated_text = "A simulated answer.";

enum Source : std::uint8_t { team, person, choice, judge };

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

/// Empty if every answer passes.
std::optional<Answer> wrong_answer(const Item& item, Random random) {
  std::vector<Answer> others;
  for (const Option& option : item.options) others.push_back({.state = AnswerState::answered, .choices = {option.id}});
  for (const double end : {item.min, item.max}) {
    if (item.is_numeric()) others.push_back({.state = AnswerState::answered, .number = end});
  }
  std::erase_if(others, [&](const Answer& answer) { return is_accepted(item, *item.accept, answer); });
  return others.empty() ? std::nullopt : std::optional{random.pick(others)};
}

}  // namespace

Situation situation_of(const Flow& flow, const Participant& person) {
  Situation at{.study = &flow.study_of(person),
               .person = person.id,
               .team = person.team,
               .step = person.step,
               .tries = person.sittings.empty() ? 0 : person.sittings.back().tries_at(person.page)};
  if (person.team == 0) return at;
  const Team& team = flow.team(person.team);
  at.members = team.members;
  at.order = &at.study->order(team.order);
  at.trials_begun = team.trials.size();
  return at;
}

Answer Respondent::rating(const Item& item, RaterId judge) const {
  const Assumptions& assumptions = at_.study->pilot;
  const std::string& questionnaire = at_.study->judging.questionnaire;
  const Item& whole = *at_.study->judges_questionnaire()->find(item.id);
  const Random own = seed_.branch(Source::judge).branch(judge).branch(at_.person).branch(at_.step);
  const double taste =
      (std::sqrt(1 - item_share) * normal(own)) + (std::sqrt(item_share) * normal(branch(own, item.id)));
  const double lean =
      (std::sqrt(assumptions.judges_agreement) * deviate(questionnaire, item.id, assumptions.likeness)) +
      (std::sqrt(1 - assumptions.judges_agreement) * taste);
  Answer answer =
      drawn_answer(whole, assumptions.items.at(questionnaire).at(item.id), lean, branch(own.branch(0), item.id));
  if (writes_in(whole, answer.choices)) answer.text = simulated_text;
  return answer;
}

Answer Respondent::answer(const Item& item) const {
  const Study& study = *at_.study;
  // What a client is sent of an item lacks how it is checked and scored.
  const Item& whole = *study.questionnaires.at(step().name).find(item.id);
  const ItemAssumption& assumed = study.pilot.items.at(sheet_name(step().name, step().occasion)).at(item.id);
  Random random = branch(seed_.branch(Source::choice).branch(at_.person).branch(at_.step), item.id);
  Answer answer =
      drawn_answer(whole, assumed, deviate(step().name, item.id, at_.team == 0 ? 0 : study.pilot.likeness), random);
  if (whole.accept) {
    const bool quiz = step().tries > 0;
    const double wrong = quiz || at_.team != 0 ? draw(assumed.wrong, 0) : 0;
    random = random.branch(at_.tries);
    answer.state = AnswerState::answered;
    whole.type->accept->amend(whole, *whole.accept, answer);
    if (quiz && whole.type->several) answer.choices = whole.accept->options;
    if (random.chance(wrong)) answer = wrong_answer(whole, random).value_or(answer);
  }
  if (writes_in(whole, answer.choices)) answer.text = simulated_text;
  return answer;
}

Answer Respondent::drawn_answer(const Item& item, const ItemAssumption& assumed, double lean, Random random) const {
  if (!item.not_applicable.empty() &&
      (assumed.feature.empty() ? random.chance(assumed.not_applicable) : !has_used(assumed.feature))) {
    return {.state = AnswerState::not_applicable};
  }
  Answer answer{.state = AnswerState::answered};

  item.type->simulate(item,
                      {.number = draw(assumed.spreads, item.reversed ? -lean : lean),
                       .options = by_preference(item, assumed, random),
                       .random = random},
                      answer);
  return answer;
}

Duration Respondent::finishing_time() const {
  const Assumptions& assumptions = at_.study->pilot;
  double seconds = draw(assumptions.seconds, deviate("seconds", "", 1));
  if (const std::optional<Duration> limit = step().limit; limit && !assumptions.timeouts.empty())
    seconds = happens(assumptions.timeouts, "timeouts") ? in_seconds(*limit) / (latest_finish * latest_finish)
                                                        : std::min(seconds, in_seconds(*limit) * latest_finish);
  // The drawn time is the team's in every mode: one member finishes then, and the others a little sooner.
  Random random = seed_.branch(Source::choice).branch(at_.team).branch(at_.step);
  if (random.pick(at_.members) != at_.person) seconds *= random.between(0.9, 1);
  return std::chrono::round<Duration>(std::chrono::duration<double>{std::max(seconds, shortest_trial_s)});
}

double Respondent::deviate(std::string_view trait, std::string_view question, double likeness) const {
  const auto from = [&](Source source, std::uint32_t id) {
    const Random lasting = branch(seed_.branch(source).branch(id), trait);
    const Random trial = lasting.branch(at_.step);
    return (std::sqrt(lasting_share) * normal(lasting)) + (std::sqrt(trial_share) * normal(trial)) +
           (std::sqrt(item_share) * normal(branch(trial.branch(0), question)));
  };
  return (std::sqrt(likeness) * from(Source::team, at_.team)) +
         (std::sqrt(1 - likeness) * from(Source::person, at_.person));
}

double Respondent::draw(const Spreads& spreads, double deviate) const {
  const auto from = [&](const std::string& condition) {
    return spreads.at(condition).mean + (spreads.at(condition).sd * deviate);
  };
  const std::vector<const Condition*> met = conditions();
  if (met.empty()) return from("");
  double sum = 0;
  for (const Condition* condition : met) sum += from(condition->id);
  return sum / static_cast<double>(met.size());
}

std::vector<const Condition*> Respondent::conditions() const {
  std::vector<const Condition*> met;
  if (at_.order == nullptr) return met;
  if (step().position > 0) return {&at_.study->condition(at_.order->trials.at(step().position - 1).condition)};
  for (const Trial& trial : at_.order->trials) met.push_back(&at_.study->condition(trial.condition));
  return met;
}

bool Respondent::happens(const Spreads& rates, std::string_view what) const {
  return !rates.empty() &&
         branch(seed_.branch(Source::team).branch(at_.team).branch(at_.step), what).chance(draw(rates, 0));
}

bool Respondent::errs() const { return happens(at_.study->pilot.mistakes, "mistakes"); }

std::optional<bool> Respondent::uses(std::string_view feature, const Condition& condition) const {
  const auto switched = std::ranges::find(feature_switches, feature, [](const auto& one) { return one.first; });
  if (!(condition.sharing.features.*switched->second) || !condition.tool.empty()) return false;
  for (const auto& [sheet, items] : at_.study->pilot.items) {
    for (const auto& [id, assumed] : items) {
      if (assumed.feature == feature)
        return !branch(branch(seed_.branch(Source::choice).branch(at_.person), condition.id), feature)
                    .chance(assumed.not_applicable);
    }
  }
  return std::nullopt;
}

bool Respondent::has_used(std::string_view feature) const {
  const bool has_worked = at_.trials_begun >= std::max<std::size_t>(step().position, 1);
  return has_worked &&
         std::ranges::any_of(conditions(), [&](const Condition* one) { return uses(feature, *one) == true; });
}

std::vector<event::ToolReported> Respondent::tool_events() const {
  const Study& study = *at_.study;
  const auto drawn = [&](const ToolMeasure& measure) {
    return draw(study.pilot.tool_measures.at(measure.id), deviate(measure.id, "", study.pilot.likeness));
  };
  std::map<std::string, double> counts;
  for (const ToolMeasure& measure : study.tool_measures) {
    double& count = counts.emplace(measure.event, usual_tool_events).first->second;
    if (measure.rule == ToolRule::count) count = std::clamp(std::round(drawn(measure)), 0.0, most_tool_events);
  }
  std::vector<event::ToolReported> events;
  for (const auto& [name, count] : counts) {
    Json details{{"simulated", true}};
    for (const ToolMeasure& measure : study.tool_measures) {
      if (measure.event == name && !measure.field.empty() && count > 0)
        details[measure.field] = drawn(measure) / (measure.rule == ToolRule::sum ? count : 1);
    }
    events.insert(events.end(), static_cast<std::size_t>(count), {.name = name, .details = details.dump()});
  }
  return events;
}

}  // namespace tandem::pilot
