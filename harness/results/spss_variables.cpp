#include "harness/results/spss_variables.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <ranges>

#include "analysis/words/text.hpp"
#include "harness/study/measures/activity_columns.hpp"
#include "harness/study/measures/measure_type.hpp"
#include "harness/study/measures/plan_columns.hpp"

namespace tandem::results {
namespace {

using reports::SpssVariable;
using SpssVariables = std::map<std::string, SpssVariable, std::less<>>;

/// An earlier version's levels come after the latest's.
void add_categories(SpssVariable& variable, const std::vector<Level>& levels) {
  for (const Level& level : levels) {
    variable.level = SpssVariable::Level::nominal;
    if (std::ranges::count(variable.categories, level.id) > 0) continue;
    variable.categories.push_back(level.id);
    variable.value_labels[static_cast<double>(variable.categories.size())] = level.label;
  }
}

void add_points(SpssVariable& variable, const Item& item) {
  if (item.type->ordinal) variable.level = SpssVariable::Level::ordinal;
  for (std::size_t place = 0; item.labels.size() > 1 && place < item.labels.size(); ++place) {
    if (!item.labels[place].empty())
      variable.value_labels.emplace(
          item.min + ((item.max - item.min) * static_cast<double>(place) / static_cast<double>(item.labels.size() - 1)),
          item.labels[place]);
  }
}

void add_variables(SpssVariables& all, const Study& study) {
  const auto named = [&](const std::string& name, const std::string& label, bool numeric) -> SpssVariable& {
    return all
        .try_emplace(name, SpssVariable{.label = label,
                                        .level = numeric ? SpssVariable::Level::scale : SpssVariable::Level::text})
        .first->second;
  };
  named("position", "Position of the trial", true);
  for (const Factor& factor : study.factors) add_categories(named(factor.id, factor.label, false), factor.levels);
  for (const MeasureType& type : MeasureType::all()) {
    if (type.rank != MeasureRank::conduct)
      named(column_for(study, type), type.label.empty() ? analysis::as_words(type.id) : type.label, true);
  }
  for (const ScoreColumn& column : measure_columns(study)) {
    SpssVariable& variable = named(column.name, column.label, column.numeric);
    if (!column.numeric) {
      add_categories(variable, categories_of(study, column.name));
    } else if (!column.item.empty()) {
      add_points(variable, *study.questionnaires.at(column.questionnaire).find(column.item));
    }
  }
}

/// ", Async, trial 2" for "async.2"
std::string suffix_in_words(const Study& study, std::string_view suffix) {
  std::string words;
  auto within = study.factors | std::views::filter([](const Factor& factor) { return !factor.between; });
  auto factor = within.begin();
  for (const auto part : std::views::split(suffix, '.')) {
    const std::string id{part.begin(), part.end()};
    if (factor == within.end()) return words + ", trial " + id;
    const auto level = std::ranges::find(factor->levels, id, &Level::id);
    words += ", " + (level == factor->levels.end() ? id : level->label);
    ++factor;
  }
  return words;
}

}  // namespace

std::vector<SpssVariable> spss_variables(const analysis::Table& wide, const Flow& flow) {
  SpssVariables by_name;
  for (std::size_t version = flow.latest_version(); version > 0; --version) add_variables(by_name, flow.study(version));
  std::vector<SpssVariable> variables;
  for (const std::string& column : wide.columns()) {
    const std::string name = column.substr(0, column.find('.'));
    SpssVariable& variable = variables.emplace_back(
        by_name.try_emplace(name, SpssVariable{.label = analysis::as_words(name)}).first->second);
    if (name != column)
      variable.label +=
          suffix_in_words(flow.study(flow.latest_version()), std::string_view{column}.substr(name.size() + 1));
  }
  return variables;
}

}  // namespace tandem::results
