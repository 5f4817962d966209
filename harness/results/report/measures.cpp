#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <map>
#include <set>

#include "analysis/table/lookup.hpp"
#include "analysis/tests/describe.hpp"
#include "harness/results/report/design.hpp"
#include "harness/results/report/occasions.hpp"
#include "harness/results/report/scale_figures.hpp"
#include "harness/results/report/sections.hpp"
#include "reports/figures/figures.hpp"
#include "reports/prose/words.hpp"
#include "reports/sections/measure_blocks.hpp"

namespace tandem::results {
namespace {

using analysis::Table;
using reports::decimal;
using reports::Grid;
using reports::Heading;
using reports::italic;
using reports::MeasureFindings;
using reports::Section;

/// How many of the people in a cell have no value for an item: those to whom it did not apply, and the others.
std::pair<std::size_t, std::size_t> without_answers(const Evidence& evidence, const Responses& responses,
                                                    const MeasureFindings& one, const reports::Slice& cell) {
  const ScoreColumn column = column_called(*evidence.study, one.id).value_or(ScoreColumn{});
  const Table& table = evidence.table_of(*evidence.study, one.id);
  std::map<std::string_view, bool> lacking;  // By participant: whether it did not apply.
  std::set<std::string_view> answered;
  for (const std::size_t row : rows_passing(table, cell.where)) {
    const auto in = [&](const std::string& name) { return table.cell(row, column_named(table, name)); };
    if (!in(one.id).empty()) {
      answered.insert(in("participant"));
      continue;
    }
    const std::string sheet =
        sheet_name(column.questionnaire, column.occasions.empty() ? column.occasion : in("occasion"));
    lacking[in("participant")] |= std::ranges::any_of(responses.to(sheet, column.item), [&](const Response& given) {
      return given.state == "not_applicable" && given.participant == in("participant") &&
             given.condition == in("condition");
    });
  }
  std::erase_if(lacking, [&](const auto& person) { return answered.contains(person.first); });
  const auto unused =
      static_cast<std::size_t>(std::ranges::count_if(lacking, [](const auto& person) { return person.second; }));
  return {unused, lacking.size() - unused};
}

Grid described_grid(const Evidence& evidence, const Responses& responses, const Measures& measures) {
  Grid grid{
      .title = "Measures that are described and not tested, by participant",
      .header = {"", "Answered", "Did not use it", "No answer", italic("M"), italic("SD"), "95% CI", italic("Mdn")},
      .note = "The statistics are of those who answered. Intervals assume that participants are independent."};
  if (column_called(*evidence.study, measures.front()->id).value_or(ScoreColumn{}).questionnaire.empty()) {
    std::ranges::copy(std::array{"Measured", "Not applicable", "Not measured"}, grid.header.begin() + 1);
    grid.note = "Intervals assume that participants are independent.";
  }
  for (const MeasureFindings* one : measures) {
    Grid::Group& group = grid.groups.emplace_back(Grid::Group{.title = one->label});
    for (const reports::SliceFinding& cell : one->by_unit.back().slices) {
      const std::size_t answered = cell.values.empty() ? 0 : cell.values.front().values.size();
      const auto [unused, silent] = without_answers(evidence, responses, *one, cell.slice);
      Grid::Row row{cell.slice.cells.front(), std::to_string(answered), std::to_string(unused), std::to_string(silent)};
      for (const analysis::Descriptives& found : cell.results.descriptives) {
        row.insert(row.end(),
                   {decimal(found.mean), decimal(found.sd), reports::interval(found.ci), decimal(found.median)});
      }
      row.resize(grid.header.size(), decimal({}));
      group.rows.push_back(std::move(row));
    }
  }
  return grid;
}

std::string mean_and_sd(const Table& scores, const std::string& name, const std::vector<std::size_t>& rows) {
  const std::size_t column = column_named(scores, name);
  std::vector<double> values;
  for (const std::size_t row : rows) {
    if (const auto value = analysis::to_number(scores.cell(row, column))) values.push_back(*value);
  }
  if (values.empty()) return decimal({});
  const analysis::Descriptives found = analysis::describe({.values = std::move(values)});
  return fmt::format("{} ({})", decimal(found.mean, 1), decimal(found.sd, 1));
}

Grid dimensions_grid(const Evidence& evidence, const Scale& scale) {
  Grid grid{.title = scale.label + ": mean counts and scores of its factors, by participant",
            .header = {""},
            .note = "Each cell is " + italic("M") + " (" + italic("SD") +
                    "). A count is how often the factor was chosen in the comparisons, and a weighted score is count × "
                    "score. A factor scores 0 where it is not asked, which lowers the total there."};
  for (const Dimension& dimension : scale.dimensions) grid.header.emplace_back(dimension.label);
  for (const Condition& condition : evidence.study->conditions) {
    const std::vector<std::size_t> rows = rows_passing(evidence.scores, {{"condition", condition.id}});
    if (rows.empty()) continue;
    Grid::Group& group = grid.groups.emplace_back(Grid::Group{.title = condition.label});
    for (const auto& [part, label] : {std::pair{"count", "Count"}, {"score", "Score"}, {"weighted", "Weighted"}}) {
      Grid::Row& row = group.rows.emplace_back(Grid::Row{label});
      for (const Dimension& dimension : scale.dimensions) {
        row.emplace_back(mean_and_sd(evidence.scores, dimension_column(scale, dimension, part), rows));
      }
    }
  }
  return grid;
}

/// Moves the measures that pass out of a list.
Measures take(Measures& measures, const auto& passes) {
  Measures taken;
  std::ranges::copy_if(measures, std::back_inserter(taken), passes);
  std::erase_if(measures, passes);
  return taken;
}

/// Builds the section about the measures from one source.
struct SectionWriter {
  const Evidence& evidence;
  const Responses& responses;
  Measures rest;  ///< Not yet in the section.
  Section section;

  /// Adds each measure that is tested, then one table of the others.
  void add_measures(Measures measures, bool with_figures) {
    const Measures untested = take(measures, [](const auto* one) { return one->test == &analysis::describe_test; });
    for (const MeasureFindings* one : measures) {
      if (one->role == reports::Role::primary) {  // The main part has its sentences and its figure.
        section.add(Heading{one->label});
      } else {
        add_prose(section, *one);
        if (with_figures) {
          add_figures(section, *one);
        } else {
          for (reports::Figure& figure : test_figures(*one)) section.add(std::move(figure));
        }
      }
      add_grids(section, *one, one->by_unit);
    }
    if (untested.empty()) return;
    std::vector<std::string> labels;
    for (const MeasureFindings* one : untested) labels.push_back(one->label);
    section.add(Heading{reports::listed(labels)});
    section.add_any(described_grid(evidence, responses, untested));
  }

  void add_weighted_scale(const Scale& scale) {
    const auto is_any = [&](const MeasureFindings* one, const auto& name_of) {
      return std::ranges::count(scale.dimensions, one->id, name_of) > 0;
    };
    add_measures(take(rest,
                      [&](const auto* one) {
                        return one->id == scale.id ||
                               is_any(one, [&](const Dimension& part) { return without_column(scale, part); });
                      }),
                 true);
    const Measures dimensions = take(rest, [&](const auto* one) {
      return is_any(one, [&](const Dimension& part) { return dimension_column(scale, part, "weighted"); });
    });
    if (evidence.scores.row_count() > 0) section.add(Heading{"The factors of the " + scale.label});
    section.add_any(dimensions_figure(evidence, scale, dimensions));
    section.add_any(dimensions_grid(evidence, scale));
    add_measures(dimensions, false);
  }

  /// Each set of Likert items with the same points shares a figure.
  void add_likert_items(const Questionnaire& questionnaire) {
    const auto likert_item = [&](const MeasureFindings* one) {
      const Item* item = questionnaire.find(column_called(*evidence.study, one->id).value().item);
      return item != nullptr && item->type->ordinal && !one->by_unit.front().slices.empty() ? item : nullptr;
    };
    for (Measures items = take(rest, likert_item); !items.empty();) {
      const Item& first = *likert_item(items.front());
      const Measures alike = take(items, [&](const auto* one) {
        const Item& item = *likert_item(one);
        return item.min == first.min && item.max == first.max && item.labels == first.labels;
      });
      section.add_any(likert_figure(evidence, first, alike));
      add_measures(alike, false);
    }
  }

  /// `source` is a questionnaire's id, or empty for the trials themselves.
  Section write(const std::string& source) && {
    section.appendix = true;
    section.title = !evidence.study->tool_measures.empty() || evidence.study->judges_questionnaire() != nullptr
                        ? "The trials"
                    : has_checks(*evidence.study) ? "Time and correctness"
                                                  : "Time on the tasks";
    if (!source.empty()) {
      const Questionnaire& questionnaire = evidence.study->questionnaires.at(source);
      section.title = title_of(questionnaire);
      for (const Scale& scale : questionnaire.scales) {
        const std::optional<ScoreColumn> total = column_called(*evidence.study, scale.id);
        if (scale.rule == ScaleRule::weighted && total && !is_by_occasion(total)) add_weighted_scale(scale);
      }
      add_likert_items(questionnaire);
    }
    add_measures(rest, true);
    section.title += " in detail";
    return std::move(section);
  }
};

}  // namespace

std::string title_of(const Questionnaire& questionnaire) {
  if (!questionnaire.label.empty()) return questionnaire.label;
  if (questionnaire.scales.size() != 1) return reports::as_words(questionnaire.id);
  const Scale& scale = questionnaire.scales.front();
  const bool rates_more = std::ranges::any_of(questionnaire.items(), [&](const Item& item) {
    return item.type->rated && !item.accept && std::ranges::count(scale.items, item.id) == 0;
  });
  return rates_more ? reports::as_words(questionnaire.id) : scale.label;
}

std::vector<Section> measure_sections(const Evidence& evidence, const Responses& responses, const Findings& findings) {
  const auto source_of = [&](const MeasureFindings* one) {
    return column_called(*evidence.study, one->id).value_or(ScoreColumn{}).questionnaire;
  };
  Measures rest;
  for (const MeasureFindings& one : findings) {
    if (one.decides()) rest.push_back(&one);
  }
  std::vector<Section> sections;
  while (!rest.empty()) {
    const std::string source = source_of(rest.front());
    const Measures measures = take(rest, [&](const auto* one) { return source_of(one) == source; });
    sections.push_back(SectionWriter{.evidence = evidence, .responses = responses, .rest = measures}.write(source));
  }
  return sections;
}

}  // namespace tandem::results
