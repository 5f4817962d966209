#pragma once

#include <variant>

#include "harness/client/game/play.hpp"

namespace tandem::ui {

/// Whether this is one of the intents that come with every frame, and so are no reason to draw another.
template <typename AnyIntent>
bool is_ambient(const AnyIntent& intent) {
  const auto* view = std::get_if<ViewIntent>(std::get_if<EditorIntent>(&intent));
  return std::get_if<intent::Hover>(view) != nullptr || std::get_if<intent::Report>(view) != nullptr ||
         std::get_if<intent::Steer>(std::get_if<PlayIntent>(&intent)) != nullptr;
}

}  // namespace tandem::ui
