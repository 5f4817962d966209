#pragma once

// How a study recruits, in sentences for the report's Method and for the ethics packet.

#include <string>

#include "harness/study/definition.hpp"

namespace tandem::results {

/// The way in, the screening, the matching, the target and the quotas.
std::string recruitment_in_words(const Study& study);

/// "“Novice” or “Expert”", "18 to 65". The item has `accept`.
std::string accepted_answers(const Item& item);

}  // namespace tandem::results
