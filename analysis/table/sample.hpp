#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "analysis/table/frame.hpp"

namespace tandem::analysis {

struct Factor {
  std::string name;
  std::vector<std::string> levels;  ///< In order of first appearance.
};

/// A participant, or a team, with a value in every within cell. Cells are the combinations of the factors' levels,
/// numbered so that the last factor changes fastest.
struct Unit {
  std::vector<double> values;   ///< By within cell. Only for a test of members can some be missing, as NaN.
  std::size_t group = 0;        ///< Its between cell.
  std::size_t team = 0;         ///< For a test of members: numbered from 0.
  std::vector<double> members;  ///< If `values` are a team's means: each member's values in turn.
};

/// What a test runs on.
struct Sample {
  std::vector<Factor> within;
  std::vector<Factor> between;  ///< Without the levels in which no unit remains.
  std::vector<Unit> units;
  std::vector<std::string> dropped;  ///< The participants, or the teams, left out for a missing value.
  Frame frame;  ///< In place of the factors and the units, for a test of rows. `dropped` then has lines.

  std::size_t size() const { return units.size() + frame.size(); }
};

/// The number of combinations of the factors' levels.
std::size_t cell_count(const std::vector<Factor>& factors);

/// The values at one level of a sample that has one factor. With none, the one level is "All".
struct LevelValues {
  std::string level;
  std::vector<double> values;
};
std::vector<LevelValues> by_level(const Sample& sample);

/// How far apart rounding alone can put two differences between the sample's values that are equal as decimals.
double rounding_error(const Sample& sample);

}  // namespace tandem::analysis
