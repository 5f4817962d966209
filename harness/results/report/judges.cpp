#include "harness/results/report/judges.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <iterator>
#include <ranges>

#include "analysis/analyze.hpp"
#include "analysis/table/gather.hpp"
#include "analysis/tests/agreement.hpp"
#include "harness/results/cells.hpp"
#include "harness/results/rating_tables.hpp"
#include "harness/results/report/planned_request.hpp"
#include "harness/study/measures/judged_columns.hpp"
#include "harness/study/rules/judging.hpp"
#include "reports/figures/plots.hpp"
#include "reports/prose/sentences.hpp"
#include "reports/prose/statistics.hpp"
#include "reports/prose/words.hpp"
#include "support/text.hpp"

namespace tandem::results {
namespace {

bool is_analysed(const Evidence& evidence, ParticipantId id) {
  return evidence.data->standing(evidence.data->flow().participant(id)) == Standing::included;
}

/// The finished ratings of the analysed teams' works, by work.
std::map<std::string, std::vector<const Judgement*>> ratings_by_work(const Evidence& evidence) {
  std::map<std::string, std::vector<const Judgement*>> by_work;
  for (const Judgement& one : evidence.data->flow().raters().judgements()) {
    const ParticipantId author = *one.work.authors.begin();
    if (one.finished() && !one.outdated && is_analysed(evidence, author))
      by_work[fmt::format("{}-{}-{}", team_name(one.team), participant_name(author), one.work.position)].push_back(
          &one);
  }
  return by_work;
}

std::size_t judges_among(const std::map<std::string, std::vector<const Judgement*>>& by_work) {
  std::set<RaterId> judges;
  for (const auto& [work, ratings] : by_work) {
    for (const Judgement* one : ratings) judges.insert(one->work.judge);
  }
  return judges.size();
}

reports::Reliabilities judges_agreement(const Evidence& evidence) {
  analysis::Table table{{"measure", "work", "judge", "value"}};
  const std::vector<ScoreColumn> columns = judged_columns(*evidence.latest);
  for (const auto& [work, ratings] : ratings_by_work(evidence)) {
    for (const Judgement* one : ratings) {
      for (const auto& [name, score] : scores_of(evidence.data->flow(), *one)) {
        if (std::ranges::count(columns, name, &ScoreColumn::name) > 0)
          table.add_row({name, work, rater_name(RaterKind::judge, one->work.judge), number_cell(score)});
      }
    }
  }
  reports::Reliabilities found;
  for (const ScoreColumn& column : columns) {
    const analysis::Request request{.id = "work",
                                    .dv = "value",
                                    .where = {{.column = "measure", .value = column.name}},
                                    .test = &analysis::agreement_test,
                                    .rater = "judge",
                                    .scale = analysis::RatingScale::interval};
    if (const auto results = analyze(*gather(table, request), request))
      found.analyses.push_back({.request = request, .results = *results, .table = reports::ratings_file});
  }
  if (!found.analyses.empty()) found.tables.emplace(reports::ratings_file, std::move(table));
  return found;
}

}  // namespace

std::string judging_in_words(const Evidence& evidence) {
  const auto by_work = ratings_by_work(evidence);
  const Questionnaire* questionnaire = evidence.latest->judges_questionnaire();
  if (by_work.empty() || questionnaire == nullptr) return {};
  const auto [fewest, most] = std::ranges::minmax(
      by_work | std::views::values | std::views::transform([](const auto& ratings) { return ratings.size(); }));
  std::vector<std::string> labels;
  for (const ScoreColumn& column : judged_columns(*evidence.latest)) labels.push_back(name_in_prose(column.label));
  const auto outdated = static_cast<std::size_t>(
      std::ranges::count_if(evidence.data->flow().raters().judgements(),
                            [](const Judgement& one) { return one.finished() && one.outdated; }));
  return fmt::format(
      "{} {} rated {} on {}, {} for each work. They saw the works one at a time with the task’s brief, each in a "
      "random order of their own, and were not told the condition, the team or the position. A work that partners "
      "both handed in was rated once. {} {} the mean over a work’s judges.{}",
      judges_among(by_work) == 1 ? "One" : "A total of " + std::to_string(judges_among(by_work)),
      std::string{evidence.simulated ? "simulated " : ""} + (judges_among(by_work) == 1 ? "judge" : "judges"),
      counted(by_work.size(), "finished work"), counted(questionnaire->items().size(), "item"),
      fewest == most ? counted(most, "judge") : fmt::format("{} to {} judges", fewest, most), reports::listed(labels),
      labels.size() == 1 ? "was" : "were each",
      outdated == 0
          ? ""
          : fmt::format(" The questionnaire was changed once judging had begun, and we set aside {} from before.",
                        counted(outdated, "rating")));
}

std::optional<reports::Text> judging_caution(const Evidence& evidence) {
  if (evidence.latest->judges_questionnaire() == nullptr) return std::nullopt;
  const Flow& flow = evidence.data->flow();
  const std::size_t wanted = evidence.latest->judging.judges_per_work;
  std::map<std::pair<TeamId, std::size_t>, bool> lacking;
  for (const WorkPlace& place : work_places(flow)) {
    if (is_analysed(evidence, place.author)) lacking[{place.team, place.position}] |= judges_of(flow, place) < wanted;
  }
  const auto count = std::ranges::count(lacking | std::views::values, true);
  if (count == 0) return std::nullopt;
  return reports::bold("The judging is not finished. ") +
         fmt::format(
             "In {} of the {}, a work has fewer than {}. A work with none has no rating, and the others have the mean "
             "of those so far.",
             count, counted(lacking.size(), "analysed trial"), counted(wanted, "judge"));
}

void add_judges_agreement(reports::Reliabilities& all, const Evidence& evidence) {
  reports::Reliabilities own = judges_agreement(evidence);
  all.tables.merge(own.tables);
  std::ranges::move(own.analyses, std::back_inserter(all.analyses));
}

reports::Section judges_section(const Evidence& evidence) {
  reports::Section section{.title = "Agreement between the judges"};
  const std::vector<ScoreColumn> columns = judged_columns(*evidence.latest);
  analysis::EstimatesPlot plot{.axis = "Agreement", .references = {0, 1}};
  for (const reports::Analysis& one : judges_agreement(evidence).analyses) {
    const std::string label =
        name_in_prose(std::ranges::find(columns, one.request.where.front().value, &ScoreColumn::name)->label);
    const reports::Wording wording{.measure = label, .unit = "work"};
    section.add(reports::Paragraph{reports::sentences(one.results, wording)});
    for (const analysis::Plot& own : reports::overall_words(one.results, wording).plots)
      plot.groups.push_back(
          {.title = label, .rows = std::get<analysis::EstimatesPlot>(own.content).groups.front().rows});
  }
  if (plot.groups.empty()) return section;
  section.add(
      reports::figure_of({.name = "agreement",
                          .title = "Agreement between the judges",
                          .note = "0 is chance and 1 is perfect agreement. α is of one judge. Where there are "
                                  "intraclass correlations, the first is of one judge and the second of the judges’ "
                                  "mean, and bars are 95% intervals.",
                          .content = plot},
                         "judges"));
  return section;
}

}  // namespace tandem::results
