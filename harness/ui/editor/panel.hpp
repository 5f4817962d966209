#pragma once

// What every panel of the editor shares.

#include <imgui.h>

#include <iterator>
#include <string>
#include <vector>

#include "harness/client/editor.hpp"
#include "harness/client/editor_scene.hpp"

namespace tandem::ui {

using EditorIntents = std::vector<EditorIntent>;

template <typename To, typename From>
void append(std::vector<To>& intents, std::vector<From> more) {
  intents.insert(intents.end(), std::make_move_iterator(more.begin()), std::make_move_iterator(more.end()));
}

/// Tells the log of a search, if its text has changed in this frame.
inline EditorIntents report_search(const char* place, const std::string& before, const std::string& now) {
  if (before == now) return {};
  return {intent::Report{telemetry::Searched{.place = place, .text = now}}};
}

}  // namespace tandem::ui
