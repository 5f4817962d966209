#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "harness/results/report/activity_figures.hpp"
#include "harness/results/report/sections.hpp"
#include "harness/study/measures/counted_features.hpp"
#include "tasks/craft.hpp"
#include "tasks/document/wording.hpp"

namespace tandem::results {
namespace {

/// Past this, the figures would be most of the report and of its size.
constexpr std::size_t most_teams_drawn = 24;

struct FeatureUse {
  std::set<std::string_view> people;
  std::set<std::string_view> users;
  std::size_t trials = 0;
  double uses = 0;
  double seconds = 0;
};

FeatureUse use_of(const analysis::Table& scores, const CountedFeature& feature, const Condition& condition) {
  FeatureUse use;
  const std::size_t conditions = scores.find_column("condition").value();
  const auto uses = scores.find_column(fmt::format("{}_uses", feature.id));
  const auto seconds = scores.find_column(fmt::format("{}_seconds", feature.id));
  for (std::size_t row = 0; uses && seconds && row < scores.row_count(); ++row) {
    const std::optional<double> times = analysis::to_number(scores.cell(row, *uses));
    if (!times || scores.cell(row, conditions) != condition.id) continue;
    const std::string_view person = scores.cell(row, scores.find_column("participant").value());
    use.people.insert(person);
    if (*times > 0) use.users.insert(person);
    ++use.trials;
    use.uses += *times;
    use.seconds += analysis::to_number(scores.cell(row, *seconds)).value_or(0);
  }
  return use;
}

reports::Grid feature_grid(const Evidence& evidence) {
  reports::Grid grid{
      .title = "Use of the features",
      .header = {"Feature", "People who used it", "Mean uses", "Mean time (s)"},
      .note =
          "Means are for a trial, over everyone who had the feature. The codebook says what counts as a use of each, "
          "and as time in it."};
  for (const Condition& condition : evidence.study->conditions) {
    grid.groups.push_back({.title = condition.label});
    for (const CountedFeature& feature : counted_features()) {
      const FeatureUse use = use_of(evidence.scores, feature, condition);
      if (use.trials == 0) continue;
      const auto mean = [&](double sum) { return fmt::format("{:.1f}", sum / static_cast<double>(use.trials)); };
      grid.groups.back().rows.push_back({std::string{feature.label},
                                         fmt::format("{} of {}", use.users.size(), use.people.size()), mean(use.uses),
                                         mean(use.seconds)});
    }
  }
  return grid;
}

/// By seat, or the one that they all shared.
std::vector<Document> final_trees(const Dataset& data, const Team& team, std::size_t position, Mode mode) {
  std::vector<Document> trees;
  trees.reserve(team.members.size());
  for (const ParticipantId id : team.members) {
    trees.push_back(data.activity(data.flow().participant(id), position)->final_tree());
    if (mode == Mode::live) break;
  }
  return trees;
}

void add_team(const Dataset& data, const Team& team, reports::Section& section) {
  const std::string name = team_name(team.id);
  const Study& study = data.flow().study(team.version);
  section.add(reports::Heading{fmt::format("Team {}, order {}", name, team.order)});
  section.add(reports::Figure{
      .name = "timeline_" + name, .title = "Activity of team " + name, .drawing = draw_timeline(data, team)});
  for (std::size_t position = 1; position <= team.trials.size(); ++position) {
    const Condition& condition = study.condition(team.trials[position - 1].trial.condition);
    if (!condition.tool.empty()) continue;
    const std::string whose = fmt::format("of team {} in trial {} ({})", name, position, condition.label);
    const std::vector<Document> trees = final_trees(data, team, position, condition.sharing.mode);
    const Craft& craft = craft_of(trees.front());
    const std::string final_works = fmt::format("Final {} ", trees.size() == 1 ? craft.noun : craft.nouns);
    const bool pictured = craft.picture(trees.front()).has_value();
    if (pictured) {
      section.add(reports::Figure{.name = fmt::format("maps_{}_{}", name, position),
                                  .title = final_works + whose,
                                  .drawing = draw_final_pictures(team, trees)});
    }
    section.add(reports::Figure{.name = fmt::format("trees_{}_{}", name, position),
                                .title = (pictured ? capitalised(craft.part_noun()) + "s " : final_works) + whose,
                                .drawing = draw_final_outlines(team, trees)});
  }
}

}  // namespace

reports::Section working_section(const Dataset& data, const Evidence& evidence) {
  reports::Section section{.title = "How teams worked", .appendix = true};
  section.add_any(feature_grid(evidence));
  std::vector<const Team*> teams;
  for (const Team& team : data.flow().teams()) {
    if (data.standing(data.flow().participant(team.members.front())) == Standing::included) teams.push_back(&team);
  }
  if (teams.empty()) return section;
  std::string guide =
      "Each timeline has a lane for each person and trial, with pauses included. In the outlines, each part is marked "
      "with who made it, and each sentence of a text with who wrote most of it. Children are listed under their parent "
      "in order.";
  if (teams.size() > most_teams_drawn) {
    guide +=
        fmt::format(" The first {} of {} teams are drawn; the export has every work.", most_teams_drawn, teams.size());
    teams.resize(most_teams_drawn);
  }
  section.add(reports::Paragraph{guide});
  for (const Team* team : teams) add_team(data, *team, section);
  return section;
}

}  // namespace tandem::results
