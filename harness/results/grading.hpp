#pragma once

#include <stop_token>

#include "harness/study/flow/flow.hpp"

namespace tandem {

/// Runs the task's checks on a tree that was handed in, and on its earlier versions until one passes them all. After a
/// stop is requested it returns soon, with a grade that must not be used.
event::Graded grade_of(const HandIn& hand_in, const std::stop_token& stop = {});

}  // namespace tandem
