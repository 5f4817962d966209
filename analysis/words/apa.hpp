#pragma once

#include <optional>
#include <string>

#include "analysis/own_numbers.hpp"
#include "analysis/words/text.hpp"

// Numbers in the style of APA 7. Halves round away from zero, and what is undefined is a dash.

namespace tandem::analysis {

/// "−0.50"
std::string decimal(std::optional<double> value, int places = 2);

/// A number in a measure's own units, however small or large those are: two places, or as many as show two
/// significant digits. "57.36", "0.0031", "0.00085", "3.1e−9"
std::string measured(std::optional<double> value);

/// Likewise for one of several values that differ by about `spread`, such as their SD. It has enough places to tell
/// them apart, and none that only show rounding error.
std::string measured(std::optional<double> value, std::optional<double> spread);

/// A mean's or a difference's interval, in the measure's units: "[0.0017, 0.0044]"
std::string measured_interval(const std::optional<Interval>& bounds);

/// "0.0031, 95% CI [0.0017, 0.0044]"
std::string measured_estimate(std::optional<double> value, const std::optional<Interval>& bounds);

/// For what cannot exceed 1: ".82"
std::string proportion(std::optional<double> value, int places = 2);

/// Degrees of freedom: "12", or "1.15" if fractional.
std::string degrees(std::optional<double> df);

/// A sum of ranks, which is whole or a half: "12" or "12.5".
std::string rank_sum(double sum);

/// ".020", "< .001" or "> .999"
std::string p_value(std::optional<double> p);

/// "p = .020" or "p < .001"
Text p_clause(double p);

/// "[−1.20, 3.45]"
std::string interval(const std::optional<Interval>& bounds);

/// Likewise, for what cannot exceed 1: "[.12, .45]"
std::string proportion_interval(const std::optional<Interval>& bounds);

/// A value with its interval, if it has one, for a sentence: "0.77, 95% CI [0.24, 1.28]" and ".48, 95% CI [.02, .72]".
std::string estimate(std::optional<double> value, const std::optional<Interval>& bounds);
std::string proportion_estimate(std::optional<double> value, const std::optional<Interval>& bounds);

/// Likewise for a table: "0.77 [0.24, 1.28]", ".48 [.02, .72]" and "0.0031 [0.0017, 0.0044]".
std::string bracketed(std::optional<double> value, const std::optional<Interval>& bounds);
std::string bracketed_proportion(std::optional<double> value, const std::optional<Interval>& bounds);
std::string bracketed_measure(double value, const std::optional<Interval>& bounds);

/// An italic letter with a subscript.
Text symbol(std::string letter, std::string subscript);

}  // namespace tandem::analysis
