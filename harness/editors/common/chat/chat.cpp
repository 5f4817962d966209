#include "harness/editors/common/chat/chat.hpp"

#include <fmt/format.h>
#include <imgui_internal.h>

#include <algorithm>
#include <utility>

#include "harness/ui/widgets/controls.hpp"
#include "harness/ui/widgets/icons.hpp"
#include "harness/ui/widgets/inlay.hpp"
#include "harness/ui/widgets/probe.hpp"
#include "harness/ui/widgets/text.hpp"
#include "support/translation.hpp"
#include "tasks/document/wording.hpp"

namespace tandem::ui {
namespace {

constexpr double toast_lifetime_s = 8;

}  // namespace

EditorIntents Chat::draw(const Editor& editor) {
  read_ = editor.desk.chat().size();
  if (inlay::take("chat")) return {};
  DraftText draft{editor, chat_draft};
  const ImVec2 room = ImGui::GetContentRegionAvail();
  const float spacing = ImGui::GetStyle().ItemSpacing.y;
  const std::string problem = message_problem(draft.text);
  const std::string note = problem.empty() ? note_ : problem;
  const float note_height = note.empty() ? 0 : ImGui::CalcTextSize(note.c_str(), nullptr, false, room.x).y + spacing;
  const float field_height = std::max(ImGui::GetFrameHeight(), std::min(field_height_, room.y / 2));

  EditorIntents intents;
  const std::optional<EntityId> clicked =
      log_.draw(editor, std::max(1.0F, room.y - field_height - note_height - spacing));
  if (!note.empty()) wrapped_text(note, colour::warning);
  probe::value("Chat note", note);
  if (clicked) {
    const Result<EditorIntent> followed = follow_link(editor, *clicked);
    note_ = followed ? "" : followed.refusal().what();
    if (followed) intents.push_back(*followed);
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
    sent = field_.draw_message("##Chat message", draft, message_problem(draft).empty());
    probe::item("##Chat message");
    field_height_ = ImGui::GetItemRectSize().y;
    if (ImGui::IsItemActivated()) note_.clear();
    if (draft.empty()) ImGui::GetWindowDrawList()->AddText(hint, colour::dim, tr("Write a message"));
  }
  ImGui::EndChild();
  probe::value("Chat draft", draft);

  const std::string link = link_to_selection(editor);
  const auto next_button = [&] {
    ImGui::SameLine(0, gap);
    ImGui::SetCursorPosY(top + height - button);
  };
  next_button();
  if (icon_button(icon::link, editor.worded(translatable("Link to the selected {part}")), !link.empty()))
    field_.insert(draft, link);
  next_button();
  if (icon_button(icon::send, tr("Send (Enter)"), may_send(draft))) sent = std::exchange(draft, {});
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
  dim_text(tr("Click to open the chat"));
  const bool hovered = ImGui::IsWindowHovered();
  if (hovered) ImGui::SetMouseCursor(ImGuiMouseCursor_Hand);
  ImGui::End();
  return hovered && ImGui::IsMouseClicked(ImGuiMouseButton_Left);
}

}  // namespace tandem::ui
