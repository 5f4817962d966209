#pragma once

#include <imgui.h>

#include <string>
#include <string_view>
#include <vector>

namespace tandem::ui {

struct Utterance {
  std::string speaker;
  ImU32 ink = 0;
  std::string when;
  std::string text;
};

/// Messages in a region that stays scrolled to the newest, unless it has been scrolled back.
void draw_transcript(const char* name, const std::vector<Utterance>& lines, std::string_view if_empty, float height);

}  // namespace tandem::ui
