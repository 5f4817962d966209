#pragma once

#include <optional>
#include <string>
#include <vector>

#include "reports/findings/findings.hpp"

namespace tandem::reports {

/// How far apart two levels are in the measure's own units, whichever test compared them.
struct Gap {
  std::string higher;  ///< Ids of levels. If the pair is `clear`, this is the one that its test puts above the other.
  std::string lower;
  double size = 0;                       ///< The difference of means. After a test of ranks it can be negative.
  std::optional<analysis::Interval> ci;  ///< That of a t test or of a model's contrast, for this pair alone.
  bool clear = false;                    ///< See Finding::differs.
  bool reweighted = false;  ///< It counts unequal groups equally, so it is not the difference of the pooled means.
  bool turned = false;      ///< Its test took the higher from the lower.
};

/// In the direction of its test, so that its size has the sign of the test's own numbers.
Gap as_tested(Gap gap);

/// One for each pair of levels that the slice compares, the widest first.
std::vector<Gap> gaps_of(const Finding& finding, const SliceFinding& found);

/// Whether pooling groups of unequal sizes turned a clear gap of a margin round, as in Simpson's paradox. The ANOVA
/// counts the groups equally, so the margin's pairs then say nothing about the direction of its effect.
bool reversed_by_pooling(const Finding& finding, const SliceFinding& margin);

}  // namespace tandem::reports
