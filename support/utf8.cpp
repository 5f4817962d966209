#include "support/utf8.hpp"

#include <nlohmann/json.hpp>

namespace tandem {

/// Text is kept as JSON, so the JSON library is the judge. UTF-16 can pass it, but has zero bytes.
bool is_utf8(const std::string& text) {
  try {
    return !nlohmann::json(text).dump().empty() && text.find('\0') == std::string::npos;
  } catch (const nlohmann::json::type_error&) {
    return false;
  }
}

std::string with_plain_line_ends(std::string_view text) {
  constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";
  if (text.starts_with(byte_order_mark)) text.remove_prefix(byte_order_mark.size());
  std::string clean;
  for (char previous = 0; const char byte : text) {
    if (byte != '\n' || previous != '\r') clean += byte == '\r' ? '\n' : byte;
    previous = byte;
  }
  return clean;
}

}  // namespace tandem
