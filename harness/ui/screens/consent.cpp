#include "harness/ui/screens/parts.hpp"
#include "harness/ui/screens/screens.hpp"
#include "harness/ui/widgets/layout.hpp"
#include "harness/ui/widgets/markdown.hpp"
#include "harness/ui/widgets/probe.hpp"

namespace tandem::ui {

std::optional<Intent> draw_consent(const screen::Consent& consent, bool online) {
  markdown(consent.text);
  gap(em(1.2F));
  std::optional<Intent> intent;
  ImGui::BeginDisabled(!online);
  if (onward_button("I agree to take part")) intent = intent::GiveConsent{};
  ImGui::EndDisabled();
  ImGui::SameLine(0, em(0.7F));
  const std::string decline = "I do not agree";
  if (ImGui::Button(decline.c_str(), large_button_size(decline))) intent = intent::DeclineConsent{};
  probe::item(decline);
  return intent;
}

}  // namespace tandem::ui
