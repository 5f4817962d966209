#include "harness/ui/screens/forms/choices.hpp"

#include <fmt/format.h>
#include <imgui_internal.h>

#include <algorithm>

#include "harness/ui/widgets/icons.hpp"
#include "harness/ui/widgets/markdown.hpp"
#include "harness/ui/widgets/probe.hpp"
#include "harness/ui/widgets/text.hpp"

namespace tandem::ui {
namespace {

struct Row {
  bool clicked = false;
  ImVec2 mark;  ///< The centre of the space before the text.
};

std::string words_of(const form::Choice& option) {
  return option.description.empty() ? option.label : option.label + "\n" + option.description;
}

float text_width(float row_width) { return row_width - em(2.8F); }

float row_height(const std::string& words, float width) {
  return ImGui::CalcTextSize(words.c_str(), nullptr, false, text_width(width)).y + em(0.8F);
}

Row draw_row(const form::Field& field, const form::Choice& option, ImVec2 size, ImU32 ink = colour::text) {
  const bool chosen = option.chosen();
  const bool clicked = answer_button(field, option.id, size);
  const ImVec2 min = ImGui::GetItemRectMin();
  ImDrawList& list = *ImGui::GetWindowDrawList();
  if (chosen || ImGui::IsItemHovered()) {
    list.AddRectFilled(min, min + size, chosen ? colour::faded(colour::primary, 0.25F) : colour::raised, em(0.35F));
  }
  const float spare = size.y - row_height(words_of(option), size.x);
  list.AddText(nullptr, 0, min + ImVec2{em(2.2F), em(0.4F) + (spare / 2)}, chosen ? colour::text : ink,
               words_of(option).c_str(), nullptr, text_width(size.x));
  return {.clicked = clicked, .mark = min + ImVec2{em(1.1F), size.y / 2}};
}

Row draw_list_row(const form::Field& field, const form::Choice& option, ImU32 ink = colour::text) {
  const WithStyle close{ImGuiStyleVar_ItemSpacing, {0, 2}};
  const float width = ImGui::GetContentRegionAvail().x;
  return draw_row(field, option, {width, row_height(words_of(option), width)}, ink);
}

/// A box that is empty, or filled with a tick or a number.
void draw_box_mark(ImVec2 centre, float side, const std::string& content) {
  ImDrawList& list = *ImGui::GetWindowDrawList();
  const ImVec2 half{side / 2, side / 2};
  if (content.empty()) {
    list.AddRect(centre - half, centre + half, colour::outline, 4, 0, 1.5F);
    return;
  }
  const WithFont small{Face::small};
  list.AddRectFilled(centre - half, centre + half, colour::primary_hovered, 4);
  list.AddText(centre - (ImGui::CalcTextSize(content.c_str()) / 2), colour::white, content.c_str());
}

}  // namespace

bool answer_button(const form::Field& field, std::string_view choice, ImVec2 size) {
  const std::string name = fmt::format("answer/{}/{}", field.id, choice);
  const bool clicked = ImGui::InvisibleButton(name.c_str(), ImMax(size, ImVec2{1, 1}));
  probe::item(name);
  ImGui::RenderNavHighlight({ImGui::GetItemRectMin(), ImGui::GetItemRectMax()}, ImGui::GetItemID());
  if (ImGui::IsItemHovered()) ImGui::SetMouseCursor(ImGuiMouseCursor_Hand);
  return clicked;
}

void draw_radio_mark(ImVec2 centre, bool chosen) {
  ImDrawList& list = *ImGui::GetWindowDrawList();
  list.AddCircle(centre, em(0.5F), chosen ? colour::accent : colour::outline, 0, 1.5F);
  if (chosen) list.AddCircleFilled(centre, em(0.28F), colour::accent);
}

std::optional<form::Act> draw_options(const form::Field& field, const std::function<void()>& write_in) {
  std::optional<form::Act> asked;
  for (const form::Choice& option : field.choices) {
    const Row row = draw_list_row(field, option);
    if (field.shape == FieldKind::any_of) {
      draw_box_mark(row.mark, em(), option.chosen() ? icon::check : "");
    } else if (field.shape == FieldKind::in_order) {
      draw_box_mark(row.mark, em(1.2F), option.chosen() ? std::to_string(option.place) : "");
    } else {
      draw_radio_mark(row.mark, option.chosen());
    }
    if (row.clicked) asked = form::Act{.choice = option.id};
    if (!option.media.empty()) markdown(option.media);
    if (option.write_in) write_in();
  }
  return asked;
}

std::optional<form::Act> draw_side_by_side(const form::Field& field) {
  ImVec2 size{(ImGui::GetContentRegionAvail().x - ImGui::GetStyle().ItemSpacing.x) / 2, em(3)};
  for (const form::Choice& option : field.choices) size.y = std::max(size.y, row_height(words_of(option), size.x));
  std::optional<form::Act> asked;
  for (const form::Choice& option : field.choices) {
    if (&option != &field.choices.front()) ImGui::SameLine();
    const Row row = draw_row(field, option, size);
    ImGui::GetWindowDrawList()->AddRect(ImGui::GetItemRectMin(), ImGui::GetItemRectMax(),
                                        option.chosen() ? colour::accent : colour::hovered, em(0.35F));
    draw_radio_mark(row.mark, option.chosen());
    if (row.clicked) asked = form::Act{.choice = option.id};
  }
  for (const form::Choice& option : field.choices) {
    if (!option.media.empty()) markdown(option.media);
  }
  return asked;
}

std::optional<form::Act> draw_ways_out(const form::Field& field) {
  std::optional<form::Act> asked;
  for (const form::Choice& way : field.ways_out) {
    const Row row = draw_list_row(field, way, colour::dim);
    draw_radio_mark(row.mark, way.chosen());
    if (row.clicked) asked = form::Act{.choice = way.id};
  }
  return asked;
}

}  // namespace tandem::ui
