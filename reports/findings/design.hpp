#pragma once

#include <string>
#include <vector>

#include "analysis/request.hpp"

namespace tandem::reports {

/// A column of the table whose values are conditions.
struct Variable {
  struct Value {
    std::string id;
    std::string label;
  };

  std::string id;
  std::string label;
  bool between = false;
  std::vector<Value> levels;
};

/// One factor's levels, with the other factors either held at a level each or averaged over.
struct Slice {
  Variable factor;
  std::string held;                     ///< The labels of those levels.
  std::string averaged_over;            ///< The labels of those factors.
  std::vector<analysis::Filter> where;  ///< Picks its rows of the table.
  std::vector<std::string> cells;       ///< For each level, its label with those that are held.

  /// "Mode in Novices", or "Mode" if no level is held.
  std::string name() const { return factor.label + (held.empty() ? "" : " in " + held); }
  /// "Mode in Novices", "Mode, averaged over Skill", or empty if there is no other factor.
  std::string title() const;
};

/// Keeps only the rows with this value. Filters on one column are alternatives, so the others on it go.
void narrow(std::vector<analysis::Filter>& where, const std::string& column, const std::string& value);

/// The conditions in which a measure is taken.
struct Design {
  std::vector<Variable> factors;        ///< Within before between. Only a test of rows can have none.
  std::vector<analysis::Filter> where;  ///< Picks their rows of the table.

  /// Each factor at each level of the others. Those of the first factor come first, and hold each cell once.
  std::vector<Slice> slices() const;
  /// Each factor, averaged over the others.
  std::vector<Slice> margins() const;
  /// A slice of one level for each cell.
  std::vector<Slice> cells() const;
};

}  // namespace tandem::reports
