#include "harness/editors/common/team/conflicts.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <iterator>
#include <optional>
#include <utility>

#include "harness/client/team/branch_names.hpp"
#include "harness/editors/common/craft_editor.hpp"
#include "harness/ui/widgets/controls.hpp"
#include "harness/ui/widgets/icons.hpp"
#include "harness/ui/widgets/probe.hpp"
#include "harness/ui/widgets/rows.hpp"
#include "harness/ui/widgets/text.hpp"
#include "support/time_text.hpp"
#include "support/translation.hpp"

namespace tandem::ui {
namespace {

constexpr auto row_menu = "Conflict menu";
constexpr float cell_padding = 2;

std::string row_author(const Editor& editor, const ConflictRow& row) {
  const Author author = row.difference.stamp.author;
  return author == nobody ? owner_name(editor, row.from) : editor.name_of(author);
}

std::string row_details(const Editor& editor, const ConflictRow& row, bool several_sources) {
  const std::string& description = row.difference.description;
  if (!several_sources || row_author(editor, row) == branch_name(editor, row.from)) return description;
  return tr("{} (compared with {})", description, branch_name(editor, row.from));
}

/// Where each row ends, once its details are wrapped at this width.
std::vector<float> row_bottoms(const Editor& editor, const Conflicts& found, float width, bool several_sources) {
  std::vector<float> bottoms;
  for (float bottom = 0; const ConflictRow& row : found.rows) {
    const std::string details = row_details(editor, row, several_sources);
    bottom += ImGui::CalcTextSize(details.c_str(), nullptr, false, width).y + (2 * cell_padding);
    bottoms.push_back(bottom);
  }
  return bottoms;
}

/// Returns the width of the details. In a narrow panel they get the room of the time, and then of the author.
float draw_headings(float room) {
  const auto column = [&](const char* name, float width, float needs) {
    const int off = room < em(needs) ? ImGuiTableColumnFlags_Disabled : ImGuiTableColumnFlags_None;
    ImGui::TableSetupColumn(name, ImGuiTableColumnFlags_WidthFixed | off, at_least(width, name));
  };
  using enum DifferenceType;
  float type_width = em(5.8F);
  for (const DifferenceType type : {added, not_added, deleted, kept, modified, moved, priority})
    type_width = at_least(type_width, tr(name_of(type)), em(1.3F));
  ImGui::TableSetupScrollFreeze(0, 1);
  column(tr("Type"), type_width, 0);
  column(tr("Author"), author_width(), 24);
  column(tr("Time"), em(3.7F), 34);
  ImGui::TableSetupColumn(tr("Details"), ImGuiTableColumnFlags_WidthStretch);
  ImGui::TableHeadersRow();
  ImGui::TableSetColumnIndex(3);
  return std::max(ImGui::GetContentRegionAvail().x, em(4));
}

void draw_cells(const Editor& editor, const ConflictRow& row, const std::string& details, float width) {
  const Difference& difference = row.difference;
  const ImU32 ink = row.mine ? colour::outline : colour::text;
  text(icon_of(difference.id.type), row.mine ? ink : colour_of(difference.id.type));
  ImGui::SameLine(em(1.3F));
  text(tr(name_of(difference.id.type)), ink);
  ImGui::TableNextColumn();
  text(row_author(editor, row), ink);
  ImGui::TableNextColumn();
  text(time_of_day(difference.stamp.time), ink);
  ImGui::TableNextColumn();
  ImGui::PushTextWrapPos(ImGui::GetCursorPosX() + width);
  text(details, ink);
  ImGui::PopTextWrapPos();
}

/// A node that I lack is shown in the preview and as a ghost, where the condition has those.
EditorIntents focus_on(const Teamwork& team, const ConflictRow& row) {
  const Editor& editor = team.editor;
  const EntityId& id = row.difference.id.entity;
  EditorIntents intents;
  if (editor.past) intents.emplace_back(intent::ViewVersion{});
  const CraftEditor& craft = editor_for(editor.head());
  const Document& present = editor.past ? editor.head() : editor.document();
  intents.emplace_back(intent::Reveal{.entity = craft.shown_as(present, id), .ping = true});
  const std::optional<Point> place = craft.place_in(*editor.desk.document(row.from), id);
  if (editor.head().living(id) || !place) return intents;
  if (team.features().differences && !editor.compared.contains(row.from))
    intents.emplace_back(toggled(editor, row.from));
  if (team.features().preview)
    intents.emplace_back(intent::Preview{.branch = row.from, .viewport = Viewport{.centre = *place, .zoom = 0.7}});
  return intents;
}

EditorIntents start_ping(const Teamwork& team, const std::vector<ConflictRow>& rows, Ping& ping) {
  const auto can_ping = editor_for(team.editor.head()).can_ping;
  const auto first = std::ranges::find_if(rows, [&](const auto& row) { return can_ping(row.difference.id.entity); });
  if (first == rows.end()) return {};
  ping = {.began = team.now};
  for (const ConflictRow& row : rows) ping.ids.insert(row.difference.id.entity);
  return focus_on(team, *first);
}

}  // namespace

const Conflicts& ConflictsPanel::conflicts(const Editor& editor) {
  const Conflicts& found = conflicts_.get(editor);
  if (selected_.empty()) return found;
  const std::set<Key> before = std::exchange(selected_, {});
  for (const ConflictRow& row : found.rows) {
    if (before.contains(key_of(row))) selected_.insert(key_of(row));
  }
  return found;
}

EditorIntents ConflictsPanel::draw(const Teamwork& team, Ping& ping) {
  const Conflicts& found = conflicts(team.editor);
  probe::value("Conflict rows", std::to_string(found.rows.size()));
  if (found.rows.empty()) {
    wrapped_text(
        team.editor.worded(translatable(
            "No conflicts. Where another {work} differs from yours, it is listed here for you to take or leave.")),
        colour::dim);
    return {};
  }
  Command command = draw_buttons(team.editor, found);
  command = std::max(command, draw_table(team.editor, found));
  if (command == Command::none) return {};

  std::vector<ConflictRow> rows;
  std::ranges::copy_if(found.rows, std::back_inserter(rows),
                       [&](const ConflictRow& row) { return selected_.contains(key_of(row)); });
  if (command == Command::ping) return start_ping(team, rows, ping);
  if (command == Command::dismiss) return {dismiss_rows(rows)};
  EditorIntents intents;
  append(intents, perform_rows(rows));
  return intents;
}

EditorIntents ConflictsPanel::report_rows() {
  EditorIntents intents;
  for (auto& [from, rows] : drawn_) {
    if (rows != reported_[from])
      intents.emplace_back(intent::Report{telemetry::ConflictsShown{.from = from, .rows = rows}});
    reported_[from] = std::exchange(rows, {});
  }
  return intents;
}

bool ConflictsPanel::can(Command command, const Editor& editor) const {
  return std::ranges::any_of(selected_, [&](const Key& key) {
    if (command == Command::perform) return !editor.read_only() && can_perform(key.second);
    return command != Command::ping || editor_for(editor.head()).can_ping(key.second.entity);
  });
}

ConflictsPanel::Command ConflictsPanel::draw_buttons(const Editor& editor, const Conflicts& found) {
  const WithStyle low{ImGuiStyleVar_FramePadding, {em(0.5F), em(0.2F)}};
  Command command = Command::none;
  const auto button = [&](Command one, const char* symbol, const std::string& name, std::string_view help) {
    if (action(symbol, name, help, can(one, editor))) command = one;
    ImGui::SameLine();
  };
  // Translators: Perform takes a partner's side of a conflict, and Ping shows where it is.
  button(Command::perform, icon::check, tr("Perform"),
         editor.worded(translatable(
             "Makes your {work} match theirs in the selected rows. Only they can take what is Not Added.")));
  button(Command::ping, icon::crosshairs, tr("Ping"),
         editor.worded(translatable("Shows the {part}s of the selected rows.")));
  button(Command::dismiss, icon::times, with_id(tr("Delete"), "conflicts"),
         editor.worded(translatable("Hides the selected rows from you. No {work} changes.")));
  if (action(icon::bars, with_id(tr("Select all"), "conflicts"),
             tr("Ctrl+click or Shift+click selects several rows."))) {
    for (const ConflictRow& row : found.rows) selected_.insert(key_of(row));
  }
  ImGui::SameLine();
  const std::size_t mine = found.rows.size() - found.count;
  const std::string count = found.count == 1 ? tr("1 conflict") : tr("{} conflicts", found.count);
  // Translators: The first is a count, such as "2 conflicts".
  dim_text(mine == 0 ? count : tr("{}, and {} that you caused", count, mine));
  probe::value("Conflict count", std::to_string(found.count));
  return command;
}

ConflictsPanel::Command ConflictsPanel::draw_table(const Editor& editor, const Conflicts& found) {
  const WithStyle low{ImGuiStyleVar_CellPadding, {em(0.3F), cell_padding}};
  const float room = ImGui::GetContentRegionAvail().x;
  if (!ImGui::BeginTable("Conflicts", 4, ImGuiTableFlags_ScrollY)) return Command::none;
  const float width = std::floor(draw_headings(room));
  const std::vector<BranchId> sources = conflict_sources(editor);
  const bool several_sources = sources.size() > 1;
  Basis basis = basis_of(editor, sources);
  basis.insert(basis.end(), {found.rows.size(), static_cast<std::uint64_t>(width), static_cast<std::uint64_t>(em())});
  const auto& bottoms =
      bottoms_.get(std::move(basis), [&] { return row_bottoms(editor, found, width, several_sources); });
  visible_rows(bottoms, [&](std::size_t index) {
    const ConflictRow& row = found.rows[index];
    const std::string name = fmt::format("Conflict {}", index + 1);
    const float height = bottoms[index] - (index == 0 ? 0 : bottoms[index - 1]) - (2 * cell_padding);
    if (selectable_row(name, selected_.contains(key_of(row)), height)) select(found, index);
    if (ImGui::IsItemVisible()) drawn_[row.from].insert(row.difference.id);
    if (index % 2 == 1) ImGui::TableSetBgColor(ImGuiTableBgTarget_RowBg0, ImGui::GetColorU32(ImGuiCol_TableRowBgAlt));
    if (ImGui::IsItemClicked(ImGuiMouseButton_Right) && !selected_.contains(key_of(row))) select(found, index);
    if (ImGui::IsItemHovered() && ImGui::IsMouseReleased(ImGuiMouseButton_Right)) ImGui::OpenPopup(row_menu);
    // Translators: Who, at what time of day, and whose work.
    tooltip(tr("{} at {}.\nCompared with {}.", row_author(editor, row), time_of_day(row.difference.stamp.time),
               branch_name(editor, row.from)));
    probe::value(name, fmt::format("{}, {}: {}", name_of(row.difference.id.type), row_author(editor, row),
                                   row.difference.description));
    draw_cells(editor, row, row_details(editor, row, several_sources), width);
    probe::item(fmt::format("Details {}", index + 1));
  });
  Command command = Command::none;
  if (ImGui::BeginPopup(row_menu)) {
    for (const auto& [one, name] :
         {std::pair{Command::perform, tr("Perform")}, {Command::ping, tr("Ping")}, {Command::dismiss, tr("Delete")}}) {
      if (ImGui::MenuItem(with_id(name, "row").c_str(), nullptr, false, can(one, editor))) command = one;
    }
    ImGui::EndPopup();
  }
  ImGui::EndTable();
  return command;
}

void ConflictsPanel::select(const Conflicts& found, std::size_t index) {
  const ImGuiIO& io = ImGui::GetIO();
  const Key key = key_of(found.rows[index]);
  if (!io.KeyCtrl && !io.KeySuper) selected_.clear();
  const auto anchor = static_cast<std::size_t>(std::ranges::find(found.rows, anchor_, key_of) - found.rows.begin());
  if (io.KeyShift && anchor < found.rows.size()) {
    for (std::size_t row = std::min(anchor, index); row <= std::max(anchor, index); ++row)
      selected_.insert(key_of(found.rows[row]));
    return;
  }
  if (selected_.erase(key) == 0) selected_.insert(key);
  anchor_ = key;
}

}  // namespace tandem::ui
