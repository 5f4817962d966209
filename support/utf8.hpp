#pragma once

#include <string>

namespace tandem {

/// Whether this is text that can be logged and sent.
bool is_utf8(const std::string& text);

}  // namespace tandem
