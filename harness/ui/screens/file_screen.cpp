#include "harness/ui/screens/file_screen.hpp"

#include <fmt/format.h>
#include <imgui_internal.h>

#include "harness/ui/editor/bar.hpp"
#include "harness/ui/screens/status_overlay.hpp"
#include "harness/ui/widgets/controls.hpp"
#include "harness/ui/widgets/icons.hpp"
#include "harness/ui/widgets/probe.hpp"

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

/// Asks before changes are discarded, and says why a save failed.
std::optional<FileIntent> draw_question(const FileEditor& file) {
  constexpr auto name = "Question";
  const bool closing = file.stage() == FileEditor::Stage::asking;
  const bool wanted = closing || !file.failure().empty();
  if (wanted && !ImGui::IsPopupOpen(name)) ImGui::OpenPopup(name);
  ImGui::SetNextWindowPos(ImGui::GetIO().DisplaySize / 2, ImGuiCond_Always, {0.5F, 0.5F});
  ImGui::SetNextWindowSize({em(28), 0});
  const WithStyle padding{ImGuiStyleVar_WindowPadding, {em(1.25F), em(1.25F)}};
  if (!ImGui::BeginPopupModal(name, nullptr, ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoMove)) return {};
  {
    const WithFont bold{Face::bold};
    const std::string called = file.path().filename();
    wrapped_text(closing ? fmt::format("Save your changes to {}?", called) : fmt::format("{} was not saved", called));
  }
  if (!file.failure().empty()) wrapped_text(file.failure(), colour::danger);
  wrapped_text(closing ? "If you discard them, they are lost." : "Your changes are still here.", colour::dim);
  ImGui::Spacing();
  auto answer = draw_answers(closing);
  if (!wanted) ImGui::CloseCurrentPopup();
  ImGui::EndPopup();
  return answer;
}

}  // namespace

std::string file_title(const FileEditor& file) {
  return (file.modified() ? "• " : "") + file.path().filename().string();
}

std::vector<FileIntent> FileScreen::draw_editor(const FileEditor& file, Time now) {
  const Editor& editor = file.editor();
  const Play& play = file.play();
  const screen::Work no_task;
  const Teamwork alone{editor, no_task, now};
  const auto overlay = [&](const Stage& stage, const ScenePainter& /*painter*/) {
    draw_run_marks(play, stage.scene, stage.lens);
    return history_.draw_overlay(alone, stage.scene, stage.lens);
  };
  EditorIntents from_history;
  PlayIntents from_game;
  std::vector<Panel> panels = history_.panels(alone, dock_, from_history);
  append(panels, game_.panels(play, editor, dock_, from_game));
  std::vector<FileIntent> intents;
  append(intents, view_.draw(editor, dock_, std::move(panels), overlay, play.run() ? &play.run()->game() : nullptr));
  append(intents, std::move(from_history));
  append(intents, std::move(from_game));
  return intents;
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
  PlayIntents from_button;
  const auto play_button = [&] {
    from_button = game_.draw_toolbar(file.play(), dock_);
    return EditorIntents{};
  };
  EditorIntents from_bar = draw_bar(file.editor(), {file_title(file), {saved_status(file)}, save_button, play_button});
  std::vector<FileIntent> intents = draw_editor(file, now);
  append(intents, std::move(from_button));
  append(intents, std::move(from_bar));
  if (saving) intents.emplace_back(intent::Save{});
  if (closing) intents.emplace_back(intent::Close{});
  if (auto answer = draw_question(file)) intents.push_back(*std::move(answer));
  ImGui::End();
  draw_notice(file.notice(), now);
  return intents;
}

}  // namespace tandem::ui
