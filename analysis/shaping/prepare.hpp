#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "analysis/request.hpp"
#include "analysis/shaping/shaping.hpp"
#include "analysis/table/observations.hpp"
#include "analysis/table/table.hpp"
#include "support/result.hpp"

// From a table as a researcher keeps it to what `gather` takes. The request may leave out what the shaping implies.

namespace tandem::analysis {

struct Prepared {
  Observations observations;  ///< With one spelling of each id and level.
  Request request;            ///< With every column named, and no filters: the observations say which are kept.
  std::vector<std::string> notes;
};

/// Why no table could suit these two, if none could.
std::optional<Refusal> unsuitable(const Request& request, const Shaping& shaping);

/// The columns that a table must have.
std::vector<std::string> columns_needed(const Request& request, const Shaping& shaping);

/// A name for a new column that the request gives no other.
std::string fresh_name(std::string name, const Request& request);

Result<Prepared> prepare(const Table& table, const Request& request, const Shaping& shaping);

struct ValueCount {
  std::string value;
  std::size_t n = 0;
};

struct Counts {
  std::vector<ValueCount> values;  ///< In order of first appearance.
  std::vector<std::string> notes;
};

/// How many of the selected rows have each text in the request's `dv`.
Result<Counts> count_values(const Table& table, const Request& request, const Shaping& shaping);

}  // namespace tandem::analysis
