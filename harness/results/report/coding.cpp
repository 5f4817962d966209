#include "harness/results/report/coding.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <chrono>
#include <cmath>
#include <set>

#include "analysis/analyze.hpp"
#include "analysis/table/gather.hpp"
#include "analysis/tests/agreement.hpp"
#include "harness/results/rating_tables.hpp"
#include "reports/prose/words.hpp"
#include "support/text.hpp"

namespace tandem::results {
namespace {

/// Coders never mark the very same moment, so they are compared on stretches of a trial of this length.
constexpr std::chrono::seconds coded_stretch{10};

/// Something that coders give codes to.
struct CodedUnit {
  std::string condition;
  std::map<RaterId, std::multiset<std::string>> by_coder;
};
using CodedUnits = std::map<std::string, CodedUnit>;

struct Material {
  std::string id;
  std::string title;
  std::string counted_as;  ///< What a count is of.
  std::string unit;
  CodedUnits counted;
  CodedUnits compared;

  std::set<std::string> codes() const {
    std::set<std::string> all;
    for (const auto& [name, one] : counted) {
      for (const auto& [coder, own] : one.by_coder) all.insert(own.begin(), own.end());
    }
    return all;
  }
};

bool is_team_analysed(const Evidence& evidence, TeamId team) {
  const Flow& flow = evidence.data->flow();
  return evidence.data->standing(flow.participant(flow.team(team).members.front())) == Standing::included;
}

/// A coder counts as having coded a trial once they have tagged anything in it.
Material replay_material(const Evidence& evidence) {
  Material replays{.id = "replay", .title = "Tags in replays", .counted_as = "tags", .unit = "trial"};
  for (const auto& [key, tag] : evidence.data->tags()) {
    const Team& team = evidence.data->flow().team(std::get<0>(key));
    if (!is_team_analysed(evidence, team.id)) continue;
    const TrialRun& run = team.trials.at(tag.position - 1);
    const std::string name = fmt::format("{}-{}", team_name(team.id), tag.position);
    replays.counted.try_emplace(name, CodedUnit{.condition = run.trial.condition})
        .first->second.by_coder[tag.coder]
        .insert(tag.code);
    for (std::int64_t stretch = 0; stretch * coded_stretch < run.length + run.paused; ++stretch) {
      std::multiset<std::string>& codes = replays.compared[fmt::format("{}-{}", name, stretch + 1)].by_coder[tag.coder];
      if (tag.from_ms / coded_stretch <= stretch && stretch <= tag.to_ms / coded_stretch) codes.insert(tag.code);
    }
  }
  return replays;
}

std::string wording_of_item(const Study& study, const std::string& id) {
  for (const auto& [name, questionnaire] : study.questionnaires) {
    if (const Item* item = questionnaire.find(id)) return "“" + item->text + "”";
  }
  return id;
}

std::vector<Material> materials_of(const Evidence& evidence) {
  const Flow& flow = evidence.data->flow();
  std::map<std::string, Material> texts;  // By item, and chat first.
  for (const auto& [key, codes] : evidence.data->text_codes()) {
    const auto& [text, coder] = key;
    const Team& team = flow.team(flow.participant(text.author).team);
    if (!is_team_analysed(evidence, team.id)) continue;
    const bool chat = text.item.empty();
    const Study& study = flow.study_of(flow.participant(text.author));
    Material& material =
        texts
            .try_emplace(text.item,
                         Material{.id = chat ? "chat" : "answer-" + text.item,
                                  .title = chat ? "Chat messages" : "Answers to " + wording_of_item(study, text.item),
                                  .counted_as = chat ? "messages" : "answers",
                                  .unit = chat ? "message" : "answer"})
            .first->second;
    CodedUnit& unit = material.counted[fmt::format("{}-{}", participant_name(text.author),
                                                   chat ? static_cast<std::size_t>(text.sequence) : text.step)];
    unit.condition = condition_at(team, text.position);
    unit.by_coder[coder] = {codes.begin(), codes.end()};
  }
  std::vector<Material> all;
  if (Material replays = replay_material(evidence); !replays.counted.empty()) all.push_back(std::move(replays));
  for (auto& [item, material] : texts) {
    material.compared = material.counted;
    all.push_back(std::move(material));
  }
  return all;
}

/// A row for each unit that several coded, each of its coders, and this code: whether they gave it.
void add_presences(analysis::Table& table, const Material& material, const std::string& code) {
  for (const auto& [name, unit] : material.compared) {
    if (unit.by_coder.size() < 2) continue;
    for (const auto& [coder, codes] : unit.by_coder)
      table.add_row({material.id, code, name, rater_name(RaterKind::coder, coder), codes.contains(code) ? "1" : "0"});
  }
}

analysis::Table no_presences() { return analysis::Table{{"material", "code", "unit", "coder", "given"}}; }

std::optional<reports::Analysis> agreement_on(const Material& material, const std::string& code) {
  const analysis::Request request{
      .id = "unit",
      .dv = "given",
      .where = {{.column = "material", .value = material.id}, {.column = "code", .value = code}},
      .test = &analysis::agreement_test,
      .rater = "coder",
      .scale = analysis::RatingScale::nominal};
  analysis::Table table = no_presences();
  add_presences(table, material, code);
  const auto results = analyze(*gather(table, request), request);
  return results
             ? std::optional{reports::Analysis{.request = request, .results = *results, .table = reports::codes_file}}
             : std::nullopt;
}

reports::Grid code_counts_grid(const Evidence& evidence, const Material& material) {
  std::vector<Level> conditions;
  for (const Condition& condition : evidence.latest->conditions)
    conditions.push_back({.id = condition.id, .label = condition.label});
  conditions.push_back({.label = "Outside the trials"});
  reports::Grid grid{
      .title = material.title + ": codes by condition",
      .header = {"Code"},
      .groups = {{}},
      .note = fmt::format("Each cell counts {}. Where several people coded one {}, each of their codes "
                          "counts for their share, so one of two coders gives 0.5. These counts are not tested.",
                          material.counted_as, material.unit)};
  std::vector<reports::Grid::Row>& rows = grid.groups.front().rows;
  const std::set<std::string> codes = material.codes();
  for (const std::string& code : codes) rows.push_back({code});
  rows.push_back({reports::italic(reports::as_words(material.unit) + "s coded")});
  for (const Level& condition : conditions) {
    std::map<std::string, double> counts;
    std::size_t units = 0;
    for (const auto& [name, unit] : material.counted) {
      if (unit.condition != condition.id) continue;
      ++units;
      for (const auto& [coder, own] : unit.by_coder) {
        for (const std::string& code : own) counts[code] += 1 / static_cast<double>(unit.by_coder.size());
      }
    }
    if (units == 0) continue;
    grid.header.emplace_back(condition.label);
    for (auto row = rows.begin(); const std::string& code : codes)
      row++->emplace_back(analysis::rank_sum(std::round(10 * counts[code]) / 10));
    rows.back().emplace_back(std::to_string(units));
  }
  return grid;
}

reports::Grid code_agreement_grid(const Material& material) {
  reports::Grid grid{.title = material.title + ": agreement between coders",
                     .header = {"Code", "Coders", reports::italic("n"), "α", "κ", "Matching"},
                     .groups = {{}},
                     .note = reports::italic("n") +
                             fmt::format(" counts the {} that two or more coded, each without seeing the others’ "
                                         "codes. α is Krippendorff’s, on whether the code was given. "
                                         "κ (Cohen’s for two coders, and otherwise Fleiss’s) and the share that match "
                                         "are of those that all coded.",
                                         material.id == "replay"
                                             ? fmt::format("stretches of {} s in the trials", coded_stretch.count())
                                             : material.counted_as)};
  for (const std::string& code : material.codes()) {
    const std::optional<reports::Analysis> one = agreement_on(material, code);
    if (!one || !one->results.overall) continue;
    const auto& found = *one->results.overall->numbers.as<analysis::Agreement>();
    grid.groups.front().rows.push_back(
        {code, std::to_string(found.n_raters), std::to_string(found.n_items), reports::proportion(found.alpha),
         reports::proportion(found.kappa),
         found.matching ? reports::decimal(100 * *found.matching, 0) + "%" : reports::decimal({})});
  }
  return grid;
}

}  // namespace

void add_coders_agreement(reports::Reliabilities& all, const Evidence& evidence) {
  analysis::Table table = no_presences();
  for (const Material& material : materials_of(evidence)) {
    for (const std::string& code : material.codes()) {
      add_presences(table, material, code);
      if (auto one = agreement_on(material, code)) all.analyses.push_back(*std::move(one));
    }
  }
  if (table.row_count() > 0) all.tables.emplace(reports::codes_file, std::move(table));
}

std::string coding_in_words(const Evidence& evidence) {
  std::set<RaterId> coders;
  std::vector<std::string> amounts;
  std::size_t twice = 0;
  std::map<std::string, std::size_t> by_unit;
  for (const Material& material : materials_of(evidence)) {
    by_unit[material.unit] += material.counted.size();
    for (const auto& [name, unit] : material.counted) {
      twice += static_cast<std::size_t>(unit.by_coder.size() > 1);
      for (const auto& [coder, codes] : unit.by_coder) coders.insert(coder);
    }
  }
  if (coders.empty()) return {};
  amounts.reserve(by_unit.size());
  for (const auto& [unit, count] : by_unit) amounts.push_back(counted(count, unit));
  return fmt::format(
      "In all, {} coded {}.{} They could tell the condition from a team’s replay.", counted(coders.size(), "coder"),
      reports::listed(amounts),
      twice == 0 ? "" : fmt::format(" Two or more coded {} of these, each without seeing the others’ codes.", twice));
}

reports::Section coding_section(const Evidence& evidence) {
  reports::Section section{.title = "Coding"};
  for (const Material& material : materials_of(evidence)) {
    section.add(code_counts_grid(evidence, material));
    section.add_any(code_agreement_grid(material));
  }
  if (section.blocks.empty()) return section;
  reports::Grid book{
      .title = "The code book", .header = {"Code", "When it applies"}, .groups = {{}}, .label_columns = 2};
  for (const auto& [code, meaning] : evidence.data->flow().raters().code_book())
    book.groups.front().rows.push_back({code, meaning});
  section.add_any(std::move(book));
  return section;
}

}  // namespace tandem::results
