#include "harness/ui/widgets/text_area.hpp"

#include <imgui_internal.h>
#include <imgui_stdlib.h>

#include <algorithm>
#include <cmath>
#include <optional>
#include <utility>

#include "harness/ui/widgets/keyboard.hpp"
#include "harness/ui/widgets/theme.hpp"

namespace tandem::ui {
namespace {

float width_of(std::string_view text) { return ImGui::CalcTextSize(text.data(), text.data() + text.size()).x; }

/// `SetKeyboardFocusHere` does not reach into a child window that lacks the focus.
void activate_field(const char* label) {
  ImGuiContext& context = *ImGui::GetCurrentContext();
  context.NavActivateId = ImGui::GetID(label);
  context.NavActivateFlags = ImGuiActivateFlags_PreferInput;
}

}  // namespace

float TextArea::line_height() { return std::round(ImGui::GetFontSize() * 1.25F); }

bool TextArea::draw(const char* label, std::string& text, std::size_t least_lines) {
  const ImGuiStyle& style = ImGui::GetStyle();
  const ImVec2 corner = ImGui::GetCursorScreenPos();
  origin_ = corner + style.FramePadding;
  width_ = ImGui::GetContentRegionAvail().x - (2 * style.FramePadding.x);
  wrap(text);
  const auto rows = static_cast<float>(std::max(lines_.size(), least_lines));
  const ImVec2 size = ImVec2{width_, ((rows - 1) * line_height()) + ImGui::GetFontSize()} + (style.FramePadding * 2);
  ImGui::RenderFrame(corner, corner + size, colour::canvas, true, style.FrameRounding);

  const std::size_t caret_before = caret_;
  bool edited = false;
  {
    const WithColour no_text{ImGuiCol_Text, 0};
    const WithColour no_selection{ImGuiCol_TextSelectedBg, 0};
    const WithColour no_frame{ImGuiCol_FrameBg, 0};
    const auto callback = [](ImGuiInputTextCallbackData* field) {
      return static_cast<TextArea*>(field->UserData)->respond(*field);
    };
    if (returning_) activate_field(label);
    keep_text_on_escape(label);
    edited = ImGui::InputTextMultiline(label, &text, size,
                                       ImGuiInputTextFlags_CallbackAlways | ImGuiInputTextFlags_CallbackCharFilter |
                                           ImGuiInputTextFlags_NoHorizontalScroll,
                                       callback, this);
  }
  if (edited) wrap(text);
  paint(text, ImGui::IsItemActive());
  if (caret_ != caret_before) {
    const ImVec2 caret = position_of(text, std::min(caret_, text.size()));
    ImGui::ScrollToRect(ImGui::GetCurrentWindow(), {caret, caret + ImVec2{0, ImGui::GetFontSize()}});
  }
  return edited;
}

std::string TextArea::draw_message(const char* label, std::string& text, bool may_send) {
  entered_ = !ImGui::GetIO().KeyShift && enter_pressed();
  may_send_ = may_send;
  draw(label, text, 1);
  return std::exchange(sent_, {});
}

void TextArea::insert(std::string& text, std::string_view words) {
  caret_ = std::min(caret_, text.size());
  text.insert(caret_, words);
  caret_ += words.size();
  returning_ = true;
}

/// Returns 1 to refuse a character.
int TextArea::respond(ImGuiInputTextCallbackData& field) {
  if (field.EventFlag == ImGuiInputTextFlags_CallbackCharFilter) return entered_ && field.EventChar == '\n' ? 1 : 0;
  if (std::exchange(returning_, false))
    field.CursorPos = field.SelectionStart = field.SelectionEnd = static_cast<int>(caret_);
  if (entered_ && may_send_) {
    sent_ = field.Buf;
    field.DeleteChars(0, field.BufTextLen);
  }
  steer(field);
  return 0;
}

std::size_t TextArea::line_of(std::size_t offset) const {
  return static_cast<std::size_t>(std::ranges::upper_bound(lines_, offset, {}, &TextLine::begin) - lines_.begin()) - 1;
}

ImVec2 TextArea::position_of(std::string_view text, std::size_t offset) const {
  const std::size_t row = line_of(offset);
  const std::size_t begin = lines_[row].begin;
  return origin_ + ImVec2{std::min(width_of(text.substr(begin, offset - begin)), width_),
                          static_cast<float>(row) * line_height()};
}

std::size_t TextArea::offset_at(std::string_view text, ImVec2 position) const {
  const float row = std::clamp((position.y - origin_.y) / line_height(), 0.0F, static_cast<float>(lines_.size() - 1));
  const TextLine& line = lines_[static_cast<std::size_t>(row)];
  const char* reached = nullptr;
  const float size = ImGui::GetFontSize();
  const float half_a_letter = size / 4;
  ImGui::GetFont()->CalcTextSizeA(size, position.x - origin_.x + half_a_letter, 0, text.data() + line.begin,
                                  text.data() + line.end, &reached);
  return static_cast<std::size_t>(reached - text.data());
}

/// Redoes, by the wrapped lines, each move of the caret that ImGui has just made by its own.
void TextArea::steer(ImGuiInputTextCallbackData& field) {
  const std::string_view text{field.Buf, static_cast<std::size_t>(field.BufTextLen)};
  wrap(text);
  const ImGuiIO& io = ImGui::GetIO();
  const ImVec2 caret = position_of(text, std::min(caret_, text.size()));
  std::optional<ImVec2> target;
  if (ImGui::IsKeyPressed(ImGuiKey_UpArrow)) target = caret - ImVec2{0, line_height() / 2};
  if (ImGui::IsKeyPressed(ImGuiKey_DownArrow)) target = caret + ImVec2{0, line_height() * 1.5F};
  if (ImGui::IsKeyPressed(ImGuiKey_Home) && !io.KeyCtrl) target = {origin_.x - em(), caret.y + 1};
  if (ImGui::IsKeyPressed(ImGuiKey_End) && !io.KeyCtrl) target = {origin_.x + width_ + em(), caret.y + 1};
  const bool pointing = ImGui::IsMouseDown(ImGuiMouseButton_Left);
  if (pointing) target = io.MousePos;

  if (!target) {
    caret_ = static_cast<std::size_t>(field.CursorPos);
    anchor_ =
        field.HasSelection() ? static_cast<std::size_t>(field.SelectionStart + field.SelectionEnd) - caret_ : caret_;
    return;
  }
  caret_ = offset_at(text, *target);
  const bool extending = io.KeyShift || (pointing && !ImGui::IsMouseClicked(ImGuiMouseButton_Left));
  anchor_ = extending ? std::min(anchor_, text.size()) : caret_;
  if (pointing && io.MouseClickedLastCount[ImGuiMouseButton_Left] > 1) {
    anchor_ = text.substr(0, caret_).find_last_of(" \n") + 1;
    caret_ = std::min(text.find_first_of(" \n", caret_), text.size());
  }
  field.SelectionStart = static_cast<int>(anchor_);
  field.CursorPos = field.SelectionEnd = static_cast<int>(caret_);
}

void TextArea::paint(std::string_view text, bool active) const {
  ImDrawList& list = *ImGui::GetWindowDrawList();
  const ImVec2 down{0, ImGui::GetFontSize()};
  for (const TextLine& line : lines_) {
    const ImVec2 start = position_of(text, line.begin);
    const auto across = [&](std::size_t offset) {
      return ImVec2{width_of(text.substr(line.begin, std::clamp(offset, line.begin, line.end) - line.begin)), 0};
    };
    if (active && anchor_ != caret_) {
      list.AddRectFilled(start + across(std::min(anchor_, caret_)), start + across(std::max(anchor_, caret_)) + down,
                         ImGui::GetColorU32(ImGuiCol_TextSelectedBg));
    }
    list.AddText(start, colour::text, text.data() + line.begin, text.data() + line.end);
  }
  if (!active) return;
  const ImVec2 caret = position_of(text, std::min(caret_, text.size()));
  list.AddLine(caret, caret + down, colour::text);
  ImGui::GetCurrentContext()->PlatformImeData.InputPos = caret;
}

}  // namespace tandem::ui
