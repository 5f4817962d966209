#pragma once

// The rows of lists and tables.

#include <imgui.h>

#include <functional>
#include <span>
#include <string>
#include <string_view>

#include "harness/ui/widgets/theme.hpp"

namespace tandem::ui {

struct RowLook {
  const char* icon = "";
  ImU32 ink = colour::text;  ///< Of the icon.
  std::string_view words;
  std::string_view help;
};

/// A selectable row of a list, known in tests by its name. With a width of 0 it fills the line.
bool icon_row(const std::string& name, const RowLook& look, bool selected = false, float width = 0);

/// Makes the whole of a table's row selectable, and leaves the cursor at its start. Tests know it by its name.
/// With a height of 0 it has one line.
bool selectable_row(const std::string& name, bool selected, float height = 0);

/// Calls `row` for those of `count` rows of one height that are in view.
void visible_rows(std::size_t count, const std::function<void(std::size_t)>& row);

/// The same for the rows of a table that scrolls, where they differ in height. `bottoms` says where each ends, from the
/// top of the first.
void visible_rows(std::span<const float> bottoms, const std::function<void(std::size_t)>& row);

}  // namespace tandem::ui
