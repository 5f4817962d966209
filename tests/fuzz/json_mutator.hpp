#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "support/random.hpp"

namespace tandem::fuzz {

/// Other valid JSON, with a few values changed, moved, doubled or dropped. Empty if the text is not JSON.
/// Changing bytes alone nearly always breaks the syntax, and so tests only the parser.
std::optional<std::string> mutated_json(std::string_view text, Random& random);

}  // namespace tandem::fuzz
