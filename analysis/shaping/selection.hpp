#pragma once

#include <cstddef>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "analysis/observations.hpp"
#include "analysis/request.hpp"
#include "analysis/shaping/shaping.hpp"
#include "analysis/table.hpp"

namespace tandem::analysis {

/// The rows of a table that an analysis takes, and what they are labelled. Its functions throw Refusals.
class Selection {
 public:
  /// Refuses a value to keep, exclude or recode that no row has, and a row of totals among those that are left.
  Selection(const Table& table, const Request& request, const Shaping& shaping);

  const std::vector<std::size_t>& rows() const { return rows_; }
  /// Texts that fold alike are one label, spelt as it first appears.
  const Labels& labels(std::string_view column);

  /// What the analyst should know of how the table was read.
  const std::vector<std::string>& notes() const { return notes_; }

 private:
  void recode(const std::vector<Recode>& recodes);
  void keep_where(const std::vector<Filter>& filters);

  const Table* table_;
  std::vector<std::size_t> rows_;
  std::map<std::size_t, Labels> labels_;  ///< By column.
  std::vector<std::string> notes_;
};

}  // namespace tandem::analysis
