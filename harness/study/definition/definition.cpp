#include "harness/study/definition/definition.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "tasks/craft.hpp"

namespace tandem {
namespace {

const auto& with_id(const auto& all, std::string_view id, std::string_view what) {
  const auto found = std::ranges::find_if(all, [&](const auto& one) { return one.id == id; });
  if (found == all.end()) throw Refusal{fmt::format("The study has no {} \"{}\".", what, id)};
  return *found;
}

/// Whether the tasks are spread unevenly over the classes into which `class_of` puts the trials.
template <typename Class>
bool tasks_uneven(const Study& study, Class (*class_of)(const Trial&, std::size_t position)) {
  std::set<std::string> tasks;
  std::map<Class, std::map<std::string, std::size_t>> meetings;
  for (const Order& order : study.orders) {
    for (std::size_t position = 0; const Trial& trial : order.trials) {
      tasks.insert(trial.task);
      ++meetings[class_of(trial, position++)][trial.task];
    }
  }
  for (auto& [name, by_task] : meetings) {
    for (const std::string& task : tasks) {
      if (by_task[task] != by_task[*tasks.begin()]) return true;
    }
  }
  return false;
}

}  // namespace

std::vector<std::string> Order::in_turn(std::string Trial::* part) const {
  std::vector<std::string> parts;
  parts.reserve(trials.size());
  for (const Trial& trial : trials) parts.push_back(trial.*part);
  return parts;
}

const Condition& Study::condition(std::string_view id) const { return with_id(conditions, id, "condition"); }
const Order& Study::order(std::string_view id) const { return with_id(orders, id, "order"); }

const TeamRole& Study::role(std::string_view id) const { return with_id(roles, id, "role"); }

std::vector<Cast> casts_for(const Study& study, const Order& order, std::size_t earlier_teams) {
  std::vector<Cast> casts(study.roles.empty() ? 0 : order.trials.size());
  std::size_t first = earlier_teams;
  for (std::size_t position = 0; position < casts.size(); ++position) {
    for (std::size_t seat = 0; seat < study.seats_in(study.condition(order.trials[position].condition)); ++seat)
      casts[position].push_back(study.roles[(first + seat) % study.roles.size()].id);
    if (study.swap_roles && study.condition(order.trials[position].condition).sharing.mode != Mode::none) ++first;
  }
  return casts;
}

Levels Study::between_levels(const Order& of) const {
  Levels levels = condition(of.trials.front().condition).levels;
  for (const Factor& factor : factors) {
    if (!factor.between) levels.erase(factor.id);
  }
  return levels;
}

std::set<std::size_t> Study::team_sizes(const Levels& levels) const {
  std::set<std::size_t> sizes;
  for (const Condition& one : conditions) {
    if (std::ranges::includes(one.levels, levels)) sizes.insert(team_size_in(one));
  }
  return sizes;
}

std::string team_sizes_in_words(const Study& study) {
  std::set<std::size_t> smaller = study.team_sizes();
  smaller.erase(study.team_size);
  return fmt::format("{}{}{}", fmt::join(smaller, ", "), smaller.empty() ? "" : " or ", study.team_size);
}

bool has_canvas(const Study& study) {
  return std::ranges::count(study.steps, Offer::practice, &Step::offer) > 0 ||
         std::ranges::count(study.conditions, "", &Condition::tool) > 0;
}

bool needs_browser(const Study& study) {
  const auto in_page = [](const Task* task) { return craft_of(task->start).needs_browser; };
  const auto practised = [&](const Step& step) {
    return step.offer() == Offer::practice && in_page(&study.tasks.at(step.name));
  };
  const auto tried = [&](const Condition& condition) {
    return condition.tool.empty() && std::ranges::any_of(tasks_in(study, condition), in_page);
  };
  return std::ranges::any_of(study.steps, practised) || std::ranges::any_of(study.conditions, tried);
}

std::vector<const Task*> tasks_in(const Study& study, const Condition& condition) {
  std::vector<const Task*> tasks;
  for (const auto& [id, task] : study.tasks) {
    const Trial trial{.condition = condition.id, .task = id};
    const auto has_it = [&](const Order& order) { return std::ranges::count(order.trials, trial) > 0; };
    if (std::ranges::any_of(study.orders, has_it)) tasks.push_back(&task);
  }
  return tasks;
}

std::span<const Step> steps_before_pairing(const Study& study) {
  return {study.steps.begin(), std::ranges::find(study.steps, Offer::lobby, &Step::offer)};
}

bool has_partners(const Study& study) {
  return std::ranges::any_of(study.conditions, [](const Condition& one) { return one.partner.has_value(); });
}

bool has_checks(const Study& study) {
  return std::ranges::any_of(study.tasks, [](const auto& entry) { return entry.second.checks->count() > 0; });
}

bool task_confounded_with_position(const Study& study) {
  return tasks_uneven<std::size_t>(study, [](const Trial&, std::size_t position) { return position; });
}

bool task_confounded_with_condition(const Study& study) {
  return tasks_uneven<std::string>(study, [](const Trial& trial, std::size_t) { return trial.condition; });
}

std::vector<AskedQuestionnaire> asked_on_occasions(const Study& study) {
  std::vector<AskedQuestionnaire> asked;
  for (const Step& step : study.steps) {
    if (step.offer() != Offer::questions || step.is_repetition()) continue;
    asked.push_back(
        {.questionnaire = &study.questionnaires.at(step.name), .per_trial = step.position > 0, .step = &step});
  }
  return asked;
}

std::vector<AskedQuestionnaire> asked_questionnaires(const Study& study) {
  std::vector<AskedQuestionnaire> firsts;
  for (const AskedQuestionnaire& asked : asked_on_occasions(study)) {
    if (std::ranges::count(firsts, asked.questionnaire, &AskedQuestionnaire::questionnaire) == 0)
      firsts.push_back(asked);
  }
  return firsts;
}

std::string on_occasion(std::string_view name, std::string_view occasion) {
  return fmt::format("{}{}{}", name, occasion.empty() ? "" : "_", occasion);
}

std::vector<const Questionnaire*> stand_in_questionnaires(const Study& study) {
  std::vector<const Questionnaire*> found;
  for (const AskedQuestionnaire& asked : asked_questionnaires(study)) {
    if (asked.questionnaire->stand_in) found.push_back(asked.questionnaire);
  }
  return found;
}

std::vector<std::string> warnings_about(const Study& study) {
  std::vector<std::string> warnings;
  for (const Questionnaire* questionnaire : stand_in_questionnaires(study)) {
    warnings.push_back("questionnaires/" + questionnaire->id +
                       ".json has stand-in wording, so its scores are not comparable with published ones. "
                       "tandem wording puts the published items in its place.");
  }
  for (const Step& step : steps_before_pairing(study)) {
    if (step.offer() != Offer::questions || step.tries > 0) continue;
    const auto looks_like_a_test = [&](const Item& item) {
      return item.accept && (!item.feedback.empty() || !step.occasion.empty());
    };
    if (std::ranges::any_of(study.questionnaires.at(step.name).items(), looks_like_a_test)) {
      warnings.push_back("an answer that questionnaires/" + step.name +
                         R"(.json does not accept ends the session. To score it instead, ask it in a "quiz" step.)");
    }
  }
  if (study.factors.size() > 1 && std::ranges::count(study.plan.measures, "mixed", &Measure::test) > 0) {
    warnings.emplace_back(R"(The test "mixed" in study.json is a mixed model of one factor at a time, with no )"
                          R"(interaction. For the ANOVA of a mixed design, use "anova".)");
  }
  if (study.contact.empty()) {
    warnings.emplace_back(R"(study.json has no "contact", so people cannot reach you before consent or afterwards.)");
  }
  const auto has_no_code = [&](Ending ending) { return study.recruitment.farewells.at(ending).code.empty(); };
  if (study.recruitment.entrance == Entrance::prolific && study.team_size > 1 &&
      (has_no_code(Ending::no_partner) || has_no_code(Ending::partner_left))) {
    warnings.emplace_back(R"(Give the endings "no_partner" and "partner_left" codes from Prolific in study.json. )"
                          "Without one, people who end that way are asked to return their submission, and Prolific "
                          "does not pay them.");
  }
  return warnings;
}

}  // namespace tandem
