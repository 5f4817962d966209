#include "harness/ui/console/transcript.hpp"

#include <fmt/format.h>

#include "harness/ui/widgets/probe.hpp"
#include "harness/ui/widgets/text.hpp"

namespace tandem::ui {

void draw_transcript(const char* name, const std::vector<Utterance>& lines, std::string_view if_empty, float height) {
  if (ImGui::BeginChild(name, {0, height})) {
    const WithStyle close{ImGuiStyleVar_ItemSpacing, {em(0.4F), em(0.1F)}};
    if (lines.empty()) wrapped_text(if_empty, colour::dim);
    for (std::size_t index = 0; index < lines.size(); ++index) {
      const Utterance& line = lines[index];
      if (index > 0) ImGui::Dummy({0, em(0.2F)});
      text(line.speaker, line.ink);
      ImGui::SameLine();
      dim_text(line.when);
      wrapped_text(line.text);
      if (probe::enabled()) probe::value(fmt::format("{} {}", name, index + 1), line.speaker + ": " + line.text);
    }
    if (ImGui::GetScrollY() >= ImGui::GetScrollMaxY()) ImGui::SetScrollHereY(1);
  }
  ImGui::EndChild();
}

}  // namespace tandem::ui
