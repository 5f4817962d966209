#pragma once

#include <fmt/format.h>

#include <array>
#include <optional>
#include <string>
#include <vector>

#include "harness/study/questionnaires/questionnaire.hpp"
#include "support/clock.hpp"

namespace tandem::results {

// How the exported tables write their values.

using Cells = std::vector<std::string>;

inline std::string seconds_cell(std::optional<Duration> time) { return time ? fmt::to_string(in_seconds(*time)) : ""; }

/// Twelve digits keep all that was measured, and drop the noise of arithmetic on decimals: 0.1 + 0.2 ties with 0.3.
inline std::string number_cell(double number) { return fmt::format("{:.12g}", number); }

inline std::string count_cell(std::size_t count) { return count == 0 ? "" : fmt::to_string(count); }

inline std::string state_cell(AnswerState state) {
  constexpr std::array names{"unanswered", "answered", "not_applicable", "declined"};
  return names.at(static_cast<std::size_t>(state));
}

/// One value, or one for each option chosen.
inline Cells values_of(const Answer& answer) {
  if (!answer.choices.empty()) return answer.choices;
  return {answer.number ? number_cell(*answer.number) : answer.text};
}

}  // namespace tandem::results
