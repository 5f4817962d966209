#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <vector>

#include "tasks/document/document.hpp"

namespace tandem {

/// A column of scores.csv that only one craft has.
struct CraftMeasure {
  enum class Sort : std::uint8_t {
    own,       ///< Anyone has it.
    of_work,   ///< Anyone has it, and partners who share one work have the same value.
    teamwork,  ///< Only someone who works with a partner has it.
    share,     ///< As `teamwork`, and a team's values add up to 1.
    of_team    ///< As `teamwork` and `of_work`.
  };

  std::string id;
  std::string label;
  std::string meaning;
  Sort sort = Sort::own;
};

/// What a craft works out one member's measures from, once their trial has ended.
struct Authoring {
  const Document& work;
  Author seat = nobody;
  const std::vector<std::vector<Time>>& edits;  ///< When each seat made each of its edits, in order.
};

/// By id. One that has no value is left out.
using Measured = std::map<std::string, double>;

}  // namespace tandem
