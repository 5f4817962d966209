#pragma once

#include <optional>
#include <string>
#include <vector>

#include "harness/study/definition/definition.hpp"

namespace tandem {

/// A column that a plan's model or correlation can take beside its measure.
struct PlanColumn {
  std::string name;
  std::string label;
  bool numeric = false;
  bool of_design = false;  ///< The study assigns it, and it is the same for partners.
  bool per_trial = true;
  std::vector<Level> levels;  ///< Where their labels differ from their ids.
};

/// Those that have one value for each value of the measure.
std::vector<PlanColumn> columns_beside(const Study& study, const std::string& measure);

/// Whether a model of the measure has a row for each team and not for each member, since they would all be the same.
bool is_model_of_teams(const Study& study, const Measure& measure);

/// The options of a choice of one, with their words as labels. Empty for any other column.
std::vector<Level> categories_of(const Study& study, const std::string& column);

}  // namespace tandem
