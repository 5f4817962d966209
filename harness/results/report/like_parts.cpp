#include "harness/results/report/like_parts.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "harness/study/measures/activity_columns.hpp"
#include "reports/prose/words.hpp"

namespace tandem::results {
namespace {

/// An item that goes into a total, with the name by which a reader knows it.
struct Summand {
  const Item* item;
  std::string name;
};

std::vector<Summand> statements_of(const Questionnaire& questionnaire, const Dimension& dimension) {
  std::vector<Summand> parts;
  for (const std::string& id : dimension.items) parts.push_back({.item = questionnaire.find(id), .name = id});
  return parts;
}

/// The paired comparisons that give a dimension its count.
std::vector<Summand> pairs_of(const Questionnaire& comparisons, const Dimension& dimension) {
  std::vector<Summand> parts;
  for (const Item& item : comparisons.items()) {
    if (std::ranges::count(item.options, dimension.id, &Option::id) > 0)
      parts.push_back({.item = &item, .name = item.id});
  }
  return parts;
}

/// Those of a weighted scale's total, or of one of its other columns. A total divides by the sum of its weights, so
/// the paired comparisons are parts only of a count and of a weighted score.
std::vector<Summand> weighted_parts(const Study& study, const Questionnaire& questionnaire, const Scale& scale,
                                    const std::string& column) {
  const auto left_out =
      std::ranges::find(scale.dimensions, column, [&](const Dimension& one) { return without_column(scale, one); });
  const bool total = column == scale.id || left_out != scale.dimensions.end();
  std::vector<Summand> parts;
  for (const Dimension& dimension : scale.dimensions) {
    const auto is_its = [&](std::string_view part) { return column == dimension_column(scale, dimension, part); };
    const bool in_total = total && column != without_column(scale, dimension);
    if (in_total || is_its("score") || is_its("weighted")) {
      for (Summand& part : statements_of(questionnaire, dimension)) {
        if (in_total) part.name = dimension.label;
        parts.push_back(std::move(part));
      }
    }
    if (is_its("count") || is_its("weighted")) {
      std::ranges::move(pairs_of(study.questionnaires.at(scale.comparisons), dimension), std::back_inserter(parts));
    }
  }
  return parts;
}

std::vector<Summand> items_in_total(const Study& study, const ScoreColumn& column) {
  const Questionnaire& questionnaire = study.questionnaires.at(column.questionnaire);
  std::vector<Summand> parts;
  for (const Scale& scale : questionnaire.scales) {
    if (scale.rule == ScaleRule::weighted) {
      std::ranges::move(weighted_parts(study, questionnaire, scale, column.name), std::back_inserter(parts));
    } else if (scale.id == column.name) {
      for (const std::string& id : scale.items) parts.push_back({.item = questionnaire.find(id), .name = id});
    }
  }
  return parts;
}

/// Conditions that ask the same of a total.
struct Alike {
  std::vector<bool> asked;  ///< By part.
  std::vector<std::string> ids;
  std::vector<std::string> labels;

  std::pair<bool, std::ptrdiff_t> merit() const { return {ids.size() > 1, std::ranges::count(asked, true)}; }
};

std::vector<Alike> grouped_by_parts(const Study& study, const ScoreColumn& column, const std::vector<Summand>& parts) {
  std::vector<Alike> groups;
  for (const std::string& id : column.asked_in) {
    const Condition& condition = study.condition(id);
    std::vector<bool> asked;
    for (const Summand& part : parts) asked.push_back(is_asked(*part.item, &condition));
    auto group = std::ranges::find(groups, asked, &Alike::asked);
    if (group == groups.end()) group = groups.insert(group, {.asked = asked});
    group->ids.push_back(id);
    group->labels.push_back(condition.label);
  }
  return groups;
}

/// "None does not ask Collaboration"
std::string what_is_unasked(const std::vector<Alike>& groups, const std::vector<Summand>& parts) {
  std::vector<std::string> clauses;
  for (const Alike& group : groups) {
    std::set<std::string> unasked;
    std::set<std::string> asked;
    for (std::size_t place = 0; place < parts.size(); ++place)
      (group.asked[place] ? asked : unasked).insert(parts[place].name);
    if (unasked.empty()) continue;
    const bool in_part = std::ranges::any_of(unasked, [&](const std::string& name) { return asked.contains(name); });
    clauses.push_back(fmt::format("{} {} not ask {}{}", reports::listed(group.labels),
                                  group.ids.size() > 1 ? "do" : "does", in_part ? "all of " : "",
                                  reports::listed_briefly({unasked.begin(), unasked.end()})));
  }
  return fmt::to_string(fmt::join(clauses, ", and "));
}

}  // namespace

std::optional<UnlikeParts> unlike_parts(const Study& study, const std::string& measure) {
  std::optional<ScoreColumn> column = column_called(study, measure);
  if (!column || column->questionnaire.empty() || !column->per_trial) return std::nullopt;
  ScoreColumn on_any_occasion = *column;
  on_any_occasion.name = column->stem;
  const std::vector<Summand> parts = items_in_total(study, on_any_occasion);
  const std::vector<Alike> groups = grouped_by_parts(study, *column, parts);
  if (groups.size() < 2) return std::nullopt;

  const std::string cause = what_is_unasked(groups, parts);
  const Alike& best = *std::ranges::max_element(groups, {}, &Alike::merit);
  if (best.ids.size() < 2) {
    return UnlikeParts{.cause = cause + ".", .consequence = cause + ", so the totals cannot be compared."};
  }
  column->asked_in = best.ids;
  return UnlikeParts{.compared = column,
                     .cause = cause + ".",
                     .consequence = fmt::format("{}, so only {} are compared.", cause, reports::listed(best.labels))};
}

void add_totals_of_like_parts(const Study& study, std::vector<Measure>& measures) {
  for (const auto& [id, questionnaire] : study.questionnaires) {
    for (const Scale& scale : questionnaire.scales) {
      const std::optional<UnlikeParts> unlike = unlike_parts(study, scale.id);
      for (const Dimension& dimension : scale.dimensions) {
        const auto whole =
            std::ranges::find_if(measures, [&](const Measure& one) { return asks_alike(one, {.id = scale.id}); });
        const auto without = column_called(study, without_column(scale, dimension));
        if (whole == measures.end() || !unlike || !without || unlike_parts(study, without->name)) continue;
        if (std::ranges::count(measures, without->name, &Measure::id) > 0) continue;
        measures.insert(whole + 1, {.id = without->name,
                                    .label = without->label,
                                    .test = whole->test,
                                    .primary = whole->primary && !unlike->compared,
                                    .adjust = whole->adjust,
                                    .options = whole->options});
      }
    }
  }
}

}  // namespace tandem::results
