#pragma once

#include "harness/study/flow/flow.hpp"
#include "logging/store.hpp"

namespace tandem::results {

/// Gives a flow the grades that its log lacks, as after a crash at the end of a trial. They are those that the server
/// will log. The flow may have been read without its edits.
void add_late_grades(Flow& flow, const Store& store);

}  // namespace tandem::results
