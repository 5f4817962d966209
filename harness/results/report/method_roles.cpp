#include <fmt/format.h>

#include <algorithm>

#include "harness/results/report/method.hpp"

namespace tandem::results {
namespace {

bool is_joint(const Condition& condition) { return condition.sharing.mode != Mode::none; }

/// All that anyone could change in a trial with roles. An outside tool knows nothing of rights.
Rights rights_in_play(const Study& study) {
  Rights rights;
  for (const Order& order : study.orders) {
    for (const Trial& trial : order.trials) {
      const Condition& condition = study.condition(trial.condition);
      if (is_joint(condition) && condition.tool.empty())
        rights = rights | rights_offered(condition.sharing.features, study.tasks.at(trial.task).start);
    }
  }
  return rights;
}

std::string role_definitions(const Study& study) {
  if (study.roles.empty() || std::ranges::none_of(study.conditions, is_joint)) return {};
  const Rights offered = rights_in_play(study);
  std::vector<std::string> labels;
  std::vector<std::string> limits;
  for (const TeamRole& role : study.roles) {
    labels.push_back(role.label);
    std::vector<std::string> parts;
    for (const Right& right : declared_rights()) {
      if ((role.rights & offered).has(right)) parts.emplace_back(right.name);
    }
    limits.push_back(
        fmt::format("the {} could change {}", role.label, parts.empty() ? "nothing" : "the " + reports::listed(parts)));
  }
  return paragraph_of(
      {fmt::format("Members had the roles {}{}.", reports::listed(labels),
                   std::ranges::all_of(study.conditions, is_joint) ? "" : ", except when they worked alone"),
       offered == Rights{} ? "" : fmt::format("In the editor, {}.", fmt::join(limits, "; "))});
}

/// The casts of the trials that a team began together.
std::vector<Cast> casts_played(const Flow& flow, const Team& team) {
  std::vector<Cast> casts;
  for (std::size_t position = 1; position <= team.trials.size(); ++position) {
    if (flow.role_at(flow.participant(team.members.front()), position) != nullptr)
      casts.push_back(team.casts.at(position - 1));
  }
  for (Cast& cast : casts) cast.resize(team.members.size());  // Not every trial need have a further seat.
  return casts;
}

std::string role_swaps(const AsRun& run) {
  std::size_t could = 0;
  std::size_t did = 0;
  std::size_t always = 0;
  for (const Team* team : run.teams()) {
    const std::vector<Cast> casts = casts_played(run.flow(), *team);
    if (casts.size() < 2) continue;
    ++could;
    if (std::ranges::adjacent_find(casts, std::not_equal_to{}) != casts.end()) ++did;
    if (std::ranges::adjacent_find(casts) == casts.end()) ++always;
  }
  if (could == 0) return {};
  if (did == 0) return "Members kept their roles throughout.";
  if (always == could) return "Members swapped roles from each trial together to the next.";
  return fmt::format("Members swapped roles at least once in {} of the {}.", did, run.units(run.teams().size()));
}

}  // namespace

std::string roles_text(const AsRun& run) { return paragraph_of({run.by_version(role_definitions), role_swaps(run)}); }

}  // namespace tandem::results
