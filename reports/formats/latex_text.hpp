#pragma once

#include <string>
#include <string_view>

#include "reports/prose/words.hpp"

namespace tandem::reports {

/// Source that prints the text, whatever it holds.
std::string latex_of(const Text& text);

/// For each character in the source that is not ASCII: `\unicode{同}{540C}`.
std::string unicode_declarations(std::string_view source);

}  // namespace tandem::reports
