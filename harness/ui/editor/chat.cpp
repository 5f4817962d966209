#include "harness/ui/editor/chat.hpp"

#include <fmt/chrono.h>
#include <imgui_stdlib.h>

#include <algorithm>
#include <utility>

#include "harness/ui/widgets/controls.hpp"
#include "harness/ui/widgets/icons.hpp"
#include "harness/ui/widgets/probe.hpp"
#include "support/text.hpp"

namespace tandem::ui {
namespace {

void draw_message(const Editor& editor, const ChatMessage& message) {
  {
    const WithFont small{Face::small};
    const WithStyle close{ImGuiStyleVar_ItemSpacing, {em(0.4F), 1}};
    text(editor.name_of(message.stamp.author), colour::seat(message.stamp.author));
    ImGui::SameLine();
    dim_text(fmt::format("{:%H:%M}", fmt::localtime(std::chrono::system_clock::to_time_t(message.stamp.time))));
  }
  wrapped_text(message.text);
}

void draw_messages(const Editor& editor, bool sent) {
  const auto& messages = editor.desk.chat();
  if (messages.empty()) wrapped_text("No messages yet. Say hello, and agree who builds what.", colour::dim);
  for (std::size_t index = 0; index < messages.size(); ++index) {
    draw_message(editor, messages[index]);
    if (probe::enabled()) probe::value(fmt::format("Chat {}", index + 1), messages[index].text);
  }
  const bool following = sent || ImGui::GetScrollY() >= ImGui::GetScrollMaxY() - 1;
  if (following) ImGui::SetScrollHereY(1);
}

}  // namespace

EditorIntents draw_chat(const Editor& editor, std::string& draft) {
  const ImVec2 top = ImGui::GetCursorPos();
  const bool too_long = character_count(draft) > max_text_characters;
  const float log_height = std::max(1.0F, ImGui::GetContentRegionAvail().y - ImGui::GetFrameHeightWithSpacing());

  ImGui::SetCursorPosY(top.y + log_height + ImGui::GetStyle().ItemSpacing.y);
  ImGui::SetNextItemWidth(-ImGui::GetFrameHeight() - em(0.25F));
  bool sent =
      ImGui::InputTextWithHint("##Chat message", "Write a message", &draft, ImGuiInputTextFlags_EnterReturnsTrue);
  if (sent) ImGui::SetKeyboardFocusHere(-1);
  ImGui::SameLine(0, em(0.25F));
  sent |= icon_button(icon::send, "Send (Enter)", !draft.empty() && !too_long);
  sent &= !too_long;

  ImGui::SetCursorPos(top);
  if (ImGui::BeginChild("Messages", {0, log_height})) {
    if (too_long) {
      wrapped_text(fmt::format("A message can have {} characters. Shorten this one.", max_text_characters),
                   colour::danger);
    } else {
      draw_messages(editor, sent);
    }
  }
  ImGui::EndChild();
  return sent ? EditorIntents{intent::SendChat{std::exchange(draft, {})}} : EditorIntents{};
}

}  // namespace tandem::ui
