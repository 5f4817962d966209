#include "harness/results/report/evidence.hpp"

#include "analysis/table/lookup.hpp"
#include "harness/results/report/occasions.hpp"
#include "harness/results/tables.hpp"

namespace tandem::results {

Evidence evidence_of(const Dataset& data) {
  const Flow& flow = data.flow();
  const std::size_t version = data.planned_version();
  Evidence evidence{.data = &data,
                    .study = &flow.study(version),
                    .latest = &data.study(),
                    .version = version,
                    .simulated = data.simulated(),
                    .participants = participants_table(data),
                    .responses = responses_table(data),
                    .scores = scores_table(data),
                    .occasions = analysis::Table{{}},
                    .milestones = milestones_of(data)};
  evidence.occasions = occasions_table(evidence.scores, *evidence.study, *evidence.latest);
  if (!data.simulated() && !flow.participants().empty()) evidence.fixed = flow.participants().front().consented;
  for (const Participant& person : flow.participants()) {
    if (data.standing(person) == Standing::included &&
        data.standing_by(data.study().plan.exclude, flow.team(person.team)) != Standing::included) {
      evidence.excluded_later.push_back(participant_name(person.id));
    }
  }
  return evidence;
}

const analysis::Table& Evidence::table_of(const Study& of, const std::string& measure) const {
  return is_by_occasion(column_called(of, measure)) ? occasions : scores;
}

std::set<std::string> distinct(const analysis::Table& table, std::string_view column,
                               const std::vector<analysis::Filter>& where) {
  const std::size_t place = column_named(table, column);
  std::set<std::string> values;
  for (const std::size_t row : rows_passing(table, where)) values.emplace(table.cell(row, place));
  values.erase("");
  return values;
}

Responses::Responses(const Evidence& evidence) {
  const analysis::Table& table = evidence.responses;
  std::vector<analysis::Filter> analysed;
  for (const std::string& id : distinct(evidence.scores, "participant"))
    analysed.push_back({.column = "participant", .value = id});
  if (analysed.empty()) return;
  for (const std::size_t row : rows_passing(table, analysed)) {
    const auto cell = [&](std::string_view column) { return table.cell(row, table.find_column(column).value()); };
    by_item_[{sheet_name(cell("questionnaire"), cell("occasion")), cell("item")}].push_back(
        {.participant = cell("participant"),
         .condition = cell("condition"),
         .state = cell("state"),
         .value = cell("value"),
         .rank = cell("rank"),
         .write_in = cell("write_in")});
  }
}

const std::vector<Response>& Responses::to(const std::string& sheet, std::string_view item) const {
  static const std::vector<Response> none;
  const auto found = by_item_.find({sheet, item});
  return found == by_item_.end() ? none : found->second;
}

}  // namespace tandem::results
