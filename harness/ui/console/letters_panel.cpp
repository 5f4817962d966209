#include "harness/ui/console/letters_panel.hpp"

#include <algorithm>

#include "harness/ui/console/transcript.hpp"
#include "harness/ui/widgets/controls.hpp"
#include "harness/ui/widgets/probe.hpp"
#include "support/text.hpp"
#include "support/time_text.hpp"

namespace tandem::ui {
namespace {

std::vector<Utterance> letters_of(const console::Person& person) {
  std::vector<Utterance> lines;
  lines.reserve(person.letters.size());
  for (const Letter& letter : person.letters) {
    lines.push_back({.speaker = console::heading_of(person, letter),
                     .ink = letter.from_researcher ? colour::accent : colour::warning,
                     .when = time_of_day(letter.time),
                     .text = letter.text});
  }
  return lines;
}

}  // namespace

void LettersPanel::draw(const console::Person& person, bool online, ConsoleIntents& intents) {
  const std::string name = participant_name(person.id);
  envelope_.turn_to(person);
  pane_title("Messages");
  if (person.team != 0) {
    const WithStyle low{ImGuiStyleVar_FramePadding, {1, 1}};
    const float width = button_width("To the team") + ImGui::GetFrameHeight() + ImGui::GetStyle().ItemInnerSpacing.x;
    if (ImGui::GetItemRectSize().x + em(0.5F) + width <= ImGui::GetContentRegionAvail().x) to_the_right(width);
    if (bool to_team = envelope_.to_team(); ImGui::Checkbox("To the team", &to_team)) envelope_.set_to_team(to_team);
  }

  ImGui::PushID(name.c_str());
  draw_transcript("Letter", letters_of(person), "What you write here appears on their screen. Enter sends it.",
                  std::max(em(2), ImGui::GetContentRegionAvail().y - field_height_));
  const float top = ImGui::GetCursorPosY();
  text("To " + envelope_.recipient(), envelope_.to_team() ? colour::warning : colour::dim);
  probe::value("Recipient", envelope_.recipient());
  std::string& draft = drafts_[person.id];
  const bool fits = character_count(draft) <= max_text_characters;
  const ImVec2 hint_at = ImGui::GetCursorScreenPos() + ImGui::GetStyle().FramePadding;
  if (std::string sent = field_.draw_message("##Message", draft, online && fits && !is_blank(draft)); !sent.empty()) {
    intents.emplace_back(envelope_.seal(std::move(sent)));
  }
  if (draft.empty() && !ImGui::IsItemActive()) {
    ImGui::GetWindowDrawList()->AddText(hint_at, colour::dim, "Write a message");
  }
  if (!fits) wrapped_text("This is too long to send. Shorten it.", colour::danger);
  field_height_ = ImGui::GetCursorPosY() - top;
  ImGui::PopID();
}

}  // namespace tandem::ui
