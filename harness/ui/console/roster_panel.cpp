#include "harness/ui/console/roster_panel.hpp"

#include <fmt/format.h>
#include <imgui_internal.h>
#include <imgui_stdlib.h>

#include <array>

#include "harness/ui/console/announcement.hpp"
#include "harness/ui/widgets/icons.hpp"
#include "harness/ui/widgets/probe.hpp"
#include "harness/ui/widgets/rows.hpp"
#include "harness/ui/widgets/text.hpp"
#include "support/time_text.hpp"

namespace tandem::ui {
namespace {

/// In the order of `console::Show`.
constexpr std::array show_names{"Everyone", "Need you", "Under way", "Ended"};

/// In a narrower table, in ems, the step has a line of its own under each person.
constexpr float one_line_table = 35;

bool total_tile(const char* name, std::size_t count, ImU32 ink, bool chosen, float width) {
  const WithColour fill{ImGuiCol_Button, chosen ? colour::faded(colour::primary, 0.3F) : colour::background};
  const WithColour edge{ImGuiCol_Border, chosen ? colour::accent : colour::border};
  const ImVec2 corner = ImGui::GetCursorScreenPos();
  const bool pressed = ImGui::Button(fmt::format("##{}", name).c_str(), {width, em(3.1F)});
  probe::item(name);
  const std::string number = std::to_string(count);
  probe::value(name, number);
  ImDrawList& list = *ImGui::GetWindowDrawList();
  list.AddText(corner + ImVec2{em(0.6F), em(1.9F)}, colour::dim, name);
  const WithFont heading{Face::heading};
  list.AddText(corner + ImVec2{em(0.6F), em(0.2F)}, ink, number.c_str());
  return pressed;
}

void draw_filter(const console::Model& model, ConsoleIntents& intents) {
  const float spacing = ImGui::GetStyle().ItemSpacing.x;
  const float width = ((ImGui::GetContentRegionAvail().x + spacing) / console::all_shows.size()) - spacing;
  for (const console::Show show : console::all_shows) {
    if (show != console::all_shows.front()) ImGui::SameLine();
    const std::size_t count = model.roster.count(show);
    const ImU32 ink = show == console::Show::alerts && count > 0 ? colour::warning : colour::white;
    if (total_tile(show_names.at(static_cast<std::size_t>(show)), count, ink, show == model.filter.show, width)) {
      intents.emplace_back(console::Filter{.show = show, .search = model.filter.search});
    }
  }
  probe::value("Search", model.filter.search);
  console::Filter typed = model.filter;
  ImGui::SetNextItemWidth(-1);
  const std::string hint = fmt::format("{}  Find a person, team, booking or outside id", icon::search);
  if (ImGui::InputTextWithHint("##Find", hint.c_str(), &typed.search)) intents.emplace_back(typed);
}

/// At the cursor, and on across the cells to its right as far as `right`.
void draw_step(const console::Person& person, float right, ImU32 ink) {
  const std::string words = console::whereabouts_of(person);
  ImDrawList& list = *ImGui::GetWindowDrawList();
  const ImVec2 min = ImGui::GetCursorScreenPos();
  const ImVec2 size = ImGui::CalcTextSize(words.c_str());
  const ImVec2 max{right, min.y + size.y + 2};
  const WithColour coloured{ImGuiCol_Text, person.exclusion.empty() ? ink : colour::danger};
  ImGui::PushClipRect(list.GetClipRectMin(), {right, list.GetClipRectMax().y}, false);
  ImGui::RenderTextEllipsis(&list, min, max, right, right, words.data(), words.data() + words.size(), &size);
  ImGui::PopClipRect();
  ImGui::Dummy({0, size.y});
  const bool whole = size.x <= right - min.x;
  if (!whole && ImGui::IsWindowHovered() && ImGui::IsMouseHoveringRect(min, max, false))
    ImGui::SetTooltip("%s", words.c_str());
  probe::value("Whole step of " + participant_name(person.id), whole ? "yes" : "no");
}

void draw_person_cells(const console::Person& person, Time now, bool two_lines) {
  const std::string name = participant_name(person.id);
  const ImU32 ink = person.ending ? colour::dim : colour::text;
  ImGui::TableNextColumn();
  const ImVec2 dot = ImGui::GetCursorScreenPos() + ImVec2{em(0.25F), ImGui::GetTextLineHeight() / 2};
  if (person.connected) {
    ImGui::GetWindowDrawList()->AddCircleFilled(dot, em(0.22F), person.ending ? colour::outline : colour::success);
  } else {
    ImGui::GetWindowDrawList()->AddCircle(dot, em(0.2F), person.ending ? colour::outline : colour::danger, 0, 1.5F);
  }
  ImGui::SetCursorPosX(ImGui::GetCursorPosX() + em(0.75F));
  text(name, ink);
  if (two_lines) draw_step(person, ImGui::GetCurrentTable()->WorkRect.Max.x - em(0.3F), ink);
  ImGui::TableNextColumn();
  if (!two_lines) draw_step(person, ImGui::GetCursorScreenPos().x + ImGui::GetContentRegionAvail().x, ink);
  text_cell(person.ending ? "" : clock_text(now - person.since), colour::dim);
  const Duration left = person.until.value_or(now) - now;
  text_cell(person.until ? clock_text(left) : "", left < std::chrono::minutes{1} ? colour::warning : colour::dim);
  const std::vector<Standing> standings = standings_of(person);
  const Standing first = standings.empty() ? Standing{} : standings.front();
  text_cell(first.words, first.ink);
  probe::value("Step of " + name, person.step);
  probe::value("State of " + name, first.words);
  probe::value("Connected " + name, person.connected ? "yes" : "no");
}

void draw_roster_row(const console::Model& model, std::size_t index, Time now, bool two_lines,
                     ConsoleIntents& intents) {
  const console::Row& row = model.roster.rows[index];
  const console::Person& person = model.person(row.participant);
  const float height = two_lines ? ImGui::GetTextLineHeightWithSpacing() + ImGui::GetTextLineHeight() : 0;
  if (selectable_row("Row " + participant_name(person.id), person.id == model.selected, height)) {
    intents.emplace_back(action::Watch{person.id});
  }
  if (row.group % 2 == 0) ImGui::TableSetBgColor(ImGuiTableBgTarget_RowBg0, colour::faded(colour::white, 0.04F));
  if (!person.exclusion.empty())
    ImGui::TableSetBgColor(ImGuiTableBgTarget_RowBg0, colour::faded(colour::danger, 0.14F));
  const bool first_of_team = index == 0 || model.roster.rows[index - 1].group != row.group;
  dim_text(first_of_team ? team_name(person.team) : "");
  draw_person_cells(person, now, two_lines);
}

}  // namespace

void draw_roster(const console::Model& model, Time now, ConsoleIntents& intents) {
  draw_filter(model, intents);
  probe::value("Rows", std::to_string(model.roster.rows.size()));
  if (model.overview.people.empty()) {
    centre_vertically(em(9));
    announcement(icon::users, colour::accent, "Nobody yet", "People appear here as soon as they have consented.");
    return;
  }
  if (model.roster.rows.empty()) {
    centre_vertically(em(2));
    centred_text("Nobody matches. Choose Everyone, or clear the search.", colour::dim);
    return;
  }
  const bool two_lines = ImGui::GetContentRegionAvail().x < em(one_line_table);
  const WithStyle close{ImGuiStyleVar_ItemSpacing, {ImGui::GetStyle().ItemSpacing.x, em(0.15F)}};
  if (!ImGui::BeginTable("People", 6, ImGuiTableFlags_ScrollY | ImGuiTableFlags_PadOuterX)) return;
  ImGui::TableSetupScrollFreeze(0, 1);
  ImGui::TableSetupColumn("Team", ImGuiTableColumnFlags_WidthFixed, em(2.1F));
  ImGui::TableSetupColumn("Person", ImGuiTableColumnFlags_WidthFixed, em(2.9F));
  ImGui::TableSetupColumn(two_lines ? "" : "Step", ImGuiTableColumnFlags_WidthStretch);
  ImGui::TableSetupColumn("For", ImGuiTableColumnFlags_WidthFixed, em(2.5F));
  ImGui::TableSetupColumn("Left", ImGuiTableColumnFlags_WidthFixed, em(2.5F));
  ImGui::TableSetupColumn("State", ImGuiTableColumnFlags_WidthFixed, em(5.2F));
  ImGui::TableNextRow(ImGuiTableRowFlags_Headers);
  for (int column = 0; column < ImGui::TableGetColumnCount(); ++column) {
    text_cell(ImGui::TableGetColumnName(column), colour::dim);
  }
  visible_rows(model.roster.rows.size(),
               [&](std::size_t index) { draw_roster_row(model, index, now, two_lines, intents); });
  ImGui::EndTable();
}

}  // namespace tandem::ui
