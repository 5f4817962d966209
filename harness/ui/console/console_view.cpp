#include "harness/ui/console/console_view.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "harness/ui/console/announcement.hpp"
#include "harness/ui/console/console_bar.hpp"
#include "harness/ui/console/roster_panel.hpp"
#include "harness/ui/screens/status_overlay.hpp"
#include "harness/ui/widgets/controls.hpp"
#include "harness/ui/widgets/dialog.hpp"
#include "harness/ui/widgets/icons.hpp"
#include "harness/ui/widgets/layout.hpp"
#include "harness/ui/widgets/probe.hpp"
#include "harness/ui/widgets/text.hpp"

namespace tandem::ui {
namespace {

void draw_problems(const std::vector<std::string>& problems, ConsoleIntents& intents) {
  dialog_title(icon::warning, colour::warning, "Something did not go through");
  for (const std::string& problem : problems) wrapped_text(problem, colour::danger);
  probe::value("Problem", problems.back());
  ImGui::Spacing();
  if (primary_button("OK")) intents.emplace_back(console::ForgetProblems{});
}

void draw_new_links(const console::NewLinks& links, ConsoleIntents& intents) {
  dialog_title(icon::link, colour::accent, links.title);
  wrapped_text("Copy each link now and send it to one person. Links are not stored, so they cannot be shown again.",
               colour::dim);
  {
    const WithFont small{Face::small};
    for (std::size_t index = 0; index < links.addresses.size(); ++index) {
      copyable_link(fmt::format("Link {}", index + 1), links.addresses[index]);
    }
  }
  ImGui::Spacing();
  if (primary_button("Done")) intents.emplace_back(console::ForgetLinks{});
}

}  // namespace

ConsoleView::Asked ConsoleView::draw(const console::Model& model, Time now) {
  Asked asked;
  if (!model.recording) replay_.reset();
  begin_full_window("Console");
  if (!model.refused.empty()) {
    probe::value("screen", "refused");
    centre_vertically(em(11));
    announcement(icon::lock, colour::warning, "The console cannot be opened", model.refused);
  } else if (model.overview.version == 0) {
    probe::value("screen", "connecting");
    centre_vertically(em(11));
    announcement(icon::plug, colour::accent, "Connecting to the study", "Check that “tandem serve” is still running.");
    waiting_dots();
  } else if (model.recording) {
    draw_replay(*model.recording, now, asked.intents);
  } else if (model.coding) {
    probe::value("screen", "coding");
    coding_.draw(model, *model.coding, asked.intents);
  } else {
    probe::value("screen", "console");
    draw_study(model, now, asked);
  }
  ImGui::End();
  draw_dialog(model, asked.intents);
  return asked;
}

void ConsoleView::draw_study(const console::Model& model, Time now, Asked& asked) {
  ConsoleIntents& intents = asked.intents;
  const WithFont small{Face::small};
  const float margin = em(0.6F);
  ImGui::SetCursorPos({margin, margin / 2});
  ImGui::BeginChild("Page", {-margin, -margin});
  draw_console_bar(model, intents);
  const float list_width = std::round(std::min(ImGui::GetContentRegionAvail().x * 0.45F, em(40)));
  pane("Roster", {list_width, 0}, [&] { draw_roster(model, now, intents); });
  ImGui::SameLine();
  if (ImGui::BeginChild(model.selected == 0 ? "Whole study" : "Person")) {
    model.selected == 0 ? study_.draw(model, intents, asked.download) : person_.draw(model, now, intents);
  }
  ImGui::EndChild();
  ImGui::EndChild();
  draw_notice(model.notice, now);
}

void ConsoleView::draw_replay(const Recording& recording, Time now, ConsoleIntents& intents) {
  const auto draw_way_back = [&] {
    if (icon_button(icon::times, "Back to the console")) intents.emplace_back(console::OpenReplay{});
  };
  if (recording.wanted()) {
    probe::value("screen", "fetching");
    ImGui::SetCursorPos({ImGui::GetWindowWidth() - ImGui::GetFrameHeight() - em(0.6F), em(0.3F)});
    draw_way_back();
    centre_vertically(em(11));
    announcement(icon::film, colour::accent, "Fetching the replay of " + team_name(recording.team()), "");
    waiting_dots();
    return;
  }
  ReplayView& view = replay_ ? *replay_ : replay_.emplace(recording);
  if (const auto tag = view.draw(recording, now, draw_way_back)) {
    intents.emplace_back(console::SetTag{.team = recording.team(), .tag = *tag});
  }
}

void ConsoleView::draw_dialog(const console::Model& model, ConsoleIntents& intents) {
  if (person_.actions().asking()) {
    dialog([&] { person_.actions().draw_question(intents); });
  } else if (!model.new_links.empty()) {
    dialog([&] { draw_new_links(model.new_links.front(), intents); });
  } else if (!model.problems.empty()) {
    dialog([&] { draw_problems(model.problems, intents); });
  } else {
    dialog({});
  }
}

std::string console_title(const console::Model& model) {
  const std::size_t alerts = model.roster.count(console::Show::alerts);
  return (alerts == 0 ? "" : fmt::format("({}) ", alerts)) + (model.is_coder() ? "Coding" : "Console");
}

}  // namespace tandem::ui
