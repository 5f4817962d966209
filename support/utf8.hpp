#pragma once

#include <string>
#include <string_view>

namespace tandem {

/// Whether this is text that can be logged and sent.
bool is_utf8(const std::string& text);

/// With a line feed for each end of a line, and without a byte-order mark.
std::string with_plain_line_ends(std::string_view text);

}  // namespace tandem
