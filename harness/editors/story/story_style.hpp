// How the parts of a story look, wherever they are shown.
#pragma once

#include <imgui.h>

#include "tasks/story/library.hpp"

namespace tandem::ui {

struct Emblem {
  const char* icon = "";
  ImU32 ink = 0;
};

Emblem emblem_of(story::Sort sort);
Emblem emblem_of(const story::Component& type);
/// "Causes"
const char* heading_of(story::Family family);

/// Its sentence with the type of each slot in brackets, and then its help.
std::string explanation_of(const story::Component& type);

/// A sentence in the language being spoken, cut into single words and {names}.
std::vector<std::string_view> pieces_of(const story::Component& type);

}  // namespace tandem::ui
