#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace tandem::ui {

/// Draws headings, paragraphs, emphasis, code, lists, quotations and links, wrapped to the available width.
void markdown(std::string_view source);

/// The web or mail address of a link that was clicked since this was last asked.
std::optional<std::string> take_clicked_link();

}  // namespace tandem::ui
