#pragma once

#include <string>
#include <string_view>

namespace tandem {

/// `text` as one value in the query of a URL.
std::string percent_encoded(std::string_view text);
std::string percent_decoded(std::string_view text);
/// Fit for an element's text, or an attribute's in double quotes.
std::string html_escaped(std::string_view text);

}  // namespace tandem
