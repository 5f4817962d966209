#pragma once

#include <functional>
#include <map>
#include <string>
#include <vector>

#include "analysis/results.hpp"
#include "analysis/table/sample.hpp"

namespace tandem::analysis {

/// A level of each of some factors, by the factor's name.
using CellLevels = std::map<std::string, std::size_t>;

/// The marginal mean of a cell or, given another, their difference.
using Estimator = std::function<Estimate(const CellLevels& cell, const CellLevels* minus)>;

/// A family for each cell of the `by` factors, with the first factor changing slowest. Leaves `p_adjusted` empty.
/// Throws a Refusal for more pairs than anyone could read.
std::vector<ContrastFamily> contrast_families(const std::vector<Factor>& factors, const Compared& compared,
                                              MeansScale scale, const Estimator& estimator);

/// For each cell of these factors, its weight in that marginal mean or difference.
std::vector<double> cell_weights(const std::vector<Factor>& factors, const CellLevels& cell, const CellLevels* minus);

/// Between two marginal means.
struct Contrast {
  Estimate difference;
  MeansScale scale = MeansScale::values;

  ResultRow row() const;
  Lead lead() const;
  PairMethod method() const;
  PairWords words() const;
};

/// "log odds". Empty for the measure's own units.
std::string_view scale_name(MeansScale scale);

/// With its size and its interval raised from logarithms.
Lead as_ratio(Lead logarithm);

}  // namespace tandem::analysis
