#pragma once

#include "analysis/table/table.hpp"
#include "harness/results/dataset.hpp"
#include "harness/study/questionnaires/scoring.hpp"

namespace tandem::results {

// What judges and coders did. codebook.hpp describes the tables' columns.

/// What one finished rating gives for each scale and each number.
Scores scores_of(const Flow& flow, const Judgement& judgement);
/// The means over the judges who have finished with what someone handed in.
Scores judged_scores(const Flow& flow, ParticipantId author, std::size_t position);

/// The finished ratings, but for the works of a team that someone withdrew from.
analysis::Table ratings_table(const Dataset& data);
analysis::Table tags_table(const Dataset& data);
analysis::Table codes_table(const Dataset& data);
analysis::Table code_book_table(const Dataset& data);

/// The id of the condition that a team met at a position. Empty for 0.
std::string condition_at(const Team& team, std::size_t position);

}  // namespace tandem::results
