#include "harness/results/report/design.hpp"

#include <algorithm>

namespace tandem::results {
namespace {

using reports::Variable;

bool asks(const Condition& condition, const std::optional<ScoreColumn>& column) {
  return !column || std::ranges::count(column->asked_in, condition.id) > 0;
}

/// The factors that have two or more levels among these conditions, with those levels.
std::vector<Variable> varied_factors(const Study& study, const std::vector<const Condition*>& conditions) {
  std::vector<Variable> factors;
  for (const Factor& factor : study.factors) {
    Variable variable{.id = factor.id, .label = factor.label, .between = factor.between};
    for (const Level& level : factor.levels) {
      const auto has_it = [&](const Condition* one) { return one->levels.at(factor.id) == level.id; };
      if (std::ranges::any_of(conditions, has_it)) variable.levels.push_back({.id = level.id, .label = level.label});
    }
    if (variable.levels.size() > 1) factors.push_back(std::move(variable));
  }
  std::ranges::stable_sort(factors, {}, &Variable::between);
  return factors;
}

}  // namespace

std::vector<std::string> not_asked_in(const Study& study, const std::optional<ScoreColumn>& column) {
  std::vector<std::string> labels;
  for (const Condition& condition : study.conditions) {
    if (!asks(condition, column)) labels.push_back(condition.label);
  }
  return labels;
}

reports::Design design_of(const Study& study, const std::optional<ScoreColumn>& column) {
  reports::Design design;
  Variable by_condition{.id = "condition", .label = "Condition"};
  std::vector<const Condition*> conditions;
  for (const Condition& condition : study.conditions) {
    if (!asks(condition, column)) continue;
    conditions.push_back(&condition);
    by_condition.levels.push_back({.id = condition.id, .label = condition.label});
    design.where.push_back({.column = "condition", .value = condition.id});
  }

  // Conditions that do not cross their factors fully are compared as the levels of one factor.
  design.factors = varied_factors(study, conditions);
  std::size_t crossed = 1;
  for (const Variable& factor : design.factors) crossed *= factor.levels.size();
  by_condition.between = std::ranges::all_of(design.factors, &Variable::between);
  const bool one_kind = by_condition.between || std::ranges::none_of(design.factors, &Variable::between);
  const std::size_t most = study.plan.edition == Edition::first ? 2
                           : by_condition.between               ? most_between_factors
                                                                : most_within_factors;
  if (design.factors.empty() || (one_kind && (crossed != conditions.size() || design.factors.size() > most))) {
    design.factors = {by_condition};
  }
  return design;
}

}  // namespace tandem::results
