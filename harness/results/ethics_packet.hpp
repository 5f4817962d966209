#pragma once

#include <string>

#include "harness/study/definition/definition.hpp"

namespace tandem::results {

/// One HTML page with all that a participant can be shown or asked, and all that is recorded. It holds no solution.
std::string ethics_packet(const Study& study);

}  // namespace tandem::results
