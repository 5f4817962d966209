#include "harness/ui/screens/forms/scales.hpp"

#include <imgui_internal.h>

#include <algorithm>
#include <cmath>
#include <utility>

#include "harness/ui/screens/forms/choices.hpp"
#include "harness/ui/widgets/layout.hpp"
#include "harness/ui/widgets/probe.hpp"
#include "harness/ui/widgets/text.hpp"

namespace tandem::ui {
namespace {

/// Draws the labels side by side, each centred in an equal share of the width.
void draw_labels(const std::vector<std::string>& labels) {
  const WithFont small{Face::small};
  const float width = ImGui::GetContentRegionAvail().x;
  const float share = width / static_cast<float>(labels.size());
  const float top = ImGui::GetCursorPosY();
  float left = 0;
  ImGui::BeginGroup();
  for (const std::string& label : labels) {
    ImGui::SetCursorPosY(top);
    const Margins cell{left, width - left - share};
    centred_text(label, colour::dim);
    left += share;
  }
  ImGui::EndGroup();
}

/// Draws one label flush left and the other flush right.
void draw_end_labels(const std::string& low, const std::string& high) {
  const WithFont small{Face::small};
  const float width = ImGui::GetContentRegionAvail().x;
  const float room = (width / 2) - em(0.5F);
  const float top = ImGui::GetCursorPosY();
  ImGui::BeginGroup();
  {
    const Margins left{0, width - room};
    wrapped_text(low, colour::dim);
  }
  ImGui::SetCursorPosY(top);
  {
    const Margins right{width - ImGui::CalcTextSize(high.c_str(), nullptr, false, room).x - 1, 0};
    wrapped_text(high, colour::dim);
  }
  ImGui::EndGroup();
}

void draw_scale_labels(const form::Field& field) {
  if (field.labels.size() > 2) {
    draw_labels(field.labels);
  } else if (!field.labels.empty()) {
    draw_end_labels(field.labels.front(), field.labels.back());
  }
}

/// Returns whether it was clicked.
bool draw_point(const form::Field& field, const form::Choice& point, ImVec2 size) {
  const std::string& label = point.label;
  const bool chosen = point.chosen();
  const bool clicked = answer_button(field, point.id, size);
  const ImRect box{ImGui::GetItemRectMin(), ImGui::GetItemRectMax()};
  const ImU32 idle = ImGui::IsItemHovered() ? colour::hovered : colour::raised;
  ImDrawList& list = *ImGui::GetWindowDrawList();
  list.AddRectFilled(box.Min, box.Max, chosen ? colour::primary : idle, em(0.35F));
  list.AddRect(box.Min, box.Max, chosen ? colour::accent : colour::hovered, em(0.35F));
  list.AddText(box.GetCenter() - (ImGui::CalcTextSize(label.c_str()) / 2), colour::text, label.c_str());
  return clicked;
}

float matrix_cells_width(std::size_t columns) {
  return std::min(ImGui::GetContentRegionAvail().x * 0.68F, em(4.2F) * static_cast<float>(columns));
}

/// What the arrow keys ask of the focused slider.
std::optional<form::Act> step_by_keys() {
  if (!ImGui::IsItemFocused()) return std::nullopt;
  for (const auto& [key, direction] :
       {std::pair{ImGuiKey_LeftArrow, form::step_down}, std::pair{ImGuiKey_RightArrow, form::step_up}}) {
    ImGui::SetKeyOwner(key, ImGui::GetItemID());
    if (ImGui::IsKeyPressed(key)) return form::Act{.choice = direction};
  }
  return std::nullopt;
}

}  // namespace

std::optional<form::Act> draw_points(const form::Field& field) {
  const auto count = static_cast<float>(field.choices.size());
  const float spacing = em(0.3F);
  const ImVec2 size{((ImGui::GetContentRegionAvail().x + spacing) / count) - spacing, em(2)};
  const ImVec2 start = ImGui::GetCursorPos();
  std::optional<form::Act> asked;
  for (std::size_t index = 0; const form::Choice& point : field.choices) {
    ImGui::SetCursorPos({std::round(start.x + (static_cast<float>(index++) * (size.x + spacing))), start.y});
    if (draw_point(field, point, ImFloor(size))) asked = form::Act{.choice = point.id};
  }
  draw_scale_labels(field);
  return asked;
}

std::optional<form::Act> draw_slider(const form::Field& field, std::optional<double>& held) {
  const float radius = em(0.55F);
  answer_button(field, "slider", {ImGui::GetContentRegionAvail().x, em(1.5F)});
  const ImRect box{ImGui::GetItemRectMin(), ImGui::GetItemRectMax()};
  const ImVec2 left{box.Min.x + radius, box.GetCenter().y};
  const ImVec2 right{box.Max.x - radius, left.y};
  probe::rectangle("track/" + field.id, {left.x, box.Min.y}, {right.x, box.Max.y});

  std::optional<form::Act> asked = step_by_keys();
  if (ImGui::IsItemActive() && ImGui::IsMouseDown(ImGuiMouseButton_Left)) {
    const double share = (ImGui::GetMousePos().x - left.x) / (right.x - left.x);
    held = std::lerp(field.min, field.max, std::clamp(share, 0.0, 1.0));
  } else if (held) {
    asked = form::Act{.number = std::exchange(held, std::nullopt)};
  }

  ImDrawList& list = *ImGui::GetWindowDrawList();
  const ImU32 track = ImGui::IsItemHovered() ? colour::outline : colour::faded(colour::outline, 0.55F);
  list.AddRectFilled({box.Min.x, left.y - 3}, {box.Max.x, left.y + 3}, track, 3);
  for (std::size_t tick = 0; tick < field.ticks; ++tick) {
    const ImVec2 at = ImFloor(ImLerp(left, right, static_cast<float>(tick) / static_cast<float>(field.ticks - 1)));
    list.AddLine(at - ImVec2{0, em(0.45F)}, at + ImVec2{0, em(0.45F)}, colour::outline);
  }
  if (const std::optional<double> shown = held ? held : (asked && asked->number ? asked->number : field.number)) {
    const ImVec2 handle = ImLerp(left, right, static_cast<float>((*shown - field.min) / (field.max - field.min)));
    list.AddCircleFilled(handle, radius, colour::accent);
    list.AddCircleFilled(handle, radius * 0.45F, colour::white);
  }
  draw_scale_labels(field);
  return asked;
}

void draw_matrix_heading(const form::Group& matrix) {
  const Margins cells{ImGui::GetContentRegionAvail().x - matrix_cells_width(matrix.columns.size()), 0};
  draw_labels(matrix.columns);
}

std::optional<form::Act> draw_matrix_row(const form::Field& field, const std::function<void()>& draw_statement) {
  std::vector<form::Choice> columns = field.choices;
  columns.insert(columns.end(), field.ways_out.begin(), field.ways_out.end());
  const float cells_width = matrix_cells_width(columns.size());
  const ImVec2 start = ImGui::GetCursorPos() + ImVec2{ImGui::GetContentRegionAvail().x - cells_width, 0};
  ImGui::BeginGroup();
  {
    const Margins statement{0, cells_width + em(0.5F)};
    ImGui::SetCursorPosY(start.y + em(0.4F));
    draw_statement();
  }
  ImGui::EndGroup();
  const ImVec2 size{cells_width / static_cast<float>(columns.size()), ImGui::GetItemRectSize().y + em(0.4F)};

  std::optional<form::Act> asked;
  ImVec2 corner = start;
  for (const form::Choice& column : columns) {
    ImGui::SetCursorPos(corner);
    corner.x += size.x;
    const ImVec2 centre = ImGui::GetCursorScreenPos() + (size / 2);
    bool clicked = false;
    if (&column < columns.data() + field.choices.size()) {
      const ImVec2 point = ImFloor({std::min(size.x - em(0.3F), em(3)), em(1.8F)});
      ImGui::SetCursorScreenPos(ImFloor(centre - (point / 2)));
      clicked = draw_point(field, column, point);
    } else {
      clicked = answer_button(field, column.id, size);
      draw_radio_mark(centre, column.chosen());
    }
    if (clicked) asked = form::Act{.choice = column.id};
  }
  ImGui::SetCursorPosY(start.y);
  ImGui::Dummy({0, size.y});
  return asked;
}

}  // namespace tandem::ui
