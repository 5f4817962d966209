#include "harness/editors/common/team/banners.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "harness/client/team/branch_names.hpp"
#include "harness/ui/widgets/icons.hpp"
#include "harness/ui/widgets/layout.hpp"
#include "harness/ui/widgets/probe.hpp"
#include "harness/ui/widgets/text.hpp"
#include "support/translation.hpp"
#include "tasks/document/wording.hpp"

namespace tandem::ui {
namespace {

struct Choice {
  std::string name;
  EditorIntent intent;
};

/// Words, with a button for each choice at their right.
EditorIntents banner(const char* name, const char* symbol, ImU32 ink, const std::string& words,
                     const std::vector<Choice>& choices = {}) {
  EditorIntents intents;
  strip(name, ink, [&] {
    const WithStyle low{ImGuiStyleVar_FramePadding, {em(0.5F), em(0.15F)}};
    float right = ImGui::GetContentRegionMax().x;
    for (const Choice& choice : choices) right -= ImGui::CalcTextSize(choice.name.c_str(), nullptr, true).x + em(1.5F);
    ImGui::AlignTextToFramePadding();
    ImGui::PushTextWrapPos(right);
    text(fmt::format("{}  {}", symbol, words), ink);
    ImGui::PopTextWrapPos();
    for (const Choice& choice : choices) {
      ImGui::SameLine(&choice == &choices.front() ? right + em(0.5F) : 0);
      if (ImGui::Button(choice.name.c_str())) intents.push_back(choice.intent);
    }
  });
  probe::value(name, words);
  return intents;
}

EditorIntents draw_past(const Editor& editor, std::size_t version) {
  std::vector<Choice> choices;
  if (!editor.marked_done) choices.push_back({tr("Restore"), intent::Restore{version}});
  choices.push_back({tr("Back to the present"), intent::ViewVersion{}});
  return banner("Past", icon::clock, colour::accent,
                tr("Version {} of {}, read-only", version, editor.history().versions().size()), choices);
}

EditorIntents draw_gate(const Editor& editor, const Drawing& drawing) {
  EditorIntents intents;
  if (!editor.past && !drawing.problems().empty() && drawing.problems().front().severity == Severity::error) {
    intents = banner("Held back", icon::error, colour::danger,
                     tr("Your changes are not shared until you fix the error in {}.",
                        excerpt(title(editor.head(), drawing.problems().front().entity))),
                     {{tr("Show the error"), intent::Reveal{.entity = drawing.problems().front().entity}}});
  }
  std::vector<std::string> names;
  for (const auto& [id, branch] : editor.desk.seen()) {
    const bool in_use = !is_alternative(editor, id) || editor.compared.contains(id) || editor.preview.branch == id;
    if (branch.held_back && in_use) names.push_back(branch_name(editor, id));
  }
  if (names.empty()) return intents;
  std::string who = names.front();
  for (std::size_t index = 1; index < names.size(); ++index) who = tr("{} and {}", who, names[index]);
  banner("Partner held back", icon::pause, colour::warning,
         names.size() == 1 ? tr("{} has an error, so you see their work as it was before that.", who)
                           : tr("{} have an error, so you see their work as it was before that.", who));
  return intents;
}

}  // namespace

EditorIntents draw_banners(const Editor& editor, const Drawing& drawing) {
  EditorIntents intents;
  if (editor.past) append(intents, draw_past(editor, editor.past->version));
  if (editor.paused) {
    append(intents, banner("Paused", icon::pause, colour::arrived,
                           tr("Incoming changes are paused. Waiting: {}", editor.changes_waiting()),
                           {{tr("Let them in"), intent::PauseIncoming{false}}}));
  }
  if (editor.branch != editor.desk.home()) {
    append(intents,
           banner("Alternative", icon::fork, colour::text,
                  tr("{} is an alternative, and is not handed in.", excerpt(tree_name(editor, editor.branch))),
                  {{editor.worded(translatable("Open the main {work}")), intent::SwitchBranch{editor.desk.home()}}}));
  }
  const Mode mode = editor.desk.sharing().mode;
  if (mode == Mode::async || mode == Mode::sync) append(intents, draw_gate(editor, drawing));
  return intents;
}

}  // namespace tandem::ui
