#include "harness/editors/common/chat/chat.hpp"

#include <fmt/format.h>
#include <imgui_internal.h>

#include <algorithm>
#include <utility>

#include "harness/editors/common/craft_editor.hpp"
#include "harness/ui/widgets/controls.hpp"
#include "harness/ui/widgets/icons.hpp"
#include "harness/ui/widgets/probe.hpp"
#include "harness/ui/widgets/text.hpp"
#include "support/text.hpp"
#include "tasks/document/wording.hpp"

namespace tandem::ui {
namespace {

constexpr double toast_lifetime_s = 8;

bool too_long(const std::string& draft) { return character_count(draft) > max_text_characters; }

}  // namespace

EditorIntents Chat::draw(const Editor& editor) {
  read_ = editor.desk.chat().size();
  DraftText draft{editor, "chat"};
  const ImVec2 room = ImGui::GetContentRegionAvail();
  const float spacing = ImGui::GetStyle().ItemSpacing.y;
  const std::string note = too_long(draft.text)
                               ? fmt::format("A message can have {} characters. Shorten this one.", max_text_characters)
                               : note_;
  const float note_height = note.empty() ? 0 : ImGui::CalcTextSize(note.c_str(), nullptr, false, room.x).y + spacing;
  const float field_height = std::max(ImGui::GetFrameHeight(), std::min(field_height_, room.y / 2));

  EditorIntents intents;
  const std::optional<EntityId> clicked =
      log_.draw(editor, std::max(1.0F, room.y - field_height - note_height - spacing));
  if (!note.empty()) wrapped_text(note, colour::warning);
  probe::value("Chat note", note);
  if (clicked) {
    const bool here = editor.document().living(*clicked);
    note_ = here ? "" : editor.worded("That {part} is not in your {work}.");
    if (here) intents.emplace_back(intent::Reveal{*clicked});
  }
  if (std::string sent = draw_field(editor, draft.text, field_height); !sent.empty()) {
    intents.emplace_back(intent::SendChat{std::move(sent)});
    log_.follow();
  }
  append(intents, draft.keep());
  return intents;
}

/// Returns a message to send, or nothing.
std::string Chat::draw_field(const Editor& editor, std::string& draft, float height) {
  const float gap = em(0.25F);
  const float button = ImGui::GetFrameHeight();
  const float top = ImGui::GetCursorPosY();
  std::string sent;
  if (ImGui::BeginChild("Draft", {-2 * (button + gap), height}, 0, ImGuiWindowFlags_NoScrollbar)) {
    const ImVec2 hint = ImGui::GetCursorScreenPos() + ImGui::GetStyle().FramePadding;
    sent = field_.draw_message("##Chat message", draft, !too_long(draft));
    probe::item("##Chat message");
    field_height_ = ImGui::GetItemRectSize().y;
    if (ImGui::IsItemActivated()) note_.clear();
    if (draft.empty()) ImGui::GetWindowDrawList()->AddText(hint, colour::dim, "Write a message");
  }
  ImGui::EndChild();
  probe::value("Chat draft", draft);

  const bool linkable = editor.selection.size() == 1 &&
                        editor.selection.contains(editor_for(editor.head()).linked(editor.selection.begin()->key()));
  const auto next_button = [&] {
    ImGui::SameLine(0, gap);
    ImGui::SetCursorPosY(top + height - button);
  };
  next_button();
  if (icon_button(icon::link, editor.worded("Link to the selected {part}"), linkable))
    field_.insert(draft, link_to(editor.document(), *editor.selection.begin()) + " ");
  next_button();
  if (icon_button(icon::send, "Send (Enter)", !draft.empty() && !too_long(draft))) sent = std::exchange(draft, {});
  return sent;
}

bool Chat::draw_toast(const Editor& editor) {
  const auto& messages = editor.desk.chat();
  if (std::exchange(announced_, messages.size()) != messages.size()) announced_at_s_ = ImGui::GetTime();
  if (unread(editor) == 0 || ImGui::GetTime() - announced_at_s_ > toast_lifetime_s) return false;

  const ChatMessage& latest = messages.back();
  const ImU32 ink = colour::seat(latest.stamp.author);
  const std::string words = excerpt(with_links(latest.text).text);
  const WithColour fill{ImGuiCol_WindowBg, colour::raised};
  const WithColour edge{ImGuiCol_Border, ink};
  ImGui::SetNextWindowPos(ImGui::GetIO().DisplaySize - ImVec2{em(), em(2.5F)}, ImGuiCond_Always, {1, 1});
  ImGui::SetNextWindowSize({em(17), 0});
  ImGui::Begin("Toast", nullptr,
               ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoMove | ImGuiWindowFlags_NoFocusOnAppearing |
                   ImGuiWindowFlags_NoNav);
  ImGui::BringWindowToDisplayFront(ImGui::GetCurrentWindow());
  text(fmt::format("{}  {}", icon::comments, editor.name_of(latest.stamp.author)), ink);
  wrapped_text(words);
  probe::item("Chat toast");
  probe::value("Chat toast", words);
  dim_text("Click to open the chat");
  const bool hovered = ImGui::IsWindowHovered();
  if (hovered) ImGui::SetMouseCursor(ImGuiMouseCursor_Hand);
  ImGui::End();
  return hovered && ImGui::IsMouseClicked(ImGuiMouseButton_Left);
}

}  // namespace tandem::ui
