#pragma once

#include <string>

#include "harness/study/flow.hpp"

namespace tandem {

/// The researcher's view of a running study, as HTML that reloads itself: who is where, and how full each order is.
std::string console_page(const Flow& flow, Time now);

}  // namespace tandem
