#pragma once

// All in a study's files, besides its analyses, that bears on its results. A preregistered hash is made from these, so
// what they give for a study must never change: a new key appears only where a study uses it.

#include "harness/study/definition/definition.hpp"
#include "support/json.hpp"

namespace tandem::results {

/// Who does what, in which order, and for how long.
Json design_record(const Study& study);

/// What is asked, how the answers become scores, and how work is graded.
Json scoring_record(const Study& study);

/// How many teams are wanted, of whom, and when someone counts as gone.
Json sample_record(const Study& study);

}  // namespace tandem::results
