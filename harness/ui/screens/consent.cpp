#include "harness/ui/screens/parts.hpp"
#include "harness/ui/screens/screens.hpp"
#include "harness/ui/widgets/layout.hpp"
#include "harness/ui/widgets/markdown.hpp"

namespace tandem::ui {

std::optional<Wish> draw_consent(const screen::Consent& consent, bool online) {
  markdown(consent.text);
  gap(em(1.2F));
  std::optional<Wish> wish;
  ImGui::BeginDisabled(!online);
  if (onward_button("I agree to take part")) wish = intent::GiveConsent{};
  ImGui::EndDisabled();
  ImGui::SameLine(0, em(0.7F));
  if (large_button("I do not agree")) wish = intent::DeclineConsent{};
  return wish;
}

}  // namespace tandem::ui
