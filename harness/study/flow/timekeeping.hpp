#pragma once

#include "harness/study/flow/course.hpp"

namespace tandem {

/// Does whatever has fallen due: pauses and ends trials, ends waits, and calls or gives up on those who are silent.
void keep_time(Course& course);

}  // namespace tandem
