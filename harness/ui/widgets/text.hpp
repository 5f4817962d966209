#pragma once

// No text given to these is read as a format string.

#include <imgui.h>

#include <cstddef>
#include <string_view>
#include <vector>

#include "harness/ui/widgets/theme.hpp"

namespace tandem::ui {

void text(std::string_view words, ImU32 ink = colour::text);

void dim_text(std::string_view words);

void wrapped_text(std::string_view words, ImU32 ink = colour::text);

/// Each line is centred in the available width.
void centred_text(std::string_view words, ImU32 ink = colour::text);

/// Explains the last item while the pointer rests on it, even if it is disabled.
void tooltip(std::string_view words);

/// A question mark with a tooltip.
void help_marker(std::string_view words);

/// A label on a canvas that keeps its size at any zoom. `pivot` says which point of it is `at`, from 0 to 1.
void tag(ImVec2 at, ImVec2 pivot, std::string_view words, ImU32 fill);

/// Offsets into a text, in bytes.
struct TextLine {
  std::size_t begin = 0;
  std::size_t end = 0;
};

/// In the current font. An empty text has one line, and a line break at the end begins another.
std::vector<TextLine> wrapped_lines(std::string_view words, float width);

}  // namespace tandem::ui
