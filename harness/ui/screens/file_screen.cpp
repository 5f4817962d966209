#include "harness/ui/screens/file_screen.hpp"

#include <fmt/format.h>
#include <imgui_internal.h>

#include "harness/editors/common/workbench/bar.hpp"
#include "harness/ui/screens/status_overlay.hpp"
#include "harness/ui/widgets/controls.hpp"
#include "harness/ui/widgets/dialog.hpp"
#include "harness/ui/widgets/icons.hpp"
#include "harness/ui/widgets/layout.hpp"
#include "harness/ui/widgets/probe.hpp"
#include "harness/ui/widgets/text.hpp"

namespace tandem::ui {
namespace {

Status saved_status(const FileEditor& file) {
  if (file.modified()) return {icon::pencil, "Unsaved changes", file.path().string(), colour::warning};
  return {icon::check, "No unsaved changes", file.path().string()};
}

std::optional<FileIntent> draw_answers(bool closing) {
  const ImVec2 size{em(7), 0};
  std::optional<FileIntent> answer;
  if (primary_button("Save##question", size)) answer = intent::Save{};
  ImGui::SameLine();
  if (closing) {
    if (ImGui::Button("Discard", size)) answer = intent::DiscardAndClose{};
    ImGui::SameLine();
  }
  if (ImGui::Button("Cancel", size) || ImGui::IsKeyPressed(ImGuiKey_Escape)) answer = intent::KeepEditing{};
  return answer;
}

std::optional<FileIntent> draw_losses(const FileEditor& file) {
  dialog_title(icon::warning, colour::warning, "Saving would lose something");
  for (const std::string& loss : file.at_stake()) wrapped_text("• " + loss);
  if (format_of(file.path()) != nullptr)
    wrapped_text("A .tree.json file holds everything. tandem convert makes one from the XML.", colour::dim);
  ImGui::Spacing();
  if (primary_button("Save anyway", {em(8), 0})) return intent::Save{.despite_losses = true};
  ImGui::SameLine();
  if (ImGui::Button("Cancel", {em(7), 0}) || ImGui::IsKeyPressed(ImGuiKey_Escape)) return intent::KeepEditing{};
  return std::nullopt;
}

/// Asks before anything is lost, and says why a save failed.
std::optional<FileIntent> draw_question(const FileEditor& file) {
  const bool closing = file.stage() == FileEditor::Stage::asking;
  std::optional<FileIntent> answer;
  const auto content = [&] {
    if (!file.at_stake().empty()) {
      answer = draw_losses(file);
      return;
    }
    const std::string called = file.path().filename();
    dialog_title(icon::warning, colour::warning,
                 closing ? fmt::format("Save your changes to {}?", called) : fmt::format("{} was not saved", called));
    if (!file.failure().empty()) wrapped_text(file.failure(), colour::danger);
    wrapped_text(closing ? "If you discard them, they are lost." : "Your changes are still here.", colour::dim);
    ImGui::Spacing();
    answer = draw_answers(closing);
  };
  dialog(closing || !file.failure().empty() || !file.at_stake().empty() ? content : std::function<void()>{});
  return answer;
}

}  // namespace

std::string file_title(const FileEditor& file) {
  return (file.modified() ? "• " : "") + file.path().filename().string();
}

std::vector<FileIntent> FileScreen::draw(const FileEditor& file, Time now, bool closing) {
  probe::value("modified", file.modified() ? "yes" : "no");
  probe::value("failure", file.failure());
  bool saving = ImGui::GetIO().KeyCtrl && ImGui::IsKeyPressed(ImGuiKey_S, false);
  closing |= ImGui::GetIO().KeyCtrl && ImGui::IsKeyPressed(ImGuiKey_Q, false);
  if (saving || closing) ImGui::ClearActiveID();  // A field takes effect when it is left.

  begin_full_window("File");
  const auto save_button = [&](ImVec2 size) {
    saving |= primary_button("Save", size);
    tooltip("Save (Ctrl+S)");
  };
  const screen::Work no_task;
  const Teamwork alone{.editor = file.editor(), .work = no_task, .now = now};
  const auto tools = [&] { bench_.draw_tools(alone, &file.play()); };
  EditorIntents from_bar = draw_bar(file.editor(), {file_title(file), {saved_status(file)}, save_button, tools});
  std::vector<FileIntent> intents;
  append(intents, bench_.draw(alone, &file.play()));
  append(intents, std::move(from_bar));
  if (saving) intents.emplace_back(intent::Save{});
  if (closing) intents.emplace_back(intent::Close{});
  ImGui::End();
  if (auto answer = draw_question(file)) intents.push_back(*std::move(answer));
  draw_notice(file.notice(), now);
  return intents;
}

}  // namespace tandem::ui
