#pragma once

#include <optional>
#include <string>

#include "analysis/results.hpp"
#include "reports/text.hpp"

// Numbers in the style of APA 7. Halves round away from zero, and what is undefined is a dash.

namespace tandem::reports {

/// "−0.50"
std::string decimal(std::optional<double> value, int places = 2);

/// For what cannot exceed 1: ".82"
std::string proportion(std::optional<double> value, int places = 2);

/// Degrees of freedom: "12", or "1.15" if fractional.
std::string degrees(std::optional<double> df);

/// ".020", "< .001" or "> .999"
std::string p_value(std::optional<double> p);

/// "p = .020" or "p < .001"
Text p_clause(double p);

/// "[−1.20, 3.45]"
std::string interval(const std::optional<analysis::Interval>& bounds);

/// An italic letter with a subscript.
Text symbol(std::string letter, std::string subscript);

}  // namespace tandem::reports
