#pragma once

#include "analysis/words/apa.hpp"
#include "analysis/words/grid.hpp"
#include "analysis/words/text.hpp"
#include "analysis/words/wording.hpp"

// A report is written with the same text, tables and numbers in which each test tells its results.

namespace tandem::reports {

using analysis::adjustment_name;
using analysis::as_words;
using analysis::bold;
using analysis::bracketed_proportion;
using analysis::code;
using analysis::Correction;
using analysis::decimal;
using analysis::degrees;
using analysis::Grid;
using analysis::interval;
using analysis::italic;
using analysis::joined;
using analysis::listed;
using analysis::listed_briefly;
using analysis::measured;
using analysis::measured_interval;
using analysis::p_clause;
using analysis::p_value;
using analysis::proportion;
using analysis::proportion_estimate;
using analysis::proportion_interval;
using analysis::Span;
using analysis::Style;
using analysis::symbol;
using analysis::Text;
using analysis::to_string;
using analysis::Wording;

}  // namespace tandem::reports
