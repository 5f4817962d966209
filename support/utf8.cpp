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

}  // namespace tandem
