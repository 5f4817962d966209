#pragma once

#include "harness/server/hub.hpp"
#include "support/random.hpp"

namespace tandem::pilot {

/// Has as many judges as each work needs rate all the works, through the real protocol. The hub must have these files.
void judge_works(Hub& hub, const StudyFiles& files, const Clock& clock, Random seed);

}  // namespace tandem::pilot
