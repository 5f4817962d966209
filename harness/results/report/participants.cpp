#include <fmt/format.h>

#include "harness/results/report/answers.hpp"
#include "harness/results/report/sections.hpp"
#include "reports/flow_chart.hpp"
#include "support/text.hpp"

namespace tandem::results {
namespace {

struct Headcount {
  std::size_t participants = 0;
  std::size_t teams = 0;

  /// "12 participants in 6 teams"
  std::string words() const {
    return counted(participants, "participant") + (teams == 0 ? "" : " in " + counted(teams, "team"));
  }
};

Headcount headcount(const analysis::Table& table, const std::vector<analysis::Filter>& where) {
  return {.participants = distinct(table, "participant", where).size(), .teams = distinct(table, "team", where).size()};
}

reports::Figure flow_figure(const Evidence& evidence) {
  const analysis::Table& people = evidence.participants;
  reports::FlowChart::Stage consented{.title = "Consented", .count = counted(people.row_count(), "participant")};
  Headcount in_teams = headcount(people, {});
  in_teams.participants -= headcount(people, {{"team", ""}}).participants;
  reports::FlowChart::Stage paired{.title = "Joined a team", .count = in_teams.words()};
  for (const std::string& reason : distinct(people, "reason")) {
    const std::size_t alone = headcount(people, {{"reason", reason}, {"team", ""}}).participants;
    const std::size_t later = headcount(people, {{"reason", reason}}).participants - alone;
    if (alone > 0) consented.losses.push_back(fmt::format("{}: {}", reports::as_words(reason), alone));
    if (later > 0) paired.losses.push_back(fmt::format("{}: {}", reports::as_words(reason), later));
  }
  const reports::FlowChart::Stage analysed{.title = "Analysed", .count = headcount(evidence.scores, {}).words()};
  return {.name = "participant-flow",
          .title = "The flow of participants",
          .drawing = draw(reports::FlowChart{.stages = {consented, paired, analysed}})};
}

reports::Grid flow_grid(const Evidence& evidence) {
  const analysis::Table& people = evidence.participants;
  reports::Grid grid{.title = "Everyone who consented", .header = {"", "Participants", "Their teams"}};
  const auto row = [](const std::string& label, Headcount count) {
    return reports::Grid::Row{label, std::to_string(count.participants), std::to_string(count.teams)};
  };
  grid.groups.emplace_back().rows.push_back(row("Consented", headcount(people, {})));
  reports::Grid::Group endings{.title = "How their sessions ended"};
  for (const std::string& status : distinct(people, "status")) {
    endings.rows.push_back(row(reports::as_words(status), headcount(people, {{"status", status}})));
  }
  reports::Grid::Group standings{.title = "Whether they were analysed",
                                 .rows = {row("Analysed", headcount(evidence.scores, {}))}};
  for (const std::string& reason : distinct(people, "reason")) {
    standings.rows.push_back(row("Left out: " + reason, headcount(people, {{"reason", reason}})));
  }
  if (people.row_count() > 0) grid.groups.insert(grid.groups.end(), {endings, standings});
  return grid;
}

}  // namespace

reports::Section participants_section(const Evidence& evidence, const Responses& responses) {
  reports::Section section{.title = "Participants", .blocks = {flow_figure(evidence), flow_grid(evidence)}};
  add_item_grids(section, "Demographics of those analysed", asked_once(*evidence.study, responses, true));
  return section;
}

}  // namespace tandem::results
