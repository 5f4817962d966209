#pragma once

#include <string>
#include <vector>

#include "reports/prose/words.hpp"
#include "reports/table_report.hpp"

namespace tandem::reports {

/// A sentence for each option that changed the values or who has them, with the notes on which rows that left.
std::vector<Text> preparation_of(const TableSource& source, const std::vector<std::string>& notes);

}  // namespace tandem::reports
