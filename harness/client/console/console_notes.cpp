#include "harness/client/console/console_notes.hpp"

#include <sstream>

#include "harness/protocol/messages.hpp"
#include "support/text.hpp"

namespace tandem::console {

const std::string* UnsavedNotes::of(ParticipantId id) const {
  const auto found = drafts_.find(id);
  return found == drafts_.end() ? nullptr : &found->second.text;
}

void UnsavedNotes::type(const action::TakeNotes& notes, const std::string& shown, Time now) {
  Draft& draft = drafts_.try_emplace(notes.participant, Draft{.before = notes.before.value_or(shown)}).first->second;
  draft.text = notes.text;
  draft.due = draft.due.value_or(now + saving_delay);
}

std::vector<action::TakeNotes> UnsavedNotes::take_due(Time now) {
  std::vector<action::TakeNotes> due;
  for (auto& [id, draft] : drafts_) {
    if (now < draft.due.value_or(Time::max())) continue;
    draft.due.reset();
    if (character_count(draft.text) > max_text_characters) continue;  // The panel says that these wait.
    due.push_back({.participant = id, .text = draft.text, .before = draft.sent.value_or(draft.before)});
    draft.sent = draft.text;
  }
  return due;
}

void UnsavedNotes::send_again() {
  for (auto& [id, draft] : drafts_) {
    draft.due = Time::min();
    draft.sent.reset();
  }
}

void UnsavedNotes::stored(const action::TakeNotes& notes) {
  const auto found = drafts_.find(notes.participant);
  if (found == drafts_.end()) return;
  Draft& draft = found->second;
  draft.before = notes.text;
  if (draft.text == notes.text && draft.sent.value_or(notes.text) == notes.text) drafts_.erase(found);
}

void UnsavedNotes::refused(const action::TakeNotes& notes) {
  if (const auto found = drafts_.find(notes.participant); found != drafts_.end()) found->second.sent.reset();
}

std::string UnsavedNotes::keepsake(std::string_view key) const {
  std::string lines{key};
  for (const auto& [id, draft] : drafts_) {
    lines += '\n' +
             tandem::encode(Command{action::TakeNotes{.participant = id, .text = draft.text, .before = draft.before}});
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
    if (notes != nullptr) drafts_[notes->participant] = {.text = notes->text, .before = notes->before.value_or("")};
  }
}

}  // namespace tandem::console
