#include "harness/results/report/attrition.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "harness/results/report/as_run.hpp"
#include "reports/prose/words.hpp"

namespace tandem::results {
namespace {

constexpr auto still_taking_part = "were still taking part";

/// How their own part ended.
Loss own_loss(const Participant& person, const Milestones& milestones) {
  if (!person.ending) return {.what = still_taking_part};
  switch (*person.ending) {
    case Ending::finished: return {.what = "had no trial to analyse"};
    case Ending::no_partner: return {.what = "found no partner"};
    case Ending::screened_out: return {.what = "failed the screening"};
    case Ending::study_full: return {.what = "found no place left"};
    case Ending::partner_left: return {.what = "lost a partner", .when = milestones.ended};
    case Ending::stopped_waiting: return {.what = "stopped waiting for a partner", .when = milestones.ended};
    case Ending::withdrew: return {.what = "withdrew", .when = milestones.ended};
    case Ending::stopped: return {.what = "were stopped by the researcher", .when = milestones.ended};
    default: return {.what = "dropped out", .when = milestones.ended};
  }
}

bool has_withdrawn_member(const Flow& flow, TeamId team) {
  return team != 0 && std::ranges::any_of(flow.team(team).members, [&](ParticipantId id) {
           return flow.participant(id).ending == Ending::withdrew;
         });
}

Loss cause_of_leaving_out(const Dataset& data, const Participant& person, const Milestones& milestones) {
  switch (data.standing(person)) {
    case Standing::withdrew: return own_loss(person, milestones);
    case Standing::excluded:
      return {.what = "were excluded by the researcher",
              .when = fmt::format("{} for “{}”", milestones.excluded, person.exclusion)};
    case Standing::partner_excluded: return {.what = "had a partner who was excluded"};
    case Standing::seat_unfilled:
      return {.what = "had a trial in which the model or wizard failed and contributed nothing"};
    case Standing::failed_checks: return {.what = "fell under the plan’s rule on attention checks"};
    case Standing::timed_out: return {.what = "fell under the plan’s rule on running out of time"};
    case Standing::too_fast: return {.what = "fell under the plan’s rule on ending a trial too fast"};
    default: break;
  }
  const bool stayed = !person.ending || person.ending == Ending::finished || person.ending == Ending::partner_left;
  if (stayed && has_withdrawn_member(data.flow(), person.team)) return {.what = "had a partner who withdrew"};
  if (person.ending != Ending::finished || data.standing(person) == Standing::included)
    return own_loss(person, milestones);
  return {.what = data.flow().team(person.team).short_handed ? "carried on without a partner"
                                                             : "had a partner who had not finished"};
}

}  // namespace

std::vector<Loss> losses_of(const Evidence& evidence) {
  const std::set<std::string> scored = distinct(evidence.scores, "participant");
  std::vector<Loss> losses;
  for (const Participant& person : evidence.data->flow().participants()) {
    const bool analysed = scored.contains(participant_name(person.id));
    if (analysed && person.ending == Ending::finished) continue;
    const Milestones& milestones = evidence.milestones.at(person.id);
    Loss& loss = losses.emplace_back(analysed ? own_loss(person, milestones)
                                              : cause_of_leaving_out(*evidence.data, person, milestones));
    loss.person = &person;
    loss.analysed = analysed;
  }
  return losses;
}

std::vector<Loss> losses_of(const Evidence& evidence, bool analysed) {
  std::vector<Loss> losses = losses_of(evidence);
  std::erase_if(losses, [&](const Loss& loss) { return loss.analysed != analysed; });
  return losses;
}

std::vector<std::string> loss_clauses(const std::vector<Loss>& losses) {
  std::map<std::string, std::map<std::string, std::size_t>> counts;  // By what, then when.
  for (const Loss& loss : losses) ++counts[loss.what][loss.when];
  std::vector<std::string> clauses;
  for (const auto& [what, by_moment] : counts) {
    std::size_t total = 0;
    std::vector<std::string> moments;
    for (const auto& [when, count] : by_moment) {
      total += count;
      moments.push_back(fmt::format("{} {}", count, when));
    }
    std::string& clause = clauses.emplace_back(count_with_verb(total, what));
    if (moments.size() > 1) {
      clause += " (" + reports::listed_briefly(moments) + ")";
    } else if (const std::string& when = by_moment.begin()->first; !when.empty()) {
      clause += " " + when;
    }
  }
  return clauses;
}

std::optional<std::string> why_nothing_is_analysed(const Evidence& evidence) {
  if (evidence.scores.row_count() > 0) return std::nullopt;
  const std::vector<Loss> losses = losses_of(evidence);
  if (losses.empty()) return "Nobody has consented yet.";
  const char* unit = evidence.study->team_size > 1 ? "team" : "participant";
  if (std::ranges::all_of(losses, [](const Loss& loss) { return loss.what == still_taking_part; }))
    return fmt::format("No {} has finished yet.", unit);
  return fmt::format("No {} can be analysed. Of the {} who consented, {}.", unit, losses.size(),
                     fmt::join(loss_clauses(losses), "; "));
}

}  // namespace tandem::results
