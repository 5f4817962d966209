#include <fmt/format.h>

#include <utility>

#include "analysis/analyze.hpp"
#include "analysis/table/gather.hpp"
#include "analysis/tests/cronbach_alpha.hpp"
#include "harness/results/report/sections.hpp"
#include "harness/study/questionnaires/scoring.hpp"
#include "reports/prose/words.hpp"

namespace tandem::results {
namespace {

/// A scale or one of its dimensions, in one condition.
struct ItemSet {
  const Questionnaire* questionnaire;
  std::string id;
  std::string label;
  std::vector<std::string> items;
  std::string occasion;
  const Condition* condition = nullptr;  ///< Null if they are asked once.
};

void add_in_each_condition(std::vector<ItemSet>& sets, const Study& study, bool per_trial, ItemSet set) {
  if (!per_trial) {
    sets.push_back(std::move(set));
    return;
  }
  for (const Condition& condition : study.conditions) sets.emplace_back(set).condition = &condition;
}

std::vector<ItemSet> item_sets(const Study& study) {
  std::vector<ItemSet> sets;
  for (const AskedQuestionnaire& asked : asked_on_occasions(study)) {
    const std::string& occasion = asked.step->occasion;
    const auto add = [&](const std::string& id, const std::string& label, const std::vector<std::string>& items) {
      add_in_each_condition(sets, study, asked.per_trial,
                            {.questionnaire = asked.questionnaire,
                             .id = on_occasion(id, occasion),
                             .label = label + (occasion.empty() ? "" : " (" + occasion + ")"),
                             .items = items,
                             .occasion = occasion});
    };
    for (const Scale& scale : asked.questionnaire->scales) {
      add(scale.id, scale.label, scale.items);
      for (const Dimension& dimension : scale.dimensions)
        add(dimension_column(scale, dimension, "score"), scale.label + ": " + dimension.label, dimension.items);
    }
  }
  return sets;
}

analysis::Table no_item_scores() { return analysis::Table{{"scale", "condition", "participant", "item", "value"}}; }

/// A row for each response to an item that the condition asks, reversed if the item is.
void add_item_scores(analysis::Table& table, const ItemSet& set, const Responses& responses) {
  const std::string condition = set.condition == nullptr ? "" : set.condition->id;
  for (const std::string& id : set.items) {
    const Item& item = *set.questionnaire->find(id);
    if (!is_asked(item, set.condition)) continue;
    std::set<std::string_view> seen;
    for (const Response& response : responses.to(sheet_name(set.questionnaire->id, set.occasion), id)) {
      if ((set.condition != nullptr && response.condition != condition) || !seen.insert(response.participant).second)
        continue;
      const auto value = analysis::to_number(response.value);
      const std::string score = value ? fmt::to_string(item.reversed ? item.min + item.max - *value : *value) : "";
      table.add_row({set.id, condition, std::string{response.participant}, id, score});
    }
  }
}

/// Empty where alpha is undefined.
std::optional<reports::Analysis> alpha_analysis(const ItemSet& set, const Responses& responses) {
  analysis::Request request{.id = "participant",
                            .dv = "value",
                            .within = {"item"},
                            .where = {{.column = "scale", .value = set.id}},
                            .test = &analysis::alpha_test};
  if (set.condition != nullptr) request.where.push_back({.column = "condition", .value = set.condition->id});
  analysis::Table table = no_item_scores();
  add_item_scores(table, set, responses);
  const auto sample = gather(table, request);
  const auto results = sample ? analyze(*sample, request) : sample.refusal();
  if (!results) return std::nullopt;
  return reports::Analysis{.request = request, .results = *results, .table = reports::items_file};
}

}  // namespace

reports::Reliabilities item_analyses(const Study& study, const Responses& responses) {
  reports::Reliabilities all;
  analysis::Table table = no_item_scores();
  for (const ItemSet& set : item_sets(study)) {
    add_item_scores(table, set, responses);
    if (auto one = alpha_analysis(set, responses)) all.analyses.push_back(*std::move(one));
  }
  if (!all.analyses.empty()) all.tables.emplace(reports::items_file, std::move(table));
  return all;
}

reports::Section reliability_section(const Study& study, const Responses& responses) {
  reports::Grid grid{.title = "Cronbach’s alpha of each scale",
                     .header = {"", "Items", reports::italic("n"), "α", "95% CI"},
                     .note =
                         "By participant, among those who answered every item asked, after any reversal. Intervals "
                         "are Feldt’s. Where α is undefined, there is no row."};
  if (study.repeats > 1) grid.note = grid.note + " It is of the first answers in each condition.";
  for (std::string last; const ItemSet& set : item_sets(study)) {
    if (std::exchange(last, set.id) != set.id) grid.groups.push_back({.title = set.label});
    const auto one = alpha_analysis(set, responses);
    if (!one || !one->results.overall) continue;
    const auto& [n, items, alpha, ci] = *one->results.overall->numbers.as<analysis::Reliability>();
    grid.groups.back().rows.push_back(
        {set.condition == nullptr ? (set.occasion.empty() ? "Asked once" : "Everyone") : set.condition->label,
         std::to_string(items), std::to_string(n), reports::proportion(alpha), reports::proportion_interval(ci)});
  }
  reports::Section section{.title = "Reliability", .appendix = true};
  section.add_any(std::move(grid));
  return section;
}

}  // namespace tandem::results
