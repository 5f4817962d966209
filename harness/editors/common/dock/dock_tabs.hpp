#pragma once

#include <imgui.h>

#include <optional>
#include <span>

#include "harness/editors/common/dock/dock.hpp"

namespace tandem::ui {

/// What is being done to a panel's tab.
struct TabAction {
  enum class Kind : std::uint8_t { show, hide, move, drag, drop };
  Kind kind = Kind::show;
  std::string panel;
  Side to = Side::left;  ///< For a move.
};

float tab_height();

/// "Beside the canvas"
const char* name_of(Side side);

/// A row of tabs. Where their names do not fit, only the one in front, which may be null, keeps its name.
std::optional<TabAction> draw_tabs(std::span<const Panel* const> panels, const Panel* front, ImVec2 at, float width);

/// A column of icons, as wide as a tab is high, with a dot for a badge. The open panel may be null. Returns the one
/// that was clicked, or null.
const Panel* draw_rail(std::span<const Panel* const> panels, const Panel* open, ImVec2 at, float height);

}  // namespace tandem::ui
