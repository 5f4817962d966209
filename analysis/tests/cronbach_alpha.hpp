#pragma once

#include <optional>

#include "analysis/results.hpp"
#include "analysis/table/sample.hpp"

namespace tandem::analysis {

/// Cronbach's (1951) α = k / (k - 1) × (1 - Σ item variances / variance of the total), for a sample whose one within
/// factor has a scale's k items as its levels, already reversed where they should be. The interval is Feldt's (1965).
/// Undefined with fewer than two units or items, or if every total is the same.
std::optional<Reliability> cronbach_alpha(const Sample& sample);

}  // namespace tandem::analysis
