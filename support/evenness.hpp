#pragma once

#include <optional>
#include <span>

namespace tandem {

/// From 0, if one count is all of the sum, to 1 if they are equal. Empty if the sum is 0 or there is only one.
std::optional<double> evenness(std::span<const double> counts);

}  // namespace tandem
