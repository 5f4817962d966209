#include "harness/ui/widgets/controls.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <tuple>
#include <utility>

#include "harness/ui/widgets/icons.hpp"
#include "harness/ui/widgets/probe.hpp"

namespace tandem::ui {
namespace {

int& latest_claim() {
  static int frame = -2;
  return frame;
}

bool& animation_requested() {
  static bool requested = false;
  return requested;
}

/// Removes from the text as much as fits on one line, and returns that.
std::string_view take_line(std::string_view& words, float width) {
  const std::string_view paragraph = words.substr(0, words.find('\n'));
  const char* end =
      ImGui::GetFont()->CalcWordWrapPositionA(1, paragraph.data(), paragraph.data() + paragraph.size(), width);
  const std::string_view line = words.substr(0, static_cast<std::size_t>(end - words.data()));
  words.remove_prefix(line.size());
  if (line.empty() || words.starts_with(' ') || words.starts_with('\n')) words.remove_prefix(1);
  return line;
}

}  // namespace

void text(std::string_view words, ImU32 ink) {
  const WithColour coloured{ImGuiCol_Text, ink};
  ImGui::TextUnformatted(words.data(), words.data() + words.size());
}

void dim_text(std::string_view words) { text(words, colour::dim); }

void wrapped_text(std::string_view words, ImU32 ink) {
  ImGui::PushTextWrapPos(0);
  text(words, ink);
  ImGui::PopTextWrapPos();
}

void centred_text(std::string_view words, ImU32 ink) {
  const float width = ImGui::GetContentRegionAvail().x;
  ImGui::BeginGroup();
  {
    const WithStyle lines{ImGuiStyleVar_ItemSpacing, {0, ImGui::GetFontSize() / 6}};
    while (!words.empty()) {
      const std::string_view line = take_line(words, width);
      const float spare = width - ImGui::CalcTextSize(line.data(), line.data() + line.size()).x;
      ImGui::SetCursorPosX(ImGui::GetCursorPosX() + std::max(0.0F, spare / 2));
      text(line, ink);
    }
  }
  ImGui::EndGroup();
}

void tooltip(std::string_view words) {
  if (!ImGui::IsItemHovered(ImGuiHoveredFlags_ForTooltip)) {
    if (ImGui::IsItemHovered(ImGuiHoveredFlags_AllowWhenDisabled)) keep_animating();  // Frames count the delay.
    return;
  }
  const WithStyle opaque{ImGuiStyleVar_Alpha, 1};
  const WithStyle padding{ImGuiStyleVar_WindowPadding, {em(0.6F), em(0.4F)}};
  if (!ImGui::BeginTooltip()) return;
  {
    const WithFont regular{Face::regular};
    ImGui::PushTextWrapPos(em(22));
    text(words);
    ImGui::PopTextWrapPos();
  }
  ImGui::EndTooltip();
}

void help_marker(std::string_view words) {
  dim_text(icon::help);
  tooltip(words);
}

bool primary_button(const std::string& label, ImVec2 size) {
  const WithFont bold{Face::bold};
  const WithStyle borderless{ImGuiStyleVar_FrameBorderSize, 0};
  const WithColour ink{ImGuiCol_Text, colour::white};
  const WithColour fill{ImGuiCol_Button, colour::primary};
  const WithColour hovered{ImGuiCol_ButtonHovered, colour::primary_hovered};
  const bool pressed = ImGui::Button(label.c_str(), size);
  probe::item(label);
  return pressed;
}

bool icon_button(const char* icon, const std::string& name, bool enabled) {
  ImGui::BeginDisabled(!enabled);
  bool pressed = false;
  {
    const ImVec2 square{ImGui::GetFrameHeight(), ImGui::GetFrameHeight()};
    const WithStyle unpadded{ImGuiStyleVar_FramePadding, {0, ImGui::GetStyle().FramePadding.y}};
    pressed = ImGui::Button(fmt::format("{}##{}", icon, name).c_str(), square);
  }
  ImGui::EndDisabled();
  probe::item(name);
  tooltip(std::string_view{name}.substr(0, name.find("##")));
  return pressed;
}

bool action(const char* icon, const std::string& name, std::string_view help, bool enabled) {
  ImGui::BeginDisabled(!enabled);
  const bool pressed = ImGui::Button(fmt::format("{}  {}", icon, name).c_str());
  ImGui::EndDisabled();
  probe::item(name);
  tooltip(help);
  return pressed;
}

void tag(ImVec2 at, ImVec2 pivot, std::string_view words, ImU32 fill) {
  const WithFont small{Face::small};
  const ImVec2 padding{4, 1};
  const ImVec2 size = ImGui::CalcTextSize(words.data(), words.data() + words.size()) + padding * 2;
  const ImVec2 corner{std::round(at.x - (size.x * pivot.x)), std::round(at.y - (size.y * pivot.y))};
  ImDrawList& list = *ImGui::GetWindowDrawList();
  list.AddRectFilled(corner, corner + size, fill, 4);
  list.AddText(corner + padding, colour::canvas, words.data(), words.data() + words.size());
}

bool icon_row(const std::string& name, const RowLook& look, bool selected, float width) {
  const ImVec2 at = ImGui::GetCursorScreenPos();
  const bool pressed = ImGui::Selectable(("##" + name).c_str(), selected, 0, {width, 0});
  probe::item(name);
  ImDrawList& list = *ImGui::GetWindowDrawList();
  list.AddText({at.x + em(0.5F) - (ImGui::CalcTextSize(look.icon).x / 2), at.y}, look.ink, look.icon);
  list.AddText({at.x + em(1.3F), at.y}, ImGui::GetColorU32(colour::text), look.words.data(),
               look.words.data() + look.words.size());
  if (ImGui::GetDragDropPayload() == nullptr && !look.help.empty()) tooltip(look.help);
  return pressed;
}

void offer_for_dragging(const char* kind, std::string_view text) {
  if (!ImGui::BeginDragDropSource(ImGuiDragDropFlags_SourceNoPreviewTooltip)) return;
  ImGui::SetDragDropPayload(kind, text.data(), text.size());
  ImGui::SetMouseCursor(ImGuiMouseCursor_Hand);
  ImGui::EndDragDropSource();
}

std::optional<Dragged> dragged_over(const char* kind) {
  if (!ImGui::BeginDragDropTarget()) return std::nullopt;
  std::optional<Dragged> dragged;
  if (const ImGuiPayload* payload = ImGui::AcceptDragDropPayload(kind, ImGuiDragDropFlags_AcceptPeekOnly)) {
    dragged = {.text = {static_cast<const char*>(payload->Data), static_cast<std::size_t>(payload->DataSize)},
               .dropped = payload->IsDelivery()};
  }
  ImGui::EndDragDropTarget();
  return dragged;
}

std::string clock_text(Duration duration) {
  const std::chrono::hh_mm_ss time{std::max(duration, Duration{})};
  const auto [hours, minutes, seconds] =
      std::tuple{time.hours().count(), time.minutes().count(), time.seconds().count()};
  return hours > 0 ? fmt::format("{}:{:02}:{:02}", hours, minutes, seconds) : fmt::format("{}:{:02}", minutes, seconds);
}

std::string countdown_text(Duration left) { return clock_text(std::chrono::ceil<std::chrono::seconds>(left)); }

void begin_full_window(const char* name, ImGuiWindowFlags flags) {
  ImGui::SetNextWindowPos(ImGui::GetMainViewport()->WorkPos);
  ImGui::SetNextWindowSize(ImGui::GetMainViewport()->WorkSize);
  const WithStyle square{ImGuiStyleVar_WindowRounding, 0};
  const WithStyle borderless{ImGuiStyleVar_WindowBorderSize, 0};
  const WithStyle unpadded{ImGuiStyleVar_WindowPadding, {0, 0}};
  ImGui::Begin(name, nullptr,
               flags | ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoMove | ImGuiWindowFlags_NoScrollWithMouse |
                   ImGuiWindowFlags_NoBringToFrontOnFocus);
}

void claim_keyboard() { latest_claim() = ImGui::GetFrameCount(); }

bool keyboard_claimed() { return ImGui::GetFrameCount() - latest_claim() <= 1; }

void keep_animating() { animation_requested() = true; }

bool take_animation_request() { return std::exchange(animation_requested(), false); }

}  // namespace tandem::ui
