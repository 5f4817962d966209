#include "harness/editors/common/team/prompt_dialog.hpp"

#include <algorithm>
#include <cstddef>
#include <functional>
#include <optional>
#include <utility>

#include "harness/editors/common/craft_editor.hpp"
#include "harness/ui/widgets/controls.hpp"
#include "harness/ui/widgets/dialog.hpp"
#include "harness/ui/widgets/icons.hpp"
#include "harness/ui/widgets/layout.hpp"
#include "harness/ui/widgets/probe.hpp"
#include "harness/ui/widgets/text.hpp"
#include "support/translation.hpp"

namespace tandem::ui {
namespace {

/// The index of the way that is chosen. Cancel comes after the last.
std::optional<std::size_t> draw_prompt(const Prompt& prompt) {
  dialog_title(icon::help, colour::accent, prompt.title);
  wrapped_text(prompt.words);
  probe::value("Prompt", prompt.title + " " + prompt.words);
  gap(em(0.4F));
  ImVec2 size{at_least(em(6), tr("Cancel"), em(1.5F)), 0};
  for (const Way& way : prompt.ways) size.x = std::max(size.x, ImGui::CalcTextSize(way.label.c_str()).x + em(1.5F));
  std::optional<std::size_t> chosen;
  for (std::size_t index = 0; index < prompt.ways.size(); ++index) {
    if (ImGui::Button(prompt.ways[index].label.c_str(), size)) chosen = index;
    ImGui::SameLine();
    wrapped_text(prompt.ways[index].help, colour::dim);
  }
  if (ImGui::Button(with_id(tr("Cancel"), "prompt").c_str(), size)) chosen = prompt.ways.size();
  return chosen;
}

}  // namespace

EditorIntents PromptDialog::draw(const Editor& editor, EditorIntents asked) {
  const WaysToJoin ways = editor_for(editor.head()).ways_to_join;
  EditorIntents intents = prompter_.admit(editor, std::move(asked), ways);
  const Prompt* prompt = prompter_.prompt(editor);
  // Escape closes it, and so does any dialog of the study's.
  if (prompt != nullptr && open_ && !dialog_is_open()) {
    append(intents, prompter_.cancel());
    prompt = nullptr;
  }
  open_ = prompt != nullptr;
  std::optional<std::size_t> chosen;
  dialog(open_ ? [&] { chosen = draw_prompt(*prompt); } : std::function<void()>{});
  if (chosen)
    append(intents, *chosen < prompt->ways.size() ? prompter_.answer(editor, *chosen, ways) : prompter_.cancel());
  return intents;
}

}  // namespace tandem::ui
