#pragma once

#include <cstddef>
#include <map>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "analysis/request.hpp"
#include "analysis/shaping/numbers.hpp"
#include "analysis/shaping/shaping.hpp"
#include "analysis/shaping/summary_rows.hpp"
#include "analysis/table/observations.hpp"
#include "analysis/table/table.hpp"

namespace tandem::analysis {

/// The rows of a table that an analysis takes, and what they are labelled. Its functions throw Refusals.
class Selection {
 public:
  /// Leaves out the rows that certainly sum up the measured columns, and refuses those that may. Refuses a level to
  /// keep or recode that no row has. The table and the shaping must outlive it.
  Selection(const Table& table, const Request& request, const Shaping& shaping,
            const std::vector<std::string>& measured);

  const std::vector<std::size_t>& rows() const { return rows_; }
  /// Texts that fold alike are one label, spelt as it first appears.
  const Labels& labels(std::string_view column);

  /// Empties the labels of a factor, an id or a team that stand for a missing value.
  void clear_missing(std::string_view column, bool is_group);
  /// For each measured column, its number in each of the rows.
  std::vector<std::vector<double>> numbers() { return numbers_in(measures_, rows_, *shaping_, notes_); }

  /// Likewise for a column that is not measured, and so has no range.
  std::vector<double> numbers_of(const std::string& column);

  /// What the analyst should know of how the table was read.
  const std::vector<std::string>& notes() const { return notes_; }

 private:
  /// The labels that the values name. Those that no row has are refused, unless there is a list for them.
  std::set<std::uint32_t> labels_named(std::string_view column, const std::vector<std::string>& values,
                                       std::vector<std::string>* absent = nullptr);
  bool is_measured(std::size_t position) const;
  SummaryRows leave_out_summaries(const Request& request);
  void refuse_any_kept(const SummaryRows& summaries) const;
  void recode(const std::vector<Recode>& recodes);
  void keep_where(const std::vector<Filter>& filters);
  void keep_within(const Restriction& restriction);
  void nest(const std::string& column, const std::vector<std::string>& outer);
  void exclude(const std::string& column);

  const Table* table_;
  const Shaping* shaping_;
  std::vector<NumberColumn> measures_;
  std::vector<std::size_t> rows_;
  std::map<std::size_t, Labels> labels_;  ///< By column.
  std::vector<std::string> notes_;
};

}  // namespace tandem::analysis
