#pragma once

// What every panel of the editor shares.

#include <imgui.h>

#include <iterator>
#include <string>
#include <utility>
#include <vector>

#include "harness/client/editor/editor.hpp"

namespace tandem::ui {

using EditorIntents = std::vector<EditorIntent>;

template <typename To, typename From>
void append(std::vector<To>& intents, std::vector<From> more) {
  intents.insert(intents.end(), std::make_move_iterator(more.begin()), std::make_move_iterator(more.end()));
}

/// A copy of one of the editor's drafts, for a field to edit.
class DraftText {
 public:
  DraftText(const Editor& editor, std::string field)
      : text{editor.draft(field)}, field_{std::move(field)}, before_{text} {}

  /// Asks the editor to keep it, if it has changed.
  EditorIntents keep() const {
    return text == before_ ? EditorIntents{} : EditorIntents{intent::KeepDraft{field_, text}};
  }

  std::string text;

 private:
  std::string field_;
  std::string before_;
};

/// Tells the log of a search, if its text has changed in this frame.
inline EditorIntents report_search(const char* place, const std::string& before, const std::string& now) {
  if (before == now) return {};
  return {intent::Report{telemetry::Searched{.place = place, .text = now}}};
}

}  // namespace tandem::ui
