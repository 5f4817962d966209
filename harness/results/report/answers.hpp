#pragma once

#include <optional>
#include <string>
#include <vector>

#include "analysis/results.hpp"
#include "harness/results/report/evidence.hpp"
#include "reports/report.hpp"

// Summaries of single items.

namespace tandem::results {

struct AskedItem {
  const Item* item = nullptr;
  const std::vector<Response>* responses = nullptr;
  std::string label;  ///< Its text, and its occasion if it has one.
};

/// The items of the questionnaires that are asked once, either before the trials or from then on.
std::vector<AskedItem> asked_once(const Study& study, const Responses& responses, bool before_trials);

struct NumberSummary {
  analysis::Descriptives descriptives;
  double least = 0;
  double most = 0;
};

/// Empty if no one gave a number.
std::optional<NumberSummary> summary_of(const AskedItem& asked);

struct Tally {
  std::string label;
  std::size_t count = 0;
};

/// How many chose each option or ranked it first, then how many it did not apply to or declined. None is 0.
std::vector<Tally> tallies_of(const AskedItem& asked);

/// A table of the numeric items and one of the choices, with titles that begin with `subject`.
void add_item_grids(reports::Section& section, const std::string& subject, const std::vector<AskedItem>& items);

}  // namespace tandem::results
