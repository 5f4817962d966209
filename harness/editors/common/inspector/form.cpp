#include "harness/editors/common/inspector/form.hpp"

#include <fmt/format.h>
#include <imgui_internal.h>
#include <imgui_stdlib.h>

#include <algorithm>
#include <cfloat>
#include <cmath>
#include <sstream>
#include <utility>

#include "harness/ui/widgets/icons.hpp"
#include "harness/ui/widgets/probe.hpp"
#include "harness/ui/widgets/text.hpp"
#include "support/translation.hpp"

namespace tandem::ui {
namespace {

/// The number may be followed by the range's unit.
std::optional<double> number_in(const std::string& typed, const NumberRange& range) {
  std::istringstream words{typed.ends_with(range.unit) ? typed.substr(0, typed.size() - range.unit.size()) : typed};
  double number = 0;
  std::string rest;
  if (!(words >> number) || words >> rest) return std::nullopt;
  if (number < range.min || number > range.max || (range.whole && number != std::floor(number))) return std::nullopt;
  return number;
}

std::string number_rule(const NumberRange& range) {
  return range.whole ? tr("Not changed. Type a whole number from {} to {}.", range.min, range.max)
                     : tr("Not changed. Type a number from {} to {}, with a point for decimals.", range.min, range.max);
}

}  // namespace

void Form::text(const std::string& label, const std::string& value, const Setter<std::string>& set, const char* hint) {
  const ImGuiID field = ImGui::GetID(label.c_str());
  const auto drafting = [&] { return draft_ && draft_->field == field; };
  std::string typed = drafting() ? draft_->text : value;
  if (field == wanted_) request_.pursue(label.c_str());
  if (!ImGui::InputTextWithHint(label.c_str(), hint, &typed, ImGuiInputTextFlags_AutoSelectAll)) return;
  if (!drafting()) commit();
  draft_ = {.field = field, .text = std::move(typed), .set = set};
}

void Form::focus(const std::string& label) {
  wanted_ = ImGui::GetID(label.c_str());
  request_.make();
}

void Form::set_on_leaving(const std::string& typed, const Setter<std::string>& set) {
  const ImGuiID field = ImGui::GetItemID();
  const bool drafting = draft_ && draft_->field == field;
  if (!drafting && !ImGui::IsItemActive()) return;
  if (!drafting) commit();
  draft_ = {.field = field, .text = typed, .set = set};
  if (ImGui::IsKeyPressed(ImGuiKey_Escape)) draft_.reset();
}

void Form::number(const std::string& label, std::optional<double> value, const NumberRange& range,
                  const Setter<double>& set) {
  const ImGuiID field = ImGui::GetID(label.c_str());
  const bool with_handle = draggable_ && value;
  if (dragged_ && dragged_->first == field) value = dragged_->second;
  const std::string shown = value ? fmt::format("{}{}{}", *value, range.unit.empty() ? "" : " ", range.unit) : "";
  const float width = ImGui::CalcItemWidth();
  ImGui::BeginGroup();
  ImGui::SetNextItemWidth(width - (with_handle ? em(1.5F) : 0));
  text(
      label, shown,
      [this, field, range, set](const std::string& typed) {
        const auto number = number_in(typed, range);
        refused_ = number ? 0 : field;
        if (number) set(*number);
      },
      tr("A number"));
  if (with_handle) drag_handle(label, *value, range, set);
  if (refused_ == field) {
    const WithFont small{Face::small};
    ImGui::PushTextWrapPos(ImGui::GetCursorPosX() + width);
    ui::text(number_rule(range), colour::danger);
    ImGui::PopTextWrapPos();
  }
  ImGui::EndGroup();
}

void Form::drag_handle(const std::string& label, double value, const NumberRange& range, const Setter<double>& set) {
  const ImGuiID field = ImGui::GetID(label.c_str());
  const WithStyle slim{ImGuiStyleVar_FramePadding, {0, ImGui::GetStyle().FramePadding.y}};
  ImGui::SameLine(0, em(0.1F));
  ImGui::Button(fmt::format("{}##drag{}", icon::across, label).c_str(), {em(1.4F), 0});
  probe::item("Drag" + label);
  tooltip(tr("Drag sideways to try other values."));
  if (ImGui::IsItemDeactivated() && std::exchange(dragged_, std::nullopt)) {
    set(value);
    ask(intent::Rehearse{});
  }
  if (!ImGui::IsItemActive() || ImGui::GetIO().MouseDelta.x == 0) return;
  const double pixels_per_unit = range.whole ? 1 : range.max <= 1 ? 100 : 10;
  const double tried = std::round((value * pixels_per_unit) + ImGui::GetIO().MouseDelta.x) / pixels_per_unit;
  dragged_ = {field, std::clamp(tried, range.min, range.max)};

  // The setter knows which cell this is. What it asks for is only rehearsed until the handle is let go.
  if (auto write = write_of([&] { set(dragged_->second); })) ask(intent::Rehearse{std::move(write)});
}

std::optional<Write> Form::write_of(const std::function<void()>& set) {
  EditorIntents before = std::exchange(intents_, {});
  const ImGuiID refused = refused_;
  set();
  refused_ = refused;
  for (const EditorIntent& asked : std::exchange(intents_, std::move(before))) {
    const auto* edit = std::get_if<intent::SetField>(std::get_if<EditIntent>(&asked));
    if (edit != nullptr) return Write{edit->entity, edit->field, edit->value};
  }
  return std::nullopt;
}

std::optional<Write> Form::typing() {
  return draft_ ? write_of([&] { draft_->set(draft_->text); }) : std::nullopt;
}

void Form::commit() {
  if (const auto draft = std::exchange(draft_, {})) draft->set(draft->text);
}

EditorIntents Form::finish() {
  if (draft_ && draft_->field != ImGui::GetActiveID()) commit();
  return std::exchange(intents_, {});
}

float label_width() { return em(5.2F); }

void field_label(std::string_view label, std::string_view help) {
  const float start = ImGui::GetCursorPosX();
  ImGui::AlignTextToFramePadding();
  dim_text(label);
  if (!help.empty()) tooltip(help);
  ImGui::SameLine();
  ImGui::SetCursorPosX(std::max(ImGui::GetCursorPosX(), start + label_width()));
  ImGui::SetNextItemWidth(-FLT_MIN);
}

bool begin_combo(const std::string& label, std::string_view preview, ImU32 ink) {
  const ImVec2 min = ImGui::GetCursorScreenPos();
  const ImVec2 max = min + ImVec2{ImGui::CalcItemWidth(), ImGui::GetFrameHeight()};
  const ImVec2 padding = ImGui::GetStyle().FramePadding;
  ImDrawList& list = *ImGui::GetWindowDrawList();
  probe::rectangle(label, min, max);
  const bool open =
      ImGui::BeginCombo(label.c_str(), nullptr, ImGuiComboFlags_NoArrowButton | ImGuiComboFlags_HeightLarge);
  const ImVec4 clip{min.x, min.y, max.x - em(1.3F), max.y};
  list.AddText(nullptr, 0, min + padding, ImGui::GetColorU32(ink), preview.data(), preview.data() + preview.size(), 0,
               &clip);
  list.AddText(font(Face::small), font(Face::small)->FontSize, {clip.z + 2, min.y + padding.y + 1},
               ImGui::GetColorU32(colour::dim), icon::chevron_down);
  return open;
}

bool option(const std::string& words, bool selected) {
  return ImGui::Selectable(fmt::format("{}##option", words).c_str(), selected);
}

}  // namespace tandem::ui
