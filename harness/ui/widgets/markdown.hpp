#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace tandem::ui {

/// A page has airy lines. A panel has close ones, and smaller letters if it must.
enum class Setting : std::uint8_t { airy, close, small };

/// Draws headings, paragraphs, emphasis, code, lists, quotations and links, wrapped to the available width.
void markdown(std::string_view source, Setting setting = Setting::airy);

/// Draws nothing.
float markdown_height(std::string_view source, float width, Setting setting);

/// The web or mail address of a link that was clicked since this was last asked, or the path of a file in media/.
std::optional<std::string> take_clicked_link();

}  // namespace tandem::ui
