#include "harness/ui/console/notes_panel.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "harness/ui/widgets/probe.hpp"
#include "harness/ui/widgets/text.hpp"
#include "support/text.hpp"

namespace tandem::ui {
namespace {

Standing saving_state(const console::Model& model) {
  const std::string& notes = model.notes_on(model.selected);
  if (model.unsaved_notes.of(model.selected) == nullptr)
    return {.words = notes.empty() ? "" : "Saved", .ink = colour::dim};
  if (const std::size_t length = character_count(notes); length > max_text_characters) {
    return {.words = fmt::format("Not saved: cut {} characters", length - max_text_characters), .ink = colour::danger};
  }
  if (!model.online) return {.words = "Kept here", .ink = colour::warning};
  return {.words = "Saving…", .ink = colour::dim};
}

}  // namespace

void NotesPanel::draw(const console::Model& model, ConsoleIntents& intents) {
  pane_title("Notes");
  const Standing state = saving_state(model);
  to_the_right(ImGui::CalcTextSize(state.words.c_str()).x);
  text(state.words, state.ink);
  probe::value("Notes state", state.words);

  const std::pair latest{model.selected, model.notes_on(model.selected)};
  const bool keep_mine = std::exchange(typing_, false) && shown_.first == latest.first;
  if (shown_ != latest && !keep_mine) {
    shown_ = latest;
    ++field_id_;
  }
  probe::value("Notes", latest.second);
  if (ImGui::BeginChild("Text")) {
    const float room = ImGui::GetContentRegionAvail().y - ImGui::GetFrameHeight();
    const auto lines = static_cast<std::size_t>(std::max(0.0F, room / TextArea::line_height())) + 1;
    ImGui::PushID(field_id_);
    const std::string before = shown_.second;
    if (field_.draw("##Notes", shown_.second, lines)) {
      intents.emplace_back(action::TakeNotes{.participant = model.selected, .text = shown_.second, .before = before});
    }
    typing_ = ImGui::IsItemActive();
    ImGui::PopID();
  }
  ImGui::EndChild();
}

}  // namespace tandem::ui
