#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "support/mistake.hpp"

namespace tandem {

/// One message of a gettext catalogue. The header is the one with no English.
struct PoEntry {
  std::string comments;  ///< The lines before it, as they are written.
  std::string english;
  std::string translation;
  std::size_t line = 0;

  /// gettext ignores a translation that is marked as a guess.
  bool is_translated() const;
};

/// Reports what is not a .po file's syntax, and a translation whose placeholders are not the message's.
std::vector<PoEntry> read_po(std::string_view text, const std::string& file, std::vector<Mistake>& mistakes);
std::string po_text(std::span<const PoEntry> entries);

}  // namespace tandem
