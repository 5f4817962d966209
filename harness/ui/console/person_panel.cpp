#include "harness/ui/console/person_panel.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "harness/client/team/chat_text.hpp"
#include "harness/ui/console/transcript.hpp"
#include "harness/ui/widgets/controls.hpp"
#include "harness/ui/widgets/icons.hpp"
#include "harness/ui/widgets/probe.hpp"
#include "harness/ui/widgets/text.hpp"
#include "support/time_text.hpp"

namespace tandem::ui {
namespace {

void draw_teammates(const console::Model& model, const console::Person& person, ConsoleIntents& intents) {
  if (person.team == 0) return;
  ImGui::SameLine(0, em());
  dim_text(fmt::format("Team {}", team_name(person.team)));
  for (const console::Person& other : model.overview.people) {
    if (other.team != person.team) continue;
    ImGui::SameLine();
    const WithColour fill{ImGuiCol_Button, other.id == person.id ? colour::primary : colour::raised};
    if (ImGui::Button((participant_name(other.id) + "##member").c_str())) intents.emplace_back(action::Watch{other.id});
  }
  ImGui::SameLine();
  if (action(icon::film, "Replay", "Plays back the team's trials so far.", model.online)) {
    intents.emplace_back(console::OpenReplay{person.team});
  }
  if (!person.has_wizard) return;
  ImGui::SameLine();
  if (action(icon::user, "Be the wizard", "Makes a link to the partner's seat. Any earlier one stops working.",
             model.online))
    intents.emplace_back(action::IssueLink{partner_id(person.team)});
}

void draw_name_line(const console::Model& model, const console::Person& person, ConsoleIntents& intents) {
  ImGui::AlignTextToFramePadding();
  pane_title(participant_name(person.id));
  probe::value("Selected", participant_name(person.id));
  for (const Standing& standing : standings_of(person)) {
    ImGui::SameLine();
    text(standing.words, standing.ink);
  }
  draw_teammates(model, person, intents);
  to_the_right(ImGui::GetFrameHeight());
  if (icon_button(icon::times, "Back to the study")) intents.emplace_back(action::Watch{});
}

std::string whereabouts(const console::Person& person, Time now) {
  std::vector<std::string> facts{fmt::format("Step {} of {}", person.step_number, person.step_count), person.step};
  if (!person.ending) facts.push_back("here for " + clock_text(now - person.since));
  if (person.until) facts.push_back(clock_text(*person.until - now) + " left");
  if (!person.ending && !person.connected) facts.emplace_back("not connected");
  if (!person.order.empty()) facts.push_back("order " + person.order);
  if (!person.booking.empty()) facts.push_back(fmt::format("booked as “{}”", person.booking));
  if (!person.outside_id.empty()) facts.push_back("outside id " + person.outside_id);
  if (!person.failed_checks.empty()) facts.push_back(fmt::format("failed {}", fmt::join(person.failed_checks, ", ")));
  if (!person.exclusion.empty()) facts.push_back(fmt::format("excluded for “{}”", person.exclusion));
  return fmt::to_string(fmt::join(facts, "  ·  "));
}

void draw_team_chat(const console::WatchedRoom& room) {
  std::vector<Utterance> lines;
  lines.reserve(room.chat.size());
  for (const ChatMessage& message : room.chat) {
    lines.push_back({.speaker = participant_name(room.trees.at(message.stamp.author - 1).participant),
                     .ink = colour::seat(message.stamp.author),
                     .when = time_of_day(message.stamp.time),
                     .text = with_links(message.text).text});
  }
  pane_title("Team chat");
  draw_transcript("Chat", lines, "Nothing has been said in this task.", 0);
}

}  // namespace

void PersonPanel::draw(const console::Model& model, Time now, ConsoleIntents& intents) {
  const console::Person& person = model.person(model.selected);
  draw_name_line(model, person, intents);
  const std::string facts = whereabouts(person, now);
  wrapped_text(facts, colour::dim);
  probe::value("Whereabouts", facts);
  actions_.draw(person, model.online, intents);

  if (!model.room.quotes.empty())
    pane("Quotations", {0, ImGui::GetContentRegionAvail().y * 0.56F}, [&] { quotes_.draw(model, intents); });
  const bool at_task = !model.room.trees.empty();
  if (at_task) canvases_.draw(model.room.trees, model.room_generation, ImGui::GetContentRegionAvail().y * 0.56F);
  const float spacing = ImGui::GetStyle().ItemSpacing.x;
  const ImVec2 column{((ImGui::GetContentRegionAvail().x + spacing) / (at_task ? 3.0F : 2.0F)) - spacing, 0};
  if (at_task) {
    pane("Team chat", column, [&] { draw_team_chat(model.room); });
    ImGui::SameLine();
  }
  pane("Messages", column, [&] { letters_.draw(person, model.online, intents); });
  ImGui::SameLine();
  pane("Notes", {}, [&] { notes_.draw(model, intents); });
}

}  // namespace tandem::ui
