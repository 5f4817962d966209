#include "harness/results/late_grades.hpp"

#include <set>

#include "harness/results/grading.hpp"
#include "harness/results/records.hpp"

namespace tandem::results {

void add_late_grades(Flow& flow, const Store& store) {
  if (flow.ungraded().empty()) return;
  std::set<TeamId> teams;
  for (const HandIn& one : flow.ungraded()) teams.insert(flow.participant(one.participant).team);
  Flow with_edits;
  const auto apply = [&](const Record& record) {
    if (record.kind != event::Transacted::kind || teams.contains(record.team)) with_edits.apply(event_from(record));
  };
  store.read(apply, {.without_kinds = stateless_kinds()});
  for (const HandIn& one : with_edits.ungraded()) {
    flow.apply({.time = store.last_alive().value_or(Time{}), .participant = one.participant, .fact = grade_of(one)});
  }
}

}  // namespace tandem::results
