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

}  // namespace tandem::ui
