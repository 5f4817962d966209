#include "harness/ui/screens/contact.hpp"

#include <fmt/format.h>

#include <utility>

#include "harness/ui/widgets/controls.hpp"
#include "harness/ui/widgets/dialog.hpp"
#include "harness/ui/widgets/icons.hpp"
#include "harness/ui/widgets/markdown.hpp"
#include "harness/ui/widgets/probe.hpp"
#include "harness/ui/widgets/text.hpp"
#include "harness/ui/widgets/time_text.hpp"
#include "support/text.hpp"

namespace tandem::ui {

std::vector<Wish> Contact::draw(const Model& model) {
  const Screen& screen = model.screen;
  dialog_title(icon::envelope, colour::accent,
               model.unread_letter ? "A message from the researcher" : "Contact the researcher");
  markdown(screen.contact.empty() ? "The researcher's details are in your invitation." : screen.contact);
  probe::value("contact", screen.contact);
  if (!screen.letters.empty()) draw_letters(screen.letters);

  std::vector<Wish> wishes;
  const ImVec2 button{em(7), 0};
  if (screen.enrolled && model.dismissed.empty()) {
    wrapped_text("You can also write here. The researcher may not be watching just now.", colour::dim);
    std::string draft = model.letter;
    field_.draw("##Letter", draft, 3);
    probe::item("##Letter");
    probe::value("Letter draft", draft);
    const bool fits = character_count(draft) <= max_text_characters;
    if (!fits) wrapped_text(fmt::format("A message can have {} characters.", max_text_characters), colour::warning);
    ImGui::BeginDisabled(draft.empty() || !fits);
    if (primary_button("Send", button)) wishes.emplace_back(intent::WriteToResearcher{std::exchange(draft, {})});
    if (draft != model.letter) wishes.emplace_back(intent::DraftLetter{std::move(draft)});
    ImGui::EndDisabled();
    ImGui::SameLine();
  }
  if (ImGui::Button("Close", button)) wishes.emplace_back(Question::none);
  return wishes;
}

void Contact::draw_letters(const std::vector<Letter>& letters) {
  const WithColour fill{ImGuiCol_ChildBg, colour::background};
  const WithStyle padding{ImGuiStyleVar_WindowPadding, {em(0.6F), em(0.5F)}};
  ImGui::BeginChild("Letters", {0, em(11)}, ImGuiChildFlags_Border);
  std::size_t number = 0;
  for (const Letter& letter : letters) {
    {
      const WithFont small{Face::small};
      text(fmt::format("{}  {}", letter.from_researcher ? "Researcher" : "You", time_of_day(letter.time)),
           letter.from_researcher ? colour::accent : colour::dim);
    }
    wrapped_text(letter.text);
    probe::value(fmt::format("Letter {}", ++number), letter.text);
  }
  if (std::exchange(shown_, number) != number || ImGui::IsWindowAppearing()) ImGui::SetScrollHereY(1);
  ImGui::EndChild();
}

}  // namespace tandem::ui
