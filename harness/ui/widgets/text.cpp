#include "harness/ui/widgets/text.hpp"

#include <algorithm>
#include <cmath>

#include "harness/ui/widgets/animation.hpp"
#include "harness/ui/widgets/icons.hpp"

namespace tandem::ui {

void text(std::string_view words, ImU32 ink) {
  const WithColour coloured{ImGuiCol_Text, ink};
  ImGui::TextUnformatted(words.data(), words.data() + words.size());
}

void dim_text(std::string_view words) { text(words, colour::dim); }

void wrapped_text(std::string_view words, ImU32 ink) {
  ImGui::PushTextWrapPos(0);
  text(words, ink);
  ImGui::PopTextWrapPos();
}

void centred_text(std::string_view words, ImU32 ink) {
  const float width = ImGui::GetContentRegionAvail().x;
  ImGui::BeginGroup();
  {
    const WithStyle lines{ImGuiStyleVar_ItemSpacing, {0, ImGui::GetFontSize() / 6}};
    for (const auto& [begin, end] : wrapped_lines(words, width)) {
      if (begin == words.size()) break;
      const std::string_view line = words.substr(begin, end - begin);
      const float spare = width - ImGui::CalcTextSize(line.data(), line.data() + line.size()).x;
      ImGui::SetCursorPosX(ImGui::GetCursorPosX() + std::max(0.0F, spare / 2));
      text(line, ink);
    }
  }
  ImGui::EndGroup();
}

void tooltip(std::string_view words) {
  if (!ImGui::IsItemHovered(ImGuiHoveredFlags_ForTooltip)) {
    if (ImGui::IsItemHovered(ImGuiHoveredFlags_AllowWhenDisabled)) keep_animating();  // Frames count the delay.
    return;
  }
  const WithStyle opaque{ImGuiStyleVar_Alpha, 1};
  const WithStyle padding{ImGuiStyleVar_WindowPadding, {em(0.6F), em(0.4F)}};
  if (!ImGui::BeginTooltip()) return;
  {
    const WithFont regular{Face::regular};
    ImGui::PushTextWrapPos(em(22));
    text(words);
    ImGui::PopTextWrapPos();
  }
  ImGui::EndTooltip();
}

void help_marker(std::string_view words) {
  dim_text(icon::help);
  tooltip(words);
}

void tag(ImVec2 at, ImVec2 pivot, std::string_view words, ImU32 fill) {
  const WithFont small{Face::small};
  const ImVec2 padding{4, 1};
  const ImVec2 size = ImGui::CalcTextSize(words.data(), words.data() + words.size()) + padding * 2;
  const ImVec2 corner{std::round(at.x - (size.x * pivot.x)), std::round(at.y - (size.y * pivot.y))};
  ImDrawList& list = *ImGui::GetWindowDrawList();
  list.AddRectFilled(corner, corner + size, fill, 4);
  list.AddText(corner + padding, colour::canvas, words.data(), words.data() + words.size());
}

std::vector<TextLine> wrapped_lines(std::string_view words, float width) {
  if (words.empty()) return {TextLine{}};  // Its pointer may be null, which ImGui refuses.
  std::vector<TextLine> lines;
  for (std::size_t begin = 0; begin <= words.size();) {
    const std::size_t stop = std::min(words.find('\n', begin), words.size());
    const char* fits = ImGui::GetFont()->CalcWordWrapPositionA(1, words.data() + begin, words.data() + stop, width);
    const std::size_t end = std::min(static_cast<std::size_t>(fits - words.data()), stop);
    const std::size_t next = std::min(words.find_first_not_of(' ', end), stop);
    lines.push_back({.begin = begin, .end = next == stop ? stop : end});
    begin = next == stop ? stop + 1 : next;
  }
  return lines;
}

}  // namespace tandem::ui
