#include "harness/ui/screens/questionnaire/choices.hpp"

#include <fmt/format.h>
#include <imgui_internal.h>

#include <algorithm>

#include "harness/ui/widgets/icons.hpp"
#include "harness/ui/widgets/probe.hpp"
#include "harness/ui/widgets/text.hpp"

namespace tandem::ui {
namespace {

struct Row {
  bool clicked = false;
  ImVec2 mark;  ///< The centre of the space before the text.
};

float text_width(float row_width) { return row_width - em(2.8F); }

float row_height(const std::string& words, float width) {
  return ImGui::CalcTextSize(words.c_str(), nullptr, false, text_width(width)).y + em(0.8F);
}

Row draw_row(const Item& item, const Option& option, bool chosen, ImVec2 size, ImU32 ink = colour::text) {
  const bool clicked = answer_button(item, option.id, size);
  const ImVec2 min = ImGui::GetItemRectMin();
  ImDrawList& list = *ImGui::GetWindowDrawList();
  if (chosen || ImGui::IsItemHovered()) {
    list.AddRectFilled(min, min + size, chosen ? colour::faded(colour::primary, 0.25F) : colour::raised, em(0.35F));
  }
  const float spare = size.y - row_height(option.text, size.x);
  list.AddText(nullptr, 0, min + ImVec2{em(2.2F), em(0.4F) + (spare / 2)}, chosen ? colour::text : ink,
               option.text.c_str(), nullptr, text_width(size.x));
  return {.clicked = clicked, .mark = min + ImVec2{em(1.1F), size.y / 2}};
}

Row draw_list_row(const Item& item, const Option& option, bool chosen, ImU32 ink = colour::text) {
  const WithStyle close{ImGuiStyleVar_ItemSpacing, {0, 2}};
  const float width = ImGui::GetContentRegionAvail().x;
  return draw_row(item, option, chosen, {width, row_height(option.text, width)}, ink);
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

void draw_hint(std::string_view words) {
  const WithFont small{Face::small};
  wrapped_text(words, colour::dim);
}

Answer answer_of(std::vector<std::string> choices) {
  if (choices.empty()) return {};
  return {.state = AnswerState::answered, .choices = std::move(choices)};
}

bool has(const Answer& answer, const Option& option) { return std::ranges::count(answer.choices, option.id) > 0; }

void toggle(std::vector<std::string>& choices, const std::string& id) {
  if (std::erase(choices, id) == 0) choices.push_back(id);
}

}  // namespace

bool answer_button(const Item& item, std::string_view choice, ImVec2 size) {
  const std::string name = fmt::format("answer/{}/{}", item.id, choice);
  const bool clicked = ImGui::InvisibleButton(name.c_str(), ImMax(size, ImVec2{1, 1}));
  probe::item(name);
  ImGui::RenderNavHighlight({ImGui::GetItemRectMin(), ImGui::GetItemRectMax()}, ImGui::GetItemID());
  if (ImGui::IsItemHovered()) ImGui::SetMouseCursor(ImGuiMouseCursor_Hand);
  return clicked;
}

Answer toggled(const Item& item, const Answer& current, const Answer& clicked) {
  return item.optional && clicked == current ? Answer{} : clicked;
}

std::vector<WayOut> ways_out(const Item& item) {
  std::vector<WayOut> ways{
      {.id = "(not applicable)", .label = item.not_applicable, .state = AnswerState::not_applicable},
      {.id = "(decline)", .label = item.decline, .state = AnswerState::declined}};
  std::erase_if(ways, [](const WayOut& way) { return way.label.empty(); });
  return ways;
}

void draw_radio_mark(ImVec2 centre, bool chosen) {
  ImDrawList& list = *ImGui::GetWindowDrawList();
  list.AddCircle(centre, em(0.5F), chosen ? colour::accent : colour::outline, 0, 1.5F);
  if (chosen) list.AddCircleFilled(centre, em(0.28F), colour::accent);
}

std::optional<Answer> draw_single(const Item& item, const Answer& answer) {
  std::optional<Answer> changed;
  for (const Option& option : item.options) {
    const Row row = draw_list_row(item, option, has(answer, option));
    draw_radio_mark(row.mark, has(answer, option));
    if (row.clicked) changed = toggled(item, answer, answer_of({option.id}));
  }
  return changed;
}

std::optional<Answer> draw_multiple(const Item& item, const Answer& answer) {
  draw_hint("Choose all that apply.");
  std::optional<Answer> changed;
  for (const Option& option : item.options) {
    const Row row = draw_list_row(item, option, has(answer, option));
    draw_box_mark(row.mark, em(), has(answer, option) ? icon::check : "");
    if (!row.clicked) continue;
    std::vector<std::string> choices = answer.choices;
    toggle(choices, option.id);
    changed = answer_of(std::move(choices));
  }
  return changed;
}

std::optional<Answer> draw_pair(const Item& item, const Answer& answer) {
  ImVec2 size{(ImGui::GetContentRegionAvail().x - ImGui::GetStyle().ItemSpacing.x) / 2, em(3)};
  for (const Option& option : item.options) size.y = std::max(size.y, row_height(option.text, size.x));
  std::optional<Answer> changed;
  for (const Option& option : item.options) {
    if (&option != &item.options.front()) ImGui::SameLine();
    const bool chosen = has(answer, option);
    const Row row = draw_row(item, option, chosen, size);
    ImGui::GetWindowDrawList()->AddRect(ImGui::GetItemRectMin(), ImGui::GetItemRectMax(),
                                        chosen ? colour::accent : colour::hovered, em(0.35F));
    draw_radio_mark(row.mark, chosen);
    if (row.clicked) changed = toggled(item, answer, answer_of({option.id}));
  }
  return changed;
}

void draw_ranking(const Item& item, std::vector<std::string>& ranked) {
  draw_hint("Click every option in order, starting with your first choice. Click one again to take it back.");
  for (const Option& option : item.options) {
    const auto place = std::ranges::find(ranked, option.id);
    const Row row = draw_list_row(item, option, place != ranked.end());
    draw_box_mark(row.mark, em(1.2F), place == ranked.end() ? "" : std::to_string(place - ranked.begin() + 1));
    if (row.clicked) toggle(ranked, option.id);
  }
  probe::value("ranked/" + item.id, fmt::to_string(fmt::join(ranked, " ")));
}

std::optional<Answer> draw_ways_out(const Item& item, const Answer& answer) {
  std::optional<Answer> changed;
  for (const WayOut& way : ways_out(item)) {
    const Row row = draw_list_row(item, {.id = way.id, .text = way.label}, answer.state == way.state, colour::dim);
    draw_radio_mark(row.mark, answer.state == way.state);
    if (row.clicked) changed = toggled(item, answer, {.state = way.state});
  }
  return changed;
}

}  // namespace tandem::ui
