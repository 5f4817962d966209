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

}  // namespace tandem::ui
