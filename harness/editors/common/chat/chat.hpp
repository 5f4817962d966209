#pragma once

#include <string>

#include "harness/editors/common/chat/chat_log.hpp"
#include "harness/ui/widgets/text_area.hpp"

namespace tandem::ui {

/// The team's messages, over the field in which one is typed.
class Chat {
 public:
  EditorIntents draw(const Editor& editor);

  /// Partners' messages that have come since the chat was last on show.
  std::size_t unread(const Editor& editor) const { return messages_from_partners(editor.desk, read_); }
  /// Shows the latest of them for a while. Returns whether it was clicked.
  bool draw_toast(const Editor& editor);

 private:
  std::string draw_field(const Editor& editor, std::string& draft, float height);

  ChatLog log_;
  TextArea field_;
  std::string note_;  ///< Why the last click on a link led nowhere.
  float field_height_ = 0;
  std::size_t read_ = 0;
  std::size_t announced_ = 0;
  double announced_at_s_ = 0;
};

}  // namespace tandem::ui
