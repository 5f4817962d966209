#pragma once

#include <optional>
#include <string>
#include <vector>

#include "analysis/results.hpp"
#include "analysis/sample.hpp"
#include "harness/results/report_design.hpp"
#include "reports/sentences.hpp"

namespace tandem::results {

struct SliceFinding {
  Slice slice;
  reports::Wording wording;
  std::vector<analysis::LevelValues> values;  ///< In the design's order, for the levels that have any.
  analysis::Results results;                  ///< Their descriptives, and the planned test if it could be run.
};

/// A test that answers the plan's question about a measure, as opposed to a check or a follow-up.
struct Headline {
  std::string effect;
  reports::Text statistics;
  std::optional<double> p;
  std::optional<double> p_across;  ///< Corrected across the primary measures, if the plan says to.
};

/// What one measure shows with one unit of analysis.
struct Finding {
  bool by_team = false;
  reports::Wording wording;
  std::vector<analysis::Effect> effects;
  std::vector<SliceFinding> slices;
  std::vector<Headline> headlines;
  std::vector<std::string> remarks;  ///< Sentences on what was left out or could not be computed.
};

struct MeasureFindings {
  Measure measure;
  std::optional<ScoreColumn> column;  ///< Empty if it does not come from a questionnaire.
  Design design;
  std::vector<Finding> by_unit;  ///< By team first, unless people work alone or it is only described; then by person.
};

/// What `tandem analyze` gives for the exported scores and this request.
struct Analysis {
  analysis::Request request;
  analysis::Results results;
};

struct Findings {
  std::vector<MeasureFindings> measures;
  std::vector<Analysis> analyses;
};

/// Runs the plan on the scores table. A weighted scale with a dimension that some condition does not ask, and so
/// scores 0, is also analysed without that dimension, whether or not the plan says to.
Findings run_plan(const Study& study, const analysis::Table& scores);

analysis::Adjustment adjustment_of(PlannedAdjustment planned);

}  // namespace tandem::results
