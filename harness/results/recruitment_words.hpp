#pragma once

// How a study recruits, in sentences for the report's Method and for the ethics packet.

#include <string>
#include <string_view>

#include "harness/study/definition/definition.hpp"

namespace tandem::results {

/// "one open link"
std::string_view entrance_in_words(Entrance entrance);

/// The screening, the matching, the target and the quotas; empty if there are none.
std::string selection_in_words(const Study& study);

/// Both, as the study's definition has them.
std::string recruitment_in_words(const Study& study);

}  // namespace tandem::results
