#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "analysis/table/table.hpp"
#include "harness/study/flow/flow.hpp"

namespace tandem::results {

enum class Sheet : std::uint8_t {
  participants,
  trials,
  responses,
  scores,
  events,
  chat,
  notes,
  tags,
  ratings,
  codes,
  code_book,
  outside_ids,
  codebook
};
inline constexpr std::array all_sheets{Sheet::participants, Sheet::trials, Sheet::responses, Sheet::scores,
                                       Sheet::events,       Sheet::chat,   Sheet::notes,     Sheet::tags,
                                       Sheet::ratings,      Sheet::codes,  Sheet::code_book, Sheet::outside_ids,
                                       Sheet::codebook};

/// "scores.csv"
std::string_view file_name(Sheet sheet);

/// A table's header. That of scores.csv has the columns of the latest version, then those that only others have.
std::vector<std::string> column_names(Sheet sheet, const Flow& flow);

/// What every column of every table means, and every item of every version.
analysis::Table codebook_table(const Flow& flow);

}  // namespace tandem::results
