#include "harness/ui/console/person_actions.hpp"

#include <fmt/format.h>
#include <imgui_stdlib.h>

#include "harness/ui/widgets/controls.hpp"
#include "harness/ui/widgets/dialog.hpp"
#include "harness/ui/widgets/icons.hpp"
#include "harness/ui/widgets/text.hpp"
#include "support/text.hpp"

namespace tandem::ui {
namespace {

struct Proposal {
  std::string question;
  std::string consequence;
  std::string button;
  Action action;
};

Proposal advancing(const console::Person& person) {
  const std::string name = participant_name(person.id);
  const action::Advance advance{person.id};
  if (person.held) {
    return {.question = fmt::format("Release {}?", name),
            .consequence = "They leave the call's page and go on to their next step.",
            .button = "Release",
            .action = advance};
  }
  if (person.in_trial) {
    return {.question = fmt::format("End this trial for all of {}?", team_name(person.team)),
            .consequence = "Their trees are handed in as they stand, and the trial is logged as stopped.",
            .button = "End the trial",
            .action = advance};
  }
  return {.question = fmt::format("Move {} on from “{}”?", name, person.step),
          .consequence = "They cannot come back to this step. Before a trial, this marks them as ready.",
          .button = "Move on",
          .action = advance};
}

Proposal proposal_for(PersonActions::Step step, const console::Person& person, const std::string& reason) {
  const std::string name = participant_name(person.id);
  switch (step) {
    case PersonActions::Step::new_link:
      return {.question = fmt::format("Make a new link for {}?", name),
              .consequence = "It opens their session in any browser. The link and window they have now stop working.",
              .button = "Make the link",
              .action = action::IssueLink{person.id}};
    case PersonActions::Step::exclude:
      return {.question = fmt::format("Exclude {} from the analysis?", name),
              .consequence =
                  "Their team leaves the default analysis and frees its order. They are not told, and their "
                  "session goes on, but if they have no team yet they get none. You can take this back.",
              .button = "Exclude",
              .action = action::Exclude{.participant = person.id, .reason = reason}};
    case PersonActions::Step::end_session:
      return {.question = fmt::format("End the session of {}?", name),
              .consequence =
                  "They get the page for a stopped session, and the study's rule for a partner who "
                  "left applies to their team. This cannot be undone.",
              .button = "End the session",
              .action = action::EndSession{person.id}};
    case PersonActions::Step::erase:
      return {.question = fmt::format("Erase the data of {}?", name),
              .consequence =
                  "They are withdrawn, and their answers, messages, typed texts and outside id are removed, with your "
                  "notes on them, so pay any bonus first. What their partners wrote stays, and you are shown what may "
                  "quote them. Backups and "
                  "earlier exports are not changed. This cannot be undone.",
              .button = "Erase",
              .action = action::Erase{person.id}};
    case PersonActions::Step::advance: break;
  }
  return advancing(person);
}

void draw_extend(const console::Person& person, ConsoleIntents& intents) {
  if (action(icon::clock, "More time", "Lengthens the team's trial, and any wait that it is in.", !person.ending)) {
    ImGui::OpenPopup("Extension");
  }
  ImGui::SetNextWindowPos({ImGui::GetItemRectMin().x, ImGui::GetItemRectMax().y + em(0.2F)});
  if (!ImGui::BeginPopup("Extension")) return;
  for (const int minutes : {1, 2, 5, 10, 30}) {
    if (!ImGui::Selectable(counted(minutes, "more minute").c_str())) continue;
    intents.emplace_back(action::Extend{.participant = person.id, .by_ms = std::chrono::minutes{minutes}});
  }
  ImGui::EndPopup();
}

}  // namespace

void PersonActions::draw(const console::Person& person, bool online, ConsoleIntents& intents) {
  ImGui::BeginDisabled(!online);
  draw_buttons(person, intents);
  ImGui::EndDisabled();

  // Otherwise the answer would skip a step that the researcher has not seen.
  if (question_ && question_->step == Step::advance && question_->person.step != person.step) question_.reset();
}

void PersonActions::draw_buttons(const console::Person& person, ConsoleIntents& intents) {
  const auto offer = [&](Step step, const char* symbol, const std::string& name, std::string_view help, bool enabled) {
    ImGui::SameLine();
    if (ImGui::GetContentRegionAvail().x < button_width(fmt::format("{}  {}", symbol, name))) ImGui::NewLine();
    if (action(symbol, name, help, enabled)) question_ = Question{.step = step, .person = person};
  };
  draw_extend(person, intents);
  if (person.held) {
    const WithColour fill{ImGuiCol_Button, colour::primary};
    offer(Step::advance, icon::play, "Release…", "Lets them go on from the moderated step.", true);
  } else {
    offer(Step::advance, icon::step, person.in_trial ? "End trial…" : "Advance…",
          person.in_lobby ? "Only a full team can leave the lobby." : "Moves them on to their next step.",
          !person.ending && !person.in_lobby);
  }
  offer(Step::new_link, icon::link, "New link…", "For someone who has lost their link or changed computer.", true);
  if (person.exclusion.empty()) {
    offer(Step::exclude, icon::ban, "Exclude…", "Leaves their team out of the analysis, with a reason.", true);
  } else {
    ImGui::SameLine();
    if (action(icon::undo, "Include again", "Takes the exclusion back.")) {
      intents.emplace_back(action::Exclude{.participant = person.id});
    }
  }
  const WithColour ink{ImGuiCol_Text, colour::danger};
  offer(Step::end_session, icon::leave, "End session…", "Ends their part in the study now.", !person.ending);
  offer(Step::erase, icon::trash, "Erase…", "Withdraws them, and erases their data.", true);
}

void PersonActions::draw_question(ConsoleIntents& intents) {
  if (!question_) return;
  Question& question = *question_;
  const Proposal proposal = proposal_for(question.step, question.person, question.reason);
  dialog_title(icon::help, colour::accent, proposal.question);
  wrapped_text(proposal.consequence, colour::dim);
  const bool needs_reason = question.step == Step::exclude;
  if (needs_reason) {
    if (ImGui::IsWindowAppearing()) ImGui::SetKeyboardFocusHere();
    ImGui::SetNextItemWidth(-1);
    ImGui::InputTextWithHint("##Reason", "The reason, which goes into the export", &question.reason);
  }
  ImGui::Spacing();
  ImGui::BeginDisabled(needs_reason && is_blank(question.reason));
  const bool confirmed = primary_button(proposal.button);
  ImGui::EndDisabled();
  if (confirmed) intents.emplace_back(proposal.action);
  ImGui::SameLine();
  if (ImGui::Button("Cancel") || ImGui::IsKeyPressed(ImGuiKey_Escape) || confirmed) question_.reset();
}

}  // namespace tandem::ui
