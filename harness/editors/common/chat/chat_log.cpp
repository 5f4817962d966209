#include "harness/editors/common/chat/chat_log.hpp"

#include <fmt/chrono.h>

#include <algorithm>
#include <cmath>

#include "harness/ui/widgets/probe.hpp"
#include "harness/ui/widgets/text.hpp"
#include "support/translation.hpp"
#include "tasks/document/wording.hpp"

namespace tandem::ui {
namespace {

float chat_row_height() { return std::round(em(1.25F)); }

void draw_heading(const Editor& editor, const Stamp& stamp) {
  const WithFont small{Face::small};
  const ImVec2 at = ImGui::GetCursorScreenPos() + ImVec2{0, chat_row_height() - ImGui::GetFontSize() - 1};
  const std::string name = editor.name_of(stamp.author) + "  ";
  const std::string time = fmt::format("{:%H:%M}", fmt::localtime(std::chrono::system_clock::to_time_t(stamp.time)));
  ImDrawList& list = *ImGui::GetWindowDrawList();
  list.AddText(at, colour::seat(stamp.author), name.c_str());
  list.AddText(at + ImVec2{ImGui::CalcTextSize(name.c_str()).x, 0}, colour::dim, time.c_str());
}

/// Returns whether it was clicked.
bool draw_link(const Document& document, const EntityId& node, std::string_view words) {
  const bool here = document.living(node);
  const ImU32 ink = here ? colour::accent : colour::dim;
  text(words, ink);
  const ImVec2 end = ImGui::GetItemRectMax();
  ImGui::GetWindowDrawList()->AddLine({ImGui::GetItemRectMin().x, end.y}, end, ink);
  if (probe::enabled()) probe::item("Link " + node.text);
  if (!ImGui::IsItemHovered()) return false;
  ImGui::SetMouseCursor(ImGuiMouseCursor_Hand);
  tooltip(here ? tr("Show {}", label(document, node)) : craft_of(document).worded(translatable("Not in your {work}")));
  return ImGui::IsItemClicked();
}

}  // namespace

std::optional<EntityId> ChatLog::draw(const Editor& editor, float height) {
  const auto& messages = editor.desk.chat();
  wrap(messages, ImGui::GetContentRegionAvail().x - ImGui::GetStyle().ScrollbarSize - 2);
  for (std::size_t index = 0; probe::enabled() && index < messages.size(); ++index)
    probe::value(fmt::format("Chat {}", index + 1), messages[index].text);

  std::optional<EntityId> clicked;
  if (ImGui::BeginChild("Messages", {0, height})) {
    if (messages.empty()) wrapped_text(no_messages_yet(), colour::dim);
    const WithStyle close{ImGuiStyleVar_ItemSpacing, {0, 0}};
    ImGuiListClipper clipper;
    clipper.Begin(static_cast<int>(rows_.size()), chat_row_height());
    while (clipper.Step()) {
      for (int index = clipper.DisplayStart; index < clipper.DisplayEnd; ++index) {
        const Row& row = rows_[static_cast<std::size_t>(index)];
        if (row.heading) {
          draw_heading(editor, messages[row.message].stamp);
        } else if (auto node = draw_line(editor, row)) {
          clicked = std::move(node);
        }
        ImGui::Dummy({0, chat_row_height()});
      }
    }
    const float scroll = ImGui::GetScrollY();
    if (scroll < std::exchange(scroll_, scroll)) following_ = false;
    if (scroll >= ImGui::GetScrollMaxY() - 1) following_ = true;
    if (following_) ImGui::SetScrollY(static_cast<float>(rows_.size()) * chat_row_height());
  }
  ImGui::EndChild();
  return clicked;
}

void ChatLog::wrap(const std::vector<ChatMessage>& messages, float width) {
  const std::pair wanted{std::max(width, em(2)), ImGui::GetFont()->Glyphs.Size};
  if (std::exchange(wrapped_for_, wanted) != wanted || messages.size() < texts_.size()) {
    texts_.clear();
    rows_.clear();
  }
  for (std::size_t message = texts_.size(); message < messages.size(); ++message) {
    const std::string& words = texts_.emplace_back(with_links(messages[message].text)).text;
    rows_.push_back({.message = message, .heading = true});
    for (const auto& [begin, end] : wrapped_lines(words, wanted.first)) {
      if (begin < words.size()) rows_.push_back({.message = message, .begin = begin, .end = end});
    }
  }
}

std::optional<EntityId> ChatLog::draw_line(const Editor& editor, const Row& row) const {
  const LinkedText& message = texts_[row.message];
  std::size_t drawn = row.begin;
  const auto take_until = [&](std::size_t offset) {
    const std::size_t from = std::exchange(drawn, std::clamp(offset, drawn, row.end));
    return std::string_view{message.text}.substr(from, drawn - from);
  };
  std::optional<EntityId> clicked;
  for (const ChatLink& link : message.links) {
    if (link.end <= row.begin || link.begin >= row.end) continue;
    text(take_until(link.begin));
    ImGui::SameLine();
    const EntityId linked = linked_part(editor, link.key);
    if (draw_link(editor.document(), linked, take_until(link.end))) clicked = linked;
    ImGui::SameLine();
  }
  text(take_until(row.end));
  ImGui::SameLine();
  return clicked;
}

}  // namespace tandem::ui
