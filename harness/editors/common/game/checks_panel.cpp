#include <fmt/format.h>

#include "harness/editors/common/game/game_panel.hpp"
#include "harness/ui/widgets/icons.hpp"
#include "harness/ui/widgets/probe.hpp"
#include "harness/ui/widgets/text.hpp"
#include "support/translation.hpp"

namespace tandem::ui {

PlayIntents draw_checks(const Play& play) {
  PlayIntents intents;
  const std::vector<CheckResult>& verdicts = play.results();
  const std::size_t passed = play.passed();
  wrapped_text(play.game() != nullptr ? tr("{} of {} pass. Click one to watch it.", passed, verdicts.size())
                                      : tr("{} of {} pass.", passed, verdicts.size()),
               colour::dim);
  probe::value("Checks", fmt::format("{} of {} pass", passed, verdicts.size()));
  for (std::size_t index = 0; index < verdicts.size(); ++index) {
    const CheckResult& verdict = verdicts[index];
    const ImVec2 top = ImGui::GetCursorPos();
    ImGui::BeginGroup();
    text(verdict.passed ? icon::check_circle : icon::times, verdict.passed ? colour::success : colour::danger);
    ImGui::SameLine(em(1.4F));
    ImGui::BeginGroup();
    wrapped_text(verdict.title);
    if (const WithFont small{Face::small}; !verdict.passed) wrapped_text(verdict.reason, colour::dim);
    ImGui::EndGroup();
    ImGui::EndGroup();
    const float height = ImGui::GetItemRectSize().y;
    ImGui::SetCursorPos(top);
    const WithColour glass{ImGuiCol_HeaderHovered, colour::faded(colour::accent, 0.15F)};
    if (ImGui::Selectable(("##check " + verdict.id).c_str(), false, 0, {0, height}))
      intents.emplace_back(intent::WatchCheck{index});
  }
  return intents;
}

}  // namespace tandem::ui
