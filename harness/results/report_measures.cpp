#include <fmt/format.h>

#include <algorithm>
#include <cctype>
#include <set>

#include "analysis/describe.hpp"
#include "harness/results/report_figures.hpp"
#include "harness/results/report_sections.hpp"
#include "reports/apa.hpp"
#include "reports/grids.hpp"

namespace tandem::results {
namespace {

using analysis::Table;
using reports::decimal;
using reports::Grid;
using reports::Heading;
using reports::italic;
using reports::Paragraph;
using reports::Section;
using reports::Text;

void add(Section& section, std::optional<reports::Figure> figure) {
  if (figure) section.blocks.emplace_back(*std::move(figure));
}

void add(Section& section, Grid grid) {
  if (!grid.groups.empty()) section.blocks.emplace_back(std::move(grid));
}

/// Puts a grid's rows below those of others like it, under a title that neighbours can share.
void stack(Grid& whole, Grid part, const std::string& title) {
  std::vector<Grid::Group> groups = std::move(whole.groups);
  if (groups.empty() || to_string(groups.back().title) != title) groups.push_back({.title = title});
  std::ranges::move(part.groups.front().rows, std::back_inserter(groups.back().rows));
  if (part.header.size() >= whole.header.size()) whole = std::move(part);
  whole.groups = std::move(groups);
}

std::string unit_title(const MeasureFindings& one, const Finding& finding) {
  if (one.by_unit.size() == 1) return {};
  return finding.by_team ? "By team" : "By participant (assumes independence)";
}

/// A paragraph on the whole design, then one for each slice if there are several factors.
void add_prose(Section& section, const Finding& finding, const std::string& title) {
  std::vector<Text> whole{reports::bold(title.empty() ? "" : title + "."),
                          sentences({.effects = finding.effects}, finding.wording)};
  std::vector<Paragraph> slices;
  for (const SliceFinding& found : finding.slices) {
    const Text text = sentences(found.results, found.wording);
    if (found.slice.held.empty()) {
      whole.push_back(text);
    } else if (!text.empty()) {
      slices.push_back({italic(found.slice.factor.label + " in " + found.slice.held + ". ") + text});
    }
  }
  for (const Headline& headline : finding.headlines) {
    if (!headline.p_across) continue;
    whole.push_back(fmt::format("Corrected across the primary measures, {} was {}significant, ", headline.effect,
                                *headline.p_across < finding.wording.alpha ? "" : "not ") +
                    reports::p_clause(*headline.p_across) + ".");
  }
  whole.insert(whole.end(), finding.remarks.begin(), finding.remarks.end());
  section.blocks.emplace_back(Paragraph{joined(whole, " ")});
  section.blocks.insert(section.blocks.end(), slices.begin(), slices.end());
}

void add_grids(Section& section, const MeasureFindings& one) {
  Grid descriptives;
  std::vector<Grid> comparisons(one.design.factors.size());
  for (const Finding& finding : one.by_unit) {
    const std::string title = unit_title(one, finding);
    for (const auto& [slice, wording, values, results] : finding.slices) {
      const auto factor =
          std::ranges::find(one.design.factors, slice.factor.id, &Factor::id) - one.design.factors.begin();
      if (factor == 0 && !values.empty()) stack(descriptives, descriptives_grid(results.descriptives, wording), title);
      if (results.comparisons.empty()) continue;
      Grid grid = comparisons_grid(results.comparisons, wording);
      if (!slice.held.empty()) {
        grid.title += ", by " + slice.factor.label;
        grid.note += " Pairs are adjusted as a family only where the other factors are the same.";
      }
      stack(comparisons[static_cast<std::size_t>(factor)], std::move(grid), title);
    }
  }
  add(section, std::move(descriptives));
  for (Grid& grid : comparisons) add(section, std::move(grid));
}

void add_tested(Section& section, const MeasureFindings& one, bool with_figure) {
  section.blocks.emplace_back(Heading{one.measure.label + (one.measure.primary ? " · primary" : " · secondary")});
  if (!one.column) {
    section.blocks.emplace_back(Paragraph{one.measure.id == "correctness"
                                              ? "This is the share of its task's checks that a tree passed."
                                              : "Times are in seconds. A timeout counts at the limit."});
  }
  if (!one.design.left_out.empty()) {
    section.blocks.emplace_back(Paragraph{fmt::format(
        "This is not asked in {}, so only the other conditions are compared.", reports::listed(one.design.left_out))});
  }
  for (const Finding& finding : one.by_unit) add_prose(section, finding, unit_title(one, finding));
  if (with_figure) add(section, means_figure(one));
  add_grids(section, one);
}

/// How many of the people in a cell chose an item's `not_applicable`.
std::size_t non_users(const Evidence& evidence, const ScoreColumn& column, const std::vector<std::size_t>& rows) {
  const auto key = [&](const Table& table, std::size_t row) {
    return std::pair{table.cell(row, column_named(table, "participant")),
                     table.cell(row, column_named(table, "position"))};
  };
  std::set<std::pair<std::string_view, std::string_view>> chose;
  const std::vector<analysis::Filter> where{
      {"questionnaire", column.questionnaire}, {"item", column.item}, {"state", "not_applicable"}};
  for (const std::size_t row : rows_passing(evidence.responses, where)) chose.insert(key(evidence.responses, row));
  return static_cast<std::size_t>(
      std::ranges::count_if(rows, [&](std::size_t row) { return chose.contains(key(evidence.scores, row)); }));
}

Grid described_grid(const Evidence& evidence, const Measures& measures) {
  Grid grid{
      .title = "Measures that are described and not tested, by participant",
      .header = {"", "Answered", "Did not use it", "No answer", italic("M"), italic("SD"), "95% CI", italic("Mdn")},
      .note = "The statistics are of those who answered. Intervals assume that participants are independent."};
  for (const MeasureFindings* one : measures) {
    Grid::Group& group = grid.groups.emplace_back(Grid::Group{.title = one->measure.label});
    for (const SliceFinding& cell : one->by_unit.back().slices) {
      const std::vector<std::size_t> rows = rows_passing(evidence.scores, cell.slice.where);
      const std::size_t answered = cell.values.empty() ? 0 : cell.values.front().values.size();
      const std::size_t unused = one->column ? non_users(evidence, *one->column, rows) : 0;
      Grid::Row row{cell.slice.factor.levels.front().label, std::to_string(answered), std::to_string(unused),
                    std::to_string(rows.size() - answered - unused)};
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

/// Adds each measure that is tested, then one table of the others.
void add_measures(Section& section, const Evidence& evidence, Measures measures, bool with_figures) {
  const Measures described = take(measures, [](const auto* one) { return one->measure.test == PlannedTest::describe; });
  for (const MeasureFindings* one : measures) add_tested(section, *one, with_figures);
  if (described.empty()) return;
  std::vector<std::string> labels;
  for (const MeasureFindings* one : described) labels.push_back(one->measure.label);
  section.blocks.emplace_back(Heading{reports::listed(labels)});
  add(section, described_grid(evidence, described));
}

void add_weighted_scale(Section& section, const Evidence& evidence, const Scale& scale, Measures& rest) {
  const auto is_any = [&](const MeasureFindings* one, const auto& name_of) {
    return std::ranges::count(scale.dimensions, one->measure.id, name_of) > 0;
  };
  const Measures totals = take(rest, [&](const auto* one) {
    return one->measure.id == scale.id ||
           is_any(one, [&](const Dimension& part) { return without_column(scale, part); });
  });
  const Measures dimensions = take(rest, [&](const auto* one) {
    return is_any(one, [&](const Dimension& part) { return dimension_column(scale, part, "weighted"); });
  });
  add(section, dimensions_grid(evidence, scale));
  add_measures(section, evidence, totals, true);
  if (!dimensions.empty()) section.blocks.emplace_back(Heading{"Weighted factor scores"});
  add(section, dimensions_figure(scale, dimensions));
  add_measures(section, evidence, dimensions, false);
}

/// Each set of Likert items with the same points shares a figure.
void add_likert_items(Section& section, const Evidence& evidence, const Questionnaire& questionnaire, Measures& rest) {
  const auto likert_item = [&](const MeasureFindings* one) {
    const Item* item = one->column ? questionnaire.find(one->column->item) : nullptr;
    return item != nullptr && item->type == ItemType::likert ? item : nullptr;
  };
  for (Measures items = take(rest, likert_item); !items.empty();) {
    const Item& first = *likert_item(items.front());
    const Measures alike = take(items, [&](const auto* one) {
      const Item& item = *likert_item(one);
      return item.min == first.min && item.max == first.max && item.labels == first.labels;
    });
    add(section, likert_figure(first, alike));
    add_measures(section, evidence, alike, false);
  }
}

/// A questionnaire's own title is written for participants, and may hide what it measures.
std::string title_of(const Questionnaire& questionnaire) {
  if (questionnaire.scales.size() == 1) return questionnaire.scales.front().label;
  std::string title = questionnaire.id;
  std::ranges::replace(title, '_', ' ');
  title.front() = static_cast<char>(std::toupper(static_cast<unsigned char>(title.front())));
  return title;
}

}  // namespace

std::vector<Section> measure_sections(const Evidence& evidence, const Findings& findings) {
  const auto source_of = [](const MeasureFindings* one) { return one->column ? one->column->questionnaire : ""; };
  Measures rest;
  for (const MeasureFindings& one : findings.measures) rest.push_back(&one);

  std::vector<Section> sections;
  while (!rest.empty()) {
    const std::string source = source_of(rest.front());
    Measures measures = take(rest, [&](const auto* one) { return source_of(one) == source; });
    Section& section = sections.emplace_back(
        Section{.title = has_checks(*evidence.study) ? "Time and correctness" : "Time on the tasks"});
    if (!source.empty()) {
      const Questionnaire& questionnaire = evidence.study->questionnaires.at(source);
      section.title = title_of(questionnaire);
      for (const Scale& scale : questionnaire.scales) {
        if (scale.rule == ScaleRule::weighted) add_weighted_scale(section, evidence, scale, measures);
      }
      add_likert_items(section, evidence, questionnaire, measures);
    }
    add_measures(section, evidence, measures, true);
  }
  return sections;
}

}  // namespace tandem::results
