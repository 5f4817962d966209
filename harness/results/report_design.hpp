#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "analysis/request.hpp"
#include "harness/study/scoring.hpp"

namespace tandem::results {

/// One factor's levels, with each other factor held at one of its own.
struct Slice {
  Factor factor;                        ///< Each level's label names the held levels too.
  std::string held;                     ///< Their labels; empty if there is no other factor.
  std::vector<analysis::Filter> where;  ///< Picks its rows of the scores.
};

/// The part of a study's design in which a measure is taken.
struct Design {
  std::vector<Factor> factors;          ///< Within before between; at least one, with only the levels that ask for it.
  std::vector<analysis::Filter> where;  ///< Picks those rows of the scores.
  std::vector<std::string> left_out;    ///< The labels of the conditions that do not ask for it.

  /// Those of the first factor come first, and between them hold each cell once.
  std::vector<Slice> slices() const;
  /// A slice of one level for each cell.
  std::vector<Slice> cells() const;
};

/// `column` is empty for a measure of the trial itself, such as its time.
Design design_of(const Study& study, const std::optional<ScoreColumn>& column);

}  // namespace tandem::results
