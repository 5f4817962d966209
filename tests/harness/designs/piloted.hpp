#pragma once

#include <algorithm>
#include <string>
#include <vector>

#include "tests/harness/designs/own_study.hpp"
#include "tests/harness/results/piloted_report.hpp"

namespace tandem::results {

/// A study that has been piloted and analysed.
struct Piloted {
  Piloted(const StudyFiles& files, std::size_t teams)
      : data{[&] {
          Store store = Store::in_memory();
          pilot::run(store, files, {.teams = teams});
          return store;
        }()} {}

  const reports::Finding& finding(const std::string& id) const {
    return std::ranges::find(findings, id, &reports::MeasureFindings::id)->by_unit.front();
  }
  double mean(const std::string& column, const std::vector<analysis::Filter>& where = {}) const {
    double sum = 0;
    const std::vector<std::string> cells = cells_of(evidence.scores, column, where);
    for (const std::string& cell : cells) sum += std::stod(cell);
    return sum / static_cast<double>(cells.size());
  }

  Dataset data;
  Evidence evidence = evidence_of(data);
  Findings findings = run_plan(evidence);
  std::string report = text_of(evidence, working_section(data, evidence));
};

}  // namespace tandem::results
