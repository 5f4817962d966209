#include "harness/editors/common/team/alternatives.hpp"

#include <fmt/format.h>
#include <imgui_stdlib.h>

#include <algorithm>
#include <utility>

#include "harness/client/team/branch_names.hpp"
#include "harness/editors/common/team/parts.hpp"
#include "harness/ui/widgets/controls.hpp"
#include "harness/ui/widgets/icons.hpp"
#include "harness/ui/widgets/probe.hpp"
#include "harness/ui/widgets/text.hpp"
#include "support/translation.hpp"

namespace tandem::ui {
namespace {

/// It is stored, and so is not translated.
std::string unused_name(const Editor& editor) {
  for (int number = 1;; ++number) {
    std::string name = fmt::format("Alternative {}", number);
    if (std::ranges::count(editor.desk.workspace().branches, name, &BranchLabel::name) == 0) return name;
  }
}

}  // namespace

EditorIntents AlternativesPanel::draw(const Teamwork& team) {
  const Editor& editor = team.editor;
  const WithStyle low{ImGuiStyleVar_FramePadding, {em(0.5F), em(0.2F)}};
  const WithStyle low_cells{ImGuiStyleVar_CellPadding, {em(0.3F), 2}};
  EditorIntents intents = draw_fork(editor);
  probe::value("Tree", tree_name(editor, editor.branch));
  const WithFont small{Face::small};
  if (!ImGui::BeginTable("Trees", 3, ImGuiTableFlags_ScrollY | ImGuiTableFlags_RowBg)) return intents;
  ImGui::TableSetupColumn("Owner", ImGuiTableColumnFlags_WidthFixed, author_width());
  ImGui::TableSetupColumn("Name", ImGuiTableColumnFlags_WidthStretch);
  ImGui::TableSetupColumn("Buttons", ImGuiTableColumnFlags_WidthFixed);
  const auto draw_row = [&](BranchId id) {
    ImGui::TableNextColumn();
    if (id == editor.branch) ImGui::TableSetBgColor(ImGuiTableBgTarget_RowBg1, colour::faded(colour::primary, 0.3F));
    ImGui::AlignTextToFramePadding();
    dim_text(owner_name(editor, id));
    ImGui::TableNextColumn();
    append(intents, draw_name(editor, id));
    ImGui::TableNextColumn();
    append(intents, draw_buttons(team, id));
  };
  for (const auto& [id, branch] : editor.desk.own()) draw_row(id);
  for (const auto& [id, branch] : editor.desk.seen()) draw_row(id);
  ImGui::EndTable();
  return intents;
}

EditorIntents AlternativesPanel::draw_fork(const Editor& editor) {
  const std::string suggested = unused_name(editor);
  DraftText name{editor, "new alternative"};
  ImGui::SetNextItemWidth(em(11));
  bool fork =
      ImGui::InputTextWithHint("##Fork name", suggested.c_str(), &name.text, ImGuiInputTextFlags_EnterReturnsTrue);
  ImGui::SameLine();
  fork |= action(
      icon::fork, tr("Fork"),
      editor.worded(translatable("Copies the {work} on your canvas to an alternative of this name, and opens that.")));
  ImGui::SameLine();
  dim_text(editor.past ? tr("a copy of version {}", editor.past->version)
                       : editor.worded(translatable("a copy of the {work} that is open")));
  EditorIntents intents;
  if (fork) intents.emplace_back(intent::Fork{name.text.empty() ? suggested : std::exchange(name.text, {})});
  append(intents, name.keep());
  return intents;
}

EditorIntents AlternativesPanel::draw_name(const Editor& editor, BranchId id) {
  const std::string name = tree_name(editor, id);
  probe::value(fmt::format("Tree {}", id), name);
  if (id != renamed_) {
    text(name);
    if (id != editor.desk.home()) return {};
    ImGui::SameLine();
    text(fmt::format("{} {}", icon::flag, tr("handed in")), colour::success);
    tooltip(editor.worded(translatable(
        "This {work} is your answer to the task. To use an alternative's work, open this {work} and pull from it.")));
    return {};
  }
  if (std::exchange(focus_name_, false)) ImGui::SetKeyboardFocusHere();
  ImGui::SetNextItemWidth(-1);
  ImGui::InputText("##Tree name", &new_name_, ImGuiInputTextFlags_AutoSelectAll);
  if (!ImGui::IsItemDeactivated()) return {};
  renamed_ = 0;
  if (new_name_ == name) return {};
  return {intent::RenameBranch{.branch = id, .name = new_name_}};
}

EditorIntents AlternativesPanel::draw_buttons(const Teamwork& team, BranchId id) {
  const Editor& editor = team.editor;
  const WithStyle close{ImGuiStyleVar_ItemSpacing, {em(0.25F), 0}};
  const bool other = id != editor.branch;
  const bool own = editor.desk.own().contains(id);
  const auto button = [&](const char* symbol, std::string_view name, std::string_view help, bool enabled) {
    const bool pressed = action(symbol, fmt::format("{}##{}", name, id), help, enabled);
    ImGui::SameLine();
    return pressed;
  };
  EditorIntents intents;
  if (button(other ? icon::arrow_right : icon::check, tr("Open"),
             editor.worded(translatable("Puts this {work} on your canvas, to edit.")), own && other))
    intents.emplace_back(intent::SwitchBranch{id});
  if (team.features().preview && button(icon::eye, tr("Preview"), tr("Shows it in the preview."), other))
    intents.emplace_back(intent::Preview{.branch = id});
  if (team.features().differences && button(editor.compared.contains(id) ? icon::check : icon::exchange, tr("Compare"),
                                            tr("Marks on your canvas where it differs."), other))
    intents.emplace_back(toggled(editor, id));
  if (button(icon::arrow_down, tr("Pull"),
             editor.worded(translatable("Brings what was added there into the {work} that is open.")),
             other && !editor.read_only()))
    intents.emplace_back(intent::Sync{id});
  if (icon_button(icon::pencil, with_id(tr("Rename"), std::to_string(id)), own && is_alternative(editor, id))) {
    renamed_ = id;
    new_name_ = tree_name(editor, id);
    focus_name_ = true;
  }
  return intents;
}

}  // namespace tandem::ui
