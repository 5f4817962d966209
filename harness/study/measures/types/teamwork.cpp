#include <numeric>

#include "harness/study/measures/measure_parts.hpp"
#include "support/evenness.hpp"

namespace tandem {
namespace {

bool in_a_team(const Study& study, const Condition& condition) {
  return in_the_editor(study, condition) && study.seats_in(condition) > 1;
}

/// A model that only suggests makes no edits, however much of the work is its own.
bool where_all_edit(const Study& study, const Condition& condition) {
  return in_a_team(study, condition) && !has_suggestions(condition);
}

bool with_parts_in_a_team(const Study& study, const Condition& condition) {
  return in_a_team(study, condition) && with_parts(study, condition);
}

std::vector<double> edits_by_seat(const Performance& trial) {
  std::vector<double> edits;
  for (const Conduct* member : trial.team) edits.push_back(static_cast<double>(member->edits.size()));
  return edits;
}

std::optional<double> share_of_edits(const Performance& trial) {
  const std::vector<double> edits = edits_by_seat(trial);
  const double all = std::accumulate(edits.begin(), edits.end(), 0.0);
  return all == 0 ? std::nullopt : std::optional{static_cast<double>(trial.own().edits.size()) / all};
}

std::optional<double> time_editing_at_once(const Performance& trial) {
  Periods partners;
  for (const Conduct* member : trial.team) {
    if (member == &trial.own()) continue;
    for (const Period& period : member->editing.list()) partners.add(period);
  }
  return in_seconds(trial.own().editing.within(partners).within(trial.own().running).length());
}

void refuse_test_of_shares(const Field& field, const Measure&, const Study& study) {
  if (has_partners(study)) return;  // Such a partner has a share, but no row.
  field["test"].report("A team's shares add up to 1 in every condition.",
                       R"(Test "edit_evenness", or use "describe".)");
}

void refuse_mixed_model_of_pairs(const Field& field, const Measure& planned, const Study& study) {
  if (study.team_size == 2) refuse_mixed_model(field, planned, study);
}

}  // namespace

std::vector<MeasureType> teamwork_measures() {
  return {{.id = "edit_share",
           .label = "Share of the edits",
           .meaning = "Their edits over the team's. Empty if nobody edited.",
           .applies = where_all_edit,
           .value = share_of_edits,
           .check_plan = refuse_test_of_shares},
          {.id = "edit_evenness",
           .label = "Evenness of the edits",
           .meaning = "From 0, if one member made every edit, to 1 if all made as many: 1 less the distance from equal "
                      "shares over its largest value. For a pair, twice the smaller share.",
           .applies = where_all_edit,
           .value = [](const Performance& trial) { return evenness(edits_by_seat(trial)); },
           .check_plan = refuse_mixed_model},
          {.id = "tree_share",
           .label = "Share of the final work",
           .meaning = "Of the parts in their final work that members made, the share that they made.",
           .applies = with_parts_in_a_team},
          {.id = "tree_evenness",
           .label = "Evenness of the final work",
           .meaning = "As edit_evenness, for who made the parts in their final work.",
           .applies = with_parts_in_a_team},
          {.id = "concurrent_seconds",
           .label = "Time editing at once",
           .meaning =
               "Time, with the clock running, that is within 10 s after both an edit of theirs and one of a partner's.",
           .applies = where_all_edit,
           .value = time_editing_at_once,
           .check_plan = refuse_mixed_model_of_pairs},
          {.id = "tree_difference",
           .label = "Difference between final works",
           .meaning = "From 0 to 1: the share of the parts in their and a partner's final works that the other "
                      "lacks, averaged over partners. Parts match if they, their ancestors and the sibling before have "
                      "the same types and settings.",
           .applies = with_parts_in_a_team,
           .check_plan = refuse_mixed_model_of_pairs},
          {.id = "syncs",
           .label = "Syncs",
           .meaning = "Pulls that they made, whether or not anything was new.",
           .applies =
               [](const Study& study, const Condition& condition) {
                 return in_a_team(study, condition) && condition.sharing.mode == Mode::async;
               },
           .count = [](const Deed& deed) { return deed.is(Cause::pull); }}};
}

}  // namespace tandem
