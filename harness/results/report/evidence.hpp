#pragma once

#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "analysis/request.hpp"
#include "analysis/table/table.hpp"
#include "harness/results/dataset.hpp"
#include "harness/results/report/milestones.hpp"
#include "reports/findings/findings.hpp"

namespace tandem::results {

/// All that a report is made from: the log, two versions of the study, and three of its exported tables.
struct Evidence {
  const Dataset* data = nullptr;
  const Study* study = nullptr;  ///< The version that holds the plan: see Dataset::planned_version.
  const Study* latest = nullptr;
  std::size_t version = 0;                  ///< Of `study`.
  std::optional<Time> fixed;                ///< When the first real participant consented.
  std::vector<std::string> excluded_later;  ///< Those analysed whom the latest version's rules would leave out.
  bool simulated = false;
  analysis::Table participants;
  analysis::Table responses;
  analysis::Table scores;
  analysis::Table occasions;  ///< See occasions.hpp.
  std::map<ParticipantId, Milestones> milestones;

  /// The one that a measure is analysed from.
  const analysis::Table& table_of(const Study& of, const std::string& measure) const;
};

/// Refers to the dataset.
Evidence evidence_of(const Dataset& data);

/// The planned measures in the plan's order, then the exploratory ones.
using Findings = std::vector<reports::MeasureFindings>;

/// The different values in a column, other than the empty one, among the rows that pass.
std::set<std::string> distinct(const analysis::Table& table, std::string_view column,
                               const std::vector<analysis::Filter>& where = {});

/// A row of responses.csv. It refers to that table.
struct Response {
  std::string_view participant;
  std::string_view condition;
  std::string_view state;
  std::string_view value;
  std::string_view rank;
  std::string_view write_in;
};

/// The analysed participants' responses, by `sheet_name` and item.
class Responses {
 public:
  explicit Responses(const Evidence& evidence);
  const std::vector<Response>& to(const std::string& sheet, std::string_view item) const;

 private:
  std::map<std::pair<std::string, std::string_view>, std::vector<Response>> by_item_;
};

}  // namespace tandem::results
