#include "harness/editors/common/team/history_panel.hpp"

#include <fmt/format.h>
#include <imgui_stdlib.h>

#include <algorithm>
#include <ranges>
#include <utility>

#include "harness/client/team/news.hpp"
#include "harness/editors/common/craft_editor.hpp"
#include "harness/editors/common/team/parts.hpp"
#include "harness/ui/widgets/controls.hpp"
#include "harness/ui/widgets/icons.hpp"
#include "harness/ui/widgets/keyboard.hpp"
#include "harness/ui/widgets/probe.hpp"
#include "harness/ui/widgets/rows.hpp"
#include "harness/ui/widgets/text.hpp"
#include "support/text.hpp"
#include "support/time_text.hpp"
#include "support/translation.hpp"
#include "tasks/document/wording.hpp"

namespace tandem::ui {
namespace {

constexpr float versions_share = 0.66F;

std::size_t shown_version(const Editor& editor) {
  return editor.past ? editor.past->version : editor.history().versions().size();
}

void draw_stamp(const Editor& editor, const Stamp& stamp) {
  ImGui::TableNextColumn();
  dim_text(editor.name_of(stamp.author));
  ImGui::TableNextColumn();
  dim_text(time_of_day(stamp.time));
}

}  // namespace

std::vector<HistoryPanel::Line> HistoryPanel::lines_of(const Editor& editor) {
  std::vector<Line> lines;
  for (std::size_t version = 0; version <= editor.history().versions().size(); ++version)
    lines.push_back({.version = version});
  for (const VersionComment& comment : editor.desk.comments()) {
    if (comment.branch == editor.branch) lines.push_back({.version = comment.version, .comment = comment});
  }
  std::ranges::stable_sort(lines, std::greater{}, &Line::version);
  return lines;
}

std::vector<HistoryPanel::Twig> HistoryPanel::hierarchy_of(const Document& document) {
  std::vector<Twig> twigs;
  std::vector<Twig> waiting;
  const auto wait = [&](const std::vector<EntityId>& ids, std::size_t depth) {
    for (const EntityId& id : std::views::reverse(ids)) waiting.push_back({id, depth});
  };
  wait(editor_for(document).outline_tops(document), 0);
  while (!waiting.empty()) {
    twigs.push_back(std::move(waiting.back()));
    waiting.pop_back();
    wait(document.children(twigs.back().id), twigs.back().depth + 1);
  }
  return twigs;
}

EditorIntents HistoryPanel::draw(const Editor& editor, EntityId& pointed) {
  const WithStyle low_cells{ImGuiStyleVar_CellPadding, {em(0.3F), 2}};
  EditorIntents intents;
  if (ImGui::BeginChild("Versions", {ImGui::GetContentRegionAvail().x * versions_share, 0})) {
    append(intents, draw_controls(editor));
    append(intents, draw_versions(editor));
  }
  ImGui::EndChild();
  ImGui::SameLine();
  append(intents, draw_hierarchy(editor, pointed));
  return intents;
}

EditorIntents HistoryPanel::draw_controls(const Editor& editor) {
  const WithStyle low{ImGuiStyleVar_FramePadding, {em(0.5F), em(0.2F)}};
  EditorIntents intents;
  if (action(icon::undo, with_id(tr("Restore"), "history"),
             tr("Makes the selected version the latest. The later ones stay in the list."),
             editor.past && !editor.marked_done))
    intents.emplace_back(intent::Restore{shown_version(editor)});
  ImGui::SameLine();
  DraftText comment{editor, "comment"};
  if (comment.text.empty() || editor.past || !commented_) commented_ = shown_version(editor);
  const bool too_long = character_count(comment.text) > max_text_characters;
  ImGui::SetNextItemWidth(-1);
  const std::string hint = tr("Comment on version {}, then press Enter", *commented_);
  keep_text_on_escape("##Version comment");
  if (ImGui::InputTextWithHint("##Version comment", hint.c_str(), &comment.text,
                               ImGuiInputTextFlags_EnterReturnsTrue) &&
      !too_long)
    intents.emplace_back(intent::CommentOnVersion{.version = *commented_, .text = std::exchange(comment.text, {})});
  if (too_long) wrapped_text(tr("A comment can have {} characters.", max_text_characters), colour::danger);
  append(intents, comment.keep());
  return intents;
}

bool HistoryPanel::draw_line(const Editor& editor, const Line& line, std::size_t index) {
  if (line.comment) {
    const bool pressed = selectable_row(fmt::format("Comment line {}", index), false);
    tooltip(line.comment->text);
    ImGui::TableNextColumn();
    const std::string& words = line.comment->text;
    text(fmt::format("{}  {}", icon::comments, words.substr(0, words.find('\n'))), colour::accent);
    probe::value(fmt::format("Comment on {}", line.version), words);
    draw_stamp(editor, line.comment->stamp);
    return pressed;
  }
  const Version* version = line.version == 0 ? nullptr : &editor.history().versions().at(line.version - 1);
  if (line.sentence.empty()) line.sentence = version == nullptr ? tr("The start") : sentence(*version, editor.head());
  const std::string name = fmt::format("Version {}", line.version);
  const bool pressed = selectable_row(name, line.version == shown_version(editor));
  tooltip(line.sentence);
  probe::value(name, line.sentence);
  dim_text(std::to_string(line.version));
  ImGui::TableNextColumn();
  text(line.sentence);
  if (version != nullptr) draw_stamp(editor, {.author = author_of(*version), .time = version->stamp.time});
  return pressed;
}

EditorIntents HistoryPanel::draw_versions(const Editor& editor) {
  if (!ImGui::BeginTable("Versions", 4, ImGuiTableFlags_ScrollY | ImGuiTableFlags_RowBg)) return {};
  Basis basis = basis_of(editor);
  basis.push_back(editor.desk.comments().size());
  const auto& lines = lines_.get(std::move(basis), [&] { return lines_of(editor); });
  ImGui::TableSetupColumn("Version", ImGuiTableColumnFlags_WidthFixed, em(1.8F));
  ImGui::TableSetupColumn("What", ImGuiTableColumnFlags_WidthStretch);
  ImGui::TableSetupColumn("Author", ImGuiTableColumnFlags_WidthFixed, author_width());
  ImGui::TableSetupColumn("Time", ImGuiTableColumnFlags_WidthFixed, em(3.7F));
  EditorIntents intents;
  visible_rows(lines.size(), [&](std::size_t index) {
    if (draw_line(editor, lines[index], index)) intents.emplace_back(intent::ViewVersion{lines[index].version});
  });
  ImGui::EndTable();
  return intents;
}

EditorIntents HistoryPanel::draw_hierarchy(const Editor& editor, EntityId& pointed) {
  constexpr auto flags = ImGuiTableFlags_ScrollX | ImGuiTableFlags_ScrollY | ImGuiTableFlags_BordersOuter;
  if (!ImGui::BeginTable("Hierarchy", 1, flags)) return {};
  const Document& document = editor.document();
  const auto& twigs = hierarchy_.get(basis_of(editor), [&] { return hierarchy_of(document); });
  EditorIntents intents;
  visible_rows(twigs.size(), [&](std::size_t index) {
    const auto& [id, depth] = twigs[index];
    if (selectable_row("Hierarchy " + id.text, editor.selection.contains(id)))
      intents.emplace_back(intent::Reveal{.entity = id});
    if (ImGui::IsItemHovered()) pointed = id;
    ImGui::SetCursorPosX(ImGui::GetCursorPosX() + em(0.7F * static_cast<float>(depth)));
    editor_for(document).draw_outline_row(document, id, depth);
  });
  ImGui::EndTable();
  return intents;
}

}  // namespace tandem::ui
