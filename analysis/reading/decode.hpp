#pragma once

#include <string>
#include <string_view>

namespace tandem::analysis {

/// The bytes as UTF-8. A byte-order mark decides their encoding, and is left out. Throws a Refusal that names the line.
/// The text is in `storage` if it had to be converted.
std::string_view decoded(std::string_view bytes, std::string encoding, std::string& storage);

/// Cuts off the first line, with its LF, CR or CRLF.
std::string_view take_line(std::string_view& text);

}  // namespace tandem::analysis
