#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "support/mistake.hpp"
#include "tasks/document/document.hpp"
#include "tasks/text/characters.hpp"

namespace tandem::prose {

// A text's file is the text itself. For code it is one fenced block, as in Markdown.

/// The sentences or lines of a text, cut where they are too long for a run. A file is read as one run for each.
std::vector<Text> pieces_of(TextView text, bool code);

Document read_text(std::string_view file_text, const std::string& file, std::vector<Mistake>& mistakes);
std::string write_text(const Document& document);

}  // namespace tandem::prose
