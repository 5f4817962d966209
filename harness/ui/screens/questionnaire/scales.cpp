#include "harness/ui/screens/questionnaire/scales.hpp"

#include <fmt/format.h>
#include <imgui_internal.h>

#include <algorithm>
#include <cmath>
#include <utility>

#include "harness/ui/screens/questionnaire/choices.hpp"
#include "harness/ui/widgets/layout.hpp"
#include "harness/ui/widgets/probe.hpp"
#include "harness/ui/widgets/text.hpp"

namespace tandem::ui {
namespace {

Answer answer_of(double number) { return {.state = AnswerState::answered, .number = number}; }

std::size_t point_count(const Item& item) { return static_cast<std::size_t>(item.max - item.min) + 1; }

/// One label for each point; empty between the ends if only those have one.
std::vector<std::string> point_labels(const Item& item) {
  if (item.labels.size() == point_count(item)) return item.labels;
  std::vector<std::string> labels(point_count(item));
  if (!item.labels.empty()) {
    labels.front() = item.labels.front();
    labels.back() = item.labels.back();
  }
  return labels;
}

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

void draw_scale_labels(const Item& item) {
  if (item.labels.size() > 2) {
    draw_labels(item.labels);
  } else if (!item.labels.empty()) {
    draw_end_labels(item.labels.front(), item.labels.back());
  }
}

/// Returns whether it was clicked.
bool draw_point(const Item& item, double number, bool chosen, ImVec2 size) {
  const std::string label = fmt::format("{}", number);
  const bool clicked = answer_button(item, label, size);
  const ImRect box{ImGui::GetItemRectMin(), ImGui::GetItemRectMax()};
  const ImU32 idle = ImGui::IsItemHovered() ? colour::hovered : colour::raised;
  ImDrawList& list = *ImGui::GetWindowDrawList();
  list.AddRectFilled(box.Min, box.Max, chosen ? colour::primary : idle, em(0.35F));
  list.AddRect(box.Min, box.Max, chosen ? colour::accent : colour::hovered, em(0.35F));
  list.AddText(box.GetCenter() - (ImGui::CalcTextSize(label.c_str()) / 2), colour::text, label.c_str());
  return clicked;
}

struct Column {
  std::string id;
  Answer answer;
};

std::vector<Column> matrix_columns(const Item& item) {
  std::vector<Column> columns;
  for (std::size_t point = 0; point < point_count(item); ++point) {
    const double number = item.min + static_cast<double>(point);
    columns.push_back({.id = fmt::format("{}", number), .answer = answer_of(number)});
  }
  for (const WayOut& way : ways_out(item)) columns.push_back({.id = way.id, .answer = {.state = way.state}});
  return columns;
}

float matrix_cells_width(const Item& item) {
  return std::min(ImGui::GetContentRegionAvail().x * 0.68F, em(4.2F) * static_cast<float>(matrix_columns(item).size()));
}

/// The allowed value nearest to a number. Rounding to millionths keeps three steps of 0.1 at 0.3.
double snapped(const Item& item, double number) {
  const double inside = std::clamp(number, item.min, item.max);
  double stepped = item.step > 0 ? item.min + (std::round((inside - item.min) / item.step) * item.step) : inside;
  if (stepped > item.max + 1e-9) stepped -= item.step;
  return std::clamp(std::round(stepped * 1e6) / 1e6, item.min, item.max);
}

/// The value that the arrow keys ask of the focused slider. The first press starts from the middle.
std::optional<double> nudged(const Item& item, std::optional<double> current) {
  if (!ImGui::IsItemFocused()) return std::nullopt;
  const double step = item.step > 0 ? item.step : (item.max - item.min) / 100;
  for (const auto& [key, change] : {std::pair{ImGuiKey_LeftArrow, -step}, std::pair{ImGuiKey_RightArrow, step}}) {
    ImGui::SetKeyOwner(key, ImGui::GetItemID());
    if (ImGui::IsKeyPressed(key)) return snapped(item, current ? *current + change : (item.min + item.max) / 2);
  }
  return std::nullopt;
}

}  // namespace

std::optional<Answer> draw_likert(const Item& item, const Answer& answer) {
  const auto count = static_cast<float>(point_count(item));
  const float spacing = em(0.3F);
  const ImVec2 size{((ImGui::GetContentRegionAvail().x + spacing) / count) - spacing, em(2)};
  const ImVec2 start = ImGui::GetCursorPos();
  std::optional<Answer> changed;
  for (std::size_t point = 0; point < point_count(item); ++point) {
    ImGui::SetCursorPos({std::round(start.x + (static_cast<float>(point) * (size.x + spacing))), start.y});
    const double number = item.min + static_cast<double>(point);
    if (draw_point(item, number, answer.number == number, ImFloor(size)))
      changed = toggled(item, answer, answer_of(number));
  }
  draw_scale_labels(item);
  return changed;
}

std::optional<Answer> draw_slider(const Item& item, const Answer& answer, std::optional<double>& held) {
  const float radius = em(0.55F);
  answer_button(item, "slider", {ImGui::GetContentRegionAvail().x, em(1.5F)});
  const ImRect box{ImGui::GetItemRectMin(), ImGui::GetItemRectMax()};
  const ImVec2 left{box.Min.x + radius, box.GetCenter().y};
  const ImVec2 right{box.Max.x - radius, left.y};
  probe::rectangle("track/" + item.id, {left.x, box.Min.y}, {right.x, box.Max.y});

  std::optional<double> given = nudged(item, answer.number);
  if (ImGui::IsItemActive() && ImGui::IsMouseDown(ImGuiMouseButton_Left)) {
    const double share = (ImGui::GetMousePos().x - left.x) / (right.x - left.x);
    held = snapped(item, std::lerp(item.min, item.max, share));
  } else if (held) {
    given = std::exchange(held, std::nullopt);
  }

  ImDrawList& list = *ImGui::GetWindowDrawList();
  const ImU32 track = ImGui::IsItemHovered() ? colour::outline : colour::faded(colour::outline, 0.55F);
  list.AddRectFilled({box.Min.x, left.y - 3}, {box.Max.x, left.y + 3}, track, 3);
  if (const std::optional<double> shown = held ? held : (given ? given : answer.number)) {
    const ImVec2 handle = ImLerp(left, right, static_cast<float>((*shown - item.min) / (item.max - item.min)));
    list.AddCircleFilled(handle, radius, colour::accent);
    list.AddCircleFilled(handle, radius * 0.45F, colour::white);
  }
  if (item.labels.empty()) draw_end_labels(fmt::format("{}", item.min), fmt::format("{}", item.max));
  draw_scale_labels(item);
  if (!given) return std::nullopt;
  return answer_of(*given);
}

bool share_columns(const Item& one, const Item& other) {
  return one.type == ItemType::likert && other.type == ItemType::likert && one.min == other.min &&
         one.max == other.max && one.labels == other.labels && ways_out(one) == ways_out(other);
}

void draw_matrix_heading(const Item& item) {
  std::vector<std::string> labels = point_labels(item);
  for (const WayOut& way : ways_out(item)) labels.push_back(way.label);
  const Margins cells{ImGui::GetContentRegionAvail().x - matrix_cells_width(item), 0};
  draw_labels(labels);
}

std::optional<Answer> draw_matrix_row(const Item& item, const Answer& answer,
                                      const std::function<void()>& draw_statement) {
  const std::vector<Column> columns = matrix_columns(item);
  const float cells_width = matrix_cells_width(item);
  const ImVec2 start = ImGui::GetCursorPos() + ImVec2{ImGui::GetContentRegionAvail().x - cells_width, 0};
  ImGui::BeginGroup();
  {
    const Margins statement{0, cells_width + em(0.5F)};
    ImGui::SetCursorPosY(start.y + em(0.4F));
    draw_statement();
  }
  ImGui::EndGroup();
  const ImVec2 size{cells_width / static_cast<float>(columns.size()), ImGui::GetItemRectSize().y + em(0.4F)};

  std::optional<Answer> changed;
  ImVec2 corner = start;
  for (const Column& column : columns) {
    ImGui::SetCursorPos(corner);
    corner.x += size.x;
    const bool chosen = answer == column.answer;
    const ImVec2 centre = ImGui::GetCursorScreenPos() + (size / 2);
    bool clicked = false;
    if (column.answer.number) {
      const ImVec2 point = ImFloor({std::min(size.x - em(0.3F), em(3)), em(1.8F)});
      ImGui::SetCursorScreenPos(ImFloor(centre - (point / 2)));
      clicked = draw_point(item, *column.answer.number, chosen, point);
    } else {
      clicked = answer_button(item, column.id, size);
      draw_radio_mark(centre, chosen);
    }
    if (clicked) changed = toggled(item, answer, column.answer);
  }
  ImGui::SetCursorPosY(start.y);
  ImGui::Dummy({0, size.y});
  return changed;
}

}  // namespace tandem::ui
