#include "harness/server/console_page.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "reports/svg.hpp"

namespace tandem {
namespace {

using reports::escaped;

constexpr std::string_view style = R"(
:root { color-scheme: light dark; --dim: #6b7585; --line: #8884; }
body { font: 15px/1.5 Inter, system-ui, sans-serif; max-width: 60rem; margin: 2.5rem auto; padding: 0 1.25rem; }
h1 { font-size: 1.5rem; margin: 0; }
h2 { font-size: 1.05rem; margin: 2.25rem 0 .5rem; }
p, small, th { color: var(--dim); }
p { margin: .25rem 0; }
dl { display: flex; flex-wrap: wrap; gap: .75rem; margin: 1.5rem 0 0; }
dl div { flex: 1 0 8rem; padding: .75rem 1rem; border: 1px solid var(--line); border-radius: .5rem; }
dt { color: var(--dim); }
dd { margin: 0; font-size: 1.75rem; font-weight: 600; }
table { width: 100%; border-collapse: collapse; font-variant-numeric: tabular-nums; }
th, td { padding: .45rem 1rem .45rem 0; border-bottom: 1px solid var(--line); text-align: left; }
th { font-size: .85rem; font-weight: 500; }
progress { width: 5rem; margin-right: .5rem; accent-color: #3b74e0; }
.connected { color: #1a9155; }
.disconnected { color: #d9534f; font-weight: 600; }
)";

std::string table(std::string_view heading, const std::vector<std::string_view>& columns, std::string_view rows) {
  return fmt::format("<h2>{}</h2>\n<table>\n<tr><th>{}\n{}</table>\n", heading, fmt::join(columns, "<th>"), rows);
}

std::string time_text(Duration duration) {
  const auto seconds = std::chrono::floor<std::chrono::seconds>(std::max(duration, Duration{})).count();
  if (seconds < 60) return fmt::format("{} s", seconds);
  if (seconds < 3600) return fmt::format("{} min {:02} s", seconds / 60, seconds % 60);
  return fmt::format("{} h {:02} min", seconds / 3600, seconds / 60 % 60);
}

std::string activity_of(const Flow& flow, const Participant& person) {
  const Step& step = flow.step_of(person);
  switch (step.type) {
    case StepType::consent: return "Consent";
    case StepType::page: return "Reading " + step.name;
    case StepType::questionnaire: return "Answering " + step.name;
    case StepType::practice: return "Practising " + step.name;
    case StepType::pairing: return "Waiting for a team";
    case StepType::tutorial: return "Reading the tutorial";
    case StepType::task:
      if (person.room) return "Working on " + person.room->task->title;
      return person.ready ? "Ready, and waiting for the team" : "About to start the task";
    case StepType::end: break;
  }
  return "Finished";
}

std::string participant_row(const Flow& flow, const Participant& person, Time now) {
  const Step& step = flow.step_of(person);
  const Condition* condition = flow.condition_of(person);
  const std::string trial = condition ? fmt::format("{}: {}", step.position, condition->label) : "";
  const std::string presence = fmt::format("<td>{0}<td class={1}>{1}", time_text(now - person.step_entered),
                                           person.connected ? "connected" : "disconnected");
  return fmt::format("<tr><td>{}<td>{}<td>{}<td><progress value={} max={}></progress>{}{}\n",
                     participant_name(person.id), team_name(person.team), escaped(trial), person.step,
                     flow.study_of(person).steps.size() - 1, escaped(activity_of(flow, person)),
                     flow.finished(person) ? "<td><td>" : presence);
}

std::string participants_table(const Flow& flow, Time now) {
  if (flow.participants().empty()) return "<h2>Participants</h2>\n<p>Nobody has consented yet.</p>\n";
  std::string under_way;
  std::string finished;
  for (const Participant& person : flow.participants()) {
    (flow.finished(person) ? finished : under_way) += participant_row(flow, person, now);
  }
  return table("Participants", {"Participant", "Team", "Trial", "Step", "At this step for", "Connection"},
               under_way + finished);
}

std::string order_row(const Flow& flow, const Study& study, const Order& order) {
  std::vector<std::string> trials;
  for (const Trial& trial : order.trials) {
    trials.push_back(
        fmt::format("{} <small>{}</small>", escaped(study.condition(trial.condition).label), escaped(trial.task)));
  }
  int under_way = 0;
  int finished = 0;
  for (const Team& team : flow.teams()) {
    if (team.order != order.id) continue;
    const auto has_finished = [&](ParticipantId id) { return flow.finished(flow.participant(id)); };
    ++(std::ranges::all_of(team.members, has_finished) ? finished : under_way);
  }
  return fmt::format("<tr><td>{}<td>{}<td>{}<td>{}\n", escaped(order.id), fmt::join(trials, " → "), under_way,
                     finished);
}

std::string orders_table(const Flow& flow, const Study& study) {
  std::string rows;
  for (const Order& order : study.orders) rows += order_row(flow, study, order);
  return table("Orders", {"Order", "Trials", "Teams under way", "Teams finished"}, rows);
}

std::string totals(const Flow& flow) {
  const auto total = [](std::string_view label, auto count) {
    return fmt::format("<div><dt>{}<dd>{}</div>", label, count);
  };
  const auto& people = flow.participants();
  return fmt::format(
      "<dl>{}{}{}{}</dl>\n", total("Consented", people.size()),
      total("Connected", std::ranges::count_if(people, &Participant::connected)),
      total("Waiting for a team", flow.lobby().size()),
      total("Finished", std::ranges::count_if(people, [&](const Participant& one) { return flow.finished(one); })));
}

}  // namespace

std::string console_page(const Flow& flow, Time now) {
  const Study& study = flow.study(flow.latest_version());
  return fmt::format(R"(<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width">
<meta http-equiv="refresh" content="3">
<link rel="icon" href="data:,">
<title>Console: {0}</title>
<style>{1}</style>
<h1>{0}</h1>
<p>This page refreshes itself. Keep its link private; participants need only <a href="../">theirs</a>.</p>
{2}{3}{4}</html>
)",
                     escaped(study.title), style, totals(flow), participants_table(flow, now),
                     orders_table(flow, study));
}

}  // namespace tandem
