#pragma once

#include <algorithm>
#include <string>
#include <vector>

#include "analysis/table/lookup.hpp"
#include "harness/pilot/pilot.hpp"
#include "harness/results/report/run_plan.hpp"
#include "harness/results/report/sections.hpp"
#include "reports/formats/html.hpp"
#include "tests/harness/study/edited_study.hpp"

namespace tandem::results {

inline Dataset piloted(const EditedStudy& study, std::size_t teams) {
  Store store = Store::in_memory();
  pilot::run(store, study.files(), {.teams = teams});
  return Dataset{std::move(store)};
}

/// The report's words, with a bar after each cell of a table.
inline std::string text_of(const Evidence& evidence, reports::Section working = {}) {
  const std::string html = to_html(study_report(evidence, run_plan(evidence), std::move(working)));
  std::string text;
  for (std::size_t end = 0, tag = 0; (tag = html.find('<', end)) != std::string::npos; end = html.find('>', tag) + 1) {
    text += html.substr(end, tag - end) + (html.compare(tag, 5, "</td>") == 0 ? "|" : "");
  }
  return text;
}

/// With a column set to a value in the rows that pass.
inline analysis::Table edited(const analysis::Table& table, const std::vector<analysis::Filter>& where,
                              const analysis::Filter& change) {
  const std::vector<std::size_t> rows = rows_passing(table, where);
  analysis::Table result{table.columns()};
  for (std::size_t row = 0; row < table.row_count(); ++row) {
    std::vector<std::string> cells;
    for (std::size_t column = 0; column < table.columns().size(); ++column) cells.emplace_back(table.cell(row, column));
    if (std::ranges::binary_search(rows, row)) cells[column_named(table, change.column)] = change.value;
    result.add_row(cells);
  }
  return result;
}

inline std::vector<std::string> effects_of(const reports::Finding& finding) {
  std::vector<std::string> names;
  for (const analysis::Effect& effect : finding.whole.effects) names.push_back(finding.wording.effect(effect));
  return names;
}

}  // namespace tandem::results
