#include "harness/results/report_design.hpp"

#include <algorithm>

namespace tandem::results {
namespace {

/// The factors that have two or more levels among these conditions, with those levels.
std::vector<Factor> varied_factors(const Study& study, const std::vector<const Condition*>& conditions) {
  std::vector<Factor> factors;
  std::ranges::remove_copy_if(study.factors, std::back_inserter(factors), &Factor::between);
  std::ranges::copy_if(study.factors, std::back_inserter(factors), &Factor::between);
  for (Factor& factor : factors) {
    std::erase_if(factor.levels, [&](const Level& level) {
      return std::ranges::none_of(conditions,
                                  [&](const Condition* one) { return one->levels.at(factor.id) == level.id; });
    });
  }
  std::erase_if(factors, [](const Factor& factor) { return factor.levels.size() < 2; });
  return factors;
}

std::string with_comma(const std::string& first, const std::string& second) {
  return first.empty() || second.empty() ? first + second : first + ", " + second;
}

/// Splits each slice by the levels of another factor, which is named before or after its own.
std::vector<Slice> held_at_each(const std::vector<Slice>& slices, const Factor& other, bool before) {
  std::vector<Slice> split;
  for (const Slice& whole : slices) {
    for (const Level& held : other.levels) {
      Slice& slice = split.emplace_back(whole);
      slice.where.push_back({.column = other.id, .value = held.id});
      slice.held = before ? with_comma(held.label, slice.held) : with_comma(slice.held, held.label);
      for (Level& level : slice.factor.levels) {
        level.label = before ? with_comma(held.label, level.label) : with_comma(level.label, held.label);
      }
    }
  }
  return split;
}

}  // namespace

std::vector<Slice> Design::slices() const {
  std::vector<Slice> all;
  for (std::size_t own = 0; own < factors.size(); ++own) {
    std::vector<Slice> slices{{.factor = factors[own], .where = where}};
    for (std::size_t other = own; other > 0; --other) slices = held_at_each(slices, factors[other - 1], true);
    for (std::size_t other = own + 1; other < factors.size(); ++other) {
      slices = held_at_each(slices, factors[other], false);
    }
    all.insert(all.end(), slices.begin(), slices.end());
  }
  return all;
}

std::vector<Slice> Design::cells() const {
  std::vector<Slice> cells;
  for (const Slice& slice : slices()) {
    if (slice.factor.id != factors.front().id) break;
    for (const Level& level : slice.factor.levels) {
      Slice& cell = cells.emplace_back(slice);
      cell.factor.levels = {level};
      std::erase_if(cell.where, [&](const analysis::Filter& filter) { return filter.column == slice.factor.id; });
      cell.where.push_back({.column = slice.factor.id, .value = level.id});
    }
  }
  return cells;
}

Design design_of(const Study& study, const std::optional<ScoreColumn>& column) {
  Design design;
  Factor by_condition{.id = "condition", .label = "Condition"};
  std::vector<const Condition*> conditions;
  for (const Condition& condition : study.conditions) {
    if (column && std::ranges::count(column->asked_in, condition.id) == 0) {
      design.left_out.push_back(condition.label);
      continue;
    }
    conditions.push_back(&condition);
    by_condition.levels.push_back({.id = condition.id, .label = condition.label});
    design.where.push_back({.column = "condition", .value = condition.id});
  }
  if (design.left_out.empty()) design.where.clear();

  // Conditions that do not cross their factors fully are compared as the levels of one factor.
  design.factors = varied_factors(study, conditions);
  std::size_t crossed = 1;
  for (const Factor& factor : design.factors) crossed *= factor.levels.size();
  by_condition.between = std::ranges::all_of(design.factors, &Factor::between);
  const bool one_kind = by_condition.between || std::ranges::none_of(design.factors, &Factor::between);
  if (design.factors.empty() || (one_kind && (crossed != conditions.size() || design.factors.size() > 2))) {
    design.factors = {by_condition};
  }
  return design;
}

}  // namespace tandem::results
