#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "support/po_file.hpp"

namespace tandem {

// A language is a BCP 47 tag, such as "de" or "pt-BR".

/// "pt-BR" for "pt_br". Empty if it is no tag.
std::string language_tag(std::string_view written);
/// "pt" for "pt-BR".
std::string_view base_language(std::string_view tag);
bool is_right_to_left(std::string_view tag);
/// "German", or the tag in quotation marks.
std::string language_name(std::string_view tag);
/// The first script in the text that Dear ImGui cannot draw, because its letters join or run from right to left, or
/// because the bundled fonts lack them. Empty if there is none.
std::string_view script_beyond_imgui(std::string_view text);

/// Every message that a participant can meet, with the translation that Tandem ships in that language, if it ships one.
std::vector<PoEntry> bundled_messages(std::string_view tag);

}  // namespace tandem
