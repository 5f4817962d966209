#include "harness/client/console_notes.hpp"

#include <sstream>

#include "harness/protocol/messages.hpp"

namespace tandem::console {

const std::string* UnsavedNotes::of(ParticipantId id) const {
  const auto found = drafts_.find(id);
  return found == drafts_.end() ? nullptr : &found->second.text;
}

void UnsavedNotes::type(const action::TakeNotes& notes, Time now) {
  Draft& draft = drafts_[notes.participant];
  draft = {.text = notes.text, .due = draft.due.value_or(now + saving_delay)};
}

std::vector<action::TakeNotes> UnsavedNotes::take_due(Time now) {
  std::vector<action::TakeNotes> due;
  for (auto& [id, draft] : drafts_) {
    if (now < draft.due.value_or(Time::max())) continue;
    draft.due.reset();
    due.push_back({.participant = id, .text = draft.text});
  }
  return due;
}

void UnsavedNotes::send_again() {
  for (auto& [id, draft] : drafts_) draft.due = Time::min();
}

void UnsavedNotes::stored(const action::TakeNotes& notes) {
  const std::string* text = of(notes.participant);
  if (text != nullptr && *text == notes.text) drafts_.erase(notes.participant);
}

std::string UnsavedNotes::keepsake(std::string_view key) const {
  std::string lines{key};
  for (const auto& [id, draft] : drafts_) {
    lines += '\n' + tandem::encode(Command{action::TakeNotes{.participant = id, .text = draft.text}});
  }
  return lines;
}

void UnsavedNotes::restore(const std::string& keepsake, std::string_view key) {
  std::istringstream lines{keepsake};
  std::string line;
  if (!std::getline(lines, line) || line != key) return;
  while (std::getline(lines, line)) {
    const Result<ToServer> message = decode_to_server(line);
    const Command* command = message ? std::get_if<Command>(&*message) : nullptr;
    const auto* notes = command == nullptr ? nullptr : std::get_if<action::TakeNotes>(&command->action);
    if (notes != nullptr) drafts_[notes->participant].text = notes->text;
  }
}

}  // namespace tandem::console
