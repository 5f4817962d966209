#pragma once

#include <optional>
#include <utility>
#include <vector>

#include "harness/client/team/chat_text.hpp"
#include "harness/editors/common/panel.hpp"

namespace tandem::ui {

/// The chat's messages, wrapped once into rows of which only the visible ones are drawn.
class ChatLog {
 public:
  /// Returns what the link names, if one was clicked.
  std::optional<EntityId> draw(const Editor& editor, float height);
  /// Goes to the end, and stays there as messages come.
  void follow() { following_ = true; }

 private:
  /// A message's heading, or a line of its text by offsets in bytes.
  struct Row {
    std::size_t message = 0;
    bool heading = false;
    std::size_t begin = 0;
    std::size_t end = 0;
  };

  void wrap(const std::vector<ChatMessage>& messages, float width);
  std::optional<EntityId> draw_line(const Editor& editor, const Row& row) const;

  std::vector<LinkedText> texts_;
  std::vector<Row> rows_;
  std::pair<float, int> wrapped_for_;  ///< The width, and the font's number of glyphs.
  float scroll_ = 0;
  bool following_ = true;
};

}  // namespace tandem::ui
