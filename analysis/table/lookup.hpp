#pragma once

#include <cstddef>
#include <string_view>
#include <vector>

#include "analysis/request.hpp"
#include "analysis/table/table.hpp"

namespace tandem::analysis {

/// Throws a Refusal unless exactly one column has this name.
std::size_t column_named(const Table& table, std::string_view name);

/// The rows that pass one of the filters on each column that has any. Throws as column_named does.
std::vector<std::size_t> rows_passing(const Table& table, const std::vector<Filter>& filters);

}  // namespace tandem::analysis
