#include "harness/ui/screens/forms/fields.hpp"

#include <fmt/format.h>
#include <imgui_stdlib.h>

#include <algorithm>
#include <utility>

#include "harness/ui/screens/forms/choices.hpp"
#include "harness/ui/screens/forms/scales.hpp"
#include "harness/ui/widgets/icons.hpp"
#include "harness/ui/widgets/keyboard.hpp"
#include "harness/ui/widgets/layout.hpp"
#include "harness/ui/widgets/markdown.hpp"
#include "harness/ui/widgets/probe.hpp"
#include "harness/ui/widgets/text.hpp"

namespace tandem::ui {
namespace {

constexpr std::size_t long_text_lines = 4;

void draw_row_rule() {
  const ImVec2 left = ImGui::GetCursorScreenPos();
  ImGui::Dummy({ImGui::GetContentRegionAvail().x, 1});
  ImGui::GetWindowDrawList()->AddRectFilled(left, ImGui::GetItemRectMax(), colour::border);
}

/// Of the change that a field has had in this frame.
std::size_t keystrokes_in_frame(int characters) {
  const ImGuiIO& io = ImGui::GetIO();
  const bool pasted =
      (io.KeyCtrl && ImGui::IsKeyDown(ImGuiKey_V)) || (io.KeyShift && ImGui::IsKeyDown(ImGuiKey_Insert));
  return pasted ? 0 : static_cast<std::size_t>(std::max(characters, 1));
}

}  // namespace

std::vector<form::Act> Fields::draw(const form::Group& group) {
  const form::Field& first = group.fields.front();
  const bool in_rows = !group.columns.empty() && first.shape == FieldKind::points;
  ImGui::BeginDisabled(first.locked);
  card(
      [&] {
        if (in_rows) draw_matrix_heading(group);
        for (const form::Field& field : group.fields) {
          ImGui::PushID(field.id.c_str());
          if (in_rows || &field != &first) draw_row_rule();
          in_rows ? give(field, draw_matrix_row(field, [&] { draw_statement(field, Face::regular); }))
                  : draw_whole(field);
          if (!field.clear.empty() && ImGui::SmallButton(field.clear.c_str()))
            give(field, form::Act{.choice = form::take_back});
          ImGui::PopID();
        }
      },
      group.fields.size() == 1 && !first.problem.empty() ? colour::danger : colour::border);
  ImGui::EndDisabled();
  return std::exchange(acts_, {});
}

void Fields::draw_whole(const form::Field& field) {
  draw_statement(field, Face::bold);
  if (!field.hint.empty()) {
    const WithFont small{Face::small};
    wrapped_text(field.hint, colour::dim);
  }
  draw_control(field);
  give(field, draw_ways_out(field));
}

void Fields::draw_statement(const form::Field& field, Face face) {
  if (!field.problem.empty() && std::exchange(seeking_, false))
    ImGui::SetScrollFromPosY(ImGui::GetCursorPosY() - ImGui::GetScrollY(), 0.2F);
  if (field.label_shown) {
    const WithFont statement{face};
    wrapped_text(field.label);
  }
  if (!field.description.empty()) wrapped_text(field.description, colour::dim);
  if (!field.media.empty()) markdown(field.media);
  bool& had_problem = kept_[field.id].had_problem;
  had_problem = had_problem || !field.problem.empty();
  if (had_problem) {
    const WithFont small{Face::small};
    wrapped_text(field.problem.empty() ? " " : fmt::format("{}  {}", icon::error, field.problem), colour::danger);
    if (!field.problem.empty()) probe::item("problem/" + field.id);
  }
  if (!field.feedback.empty()) markdown(field.feedback);
}

void Fields::draw_control(const form::Field& field) {
  switch (field.shape) {
    case FieldKind::points:
    case FieldKind::between_poles: give(field, draw_points(field)); break;
    case FieldKind::slider: give(field, draw_slider(field, kept_[field.id].held)); break;
    case FieldKind::one_of:
    case FieldKind::any_of:
    case FieldKind::in_order: give(field, draw_options(field, [&] { draw_typed(field); })); break;
    case FieldKind::side_by_side: give(field, draw_side_by_side(field)); break;
    case FieldKind::number:
    case FieldKind::line:
    case FieldKind::paragraphs: draw_typed(field); break;
  }
}

void Fields::draw_typed(const form::Field& field) {
  constexpr auto label = "##typed";
  const WithStyle padding{ImGuiStyleVar_FramePadding, {em(0.6F), em(0.45F)}};
  const WithColour edge{ImGuiCol_Border, colour::faded(colour::outline, 0.6F)};
  const int characters = ImGui::GetIO().InputQueueCharacters.Size;
  std::string typed = field.typed;
  if (field.shape == FieldKind::paragraphs) {
    kept_[field.id].area.draw(label, typed, long_text_lines);
  } else {
    ImGui::SetNextItemWidth(field.shape == FieldKind::number ? em(9) : ImGui::GetContentRegionAvail().x);
    keep_text_on_escape(label);
    ImGui::InputText(label, &typed);
  }
  probe::item(control_of(field) + "/field");
  if (typed != field.typed) give(field, form::Act{.text = typed, .keystrokes = keystrokes_in_frame(characters)});
  if (ImGui::IsItemDeactivated()) give(field, form::Act{.choice = form::left_field});
}

void Fields::give(const form::Field& field, std::optional<form::Act> act) {
  if (act) acts_.emplace_back(*std::move(act)).control = control_of(field);
}

}  // namespace tandem::ui
