#pragma once

#include <string>

#include "harness/pilot/partners/http_post.hpp"
#include "harness/study/definition/definition.hpp"

namespace tandem::pilot {

/// Calls a condition's model once, about the start of its first task, and says what came of it. Throws a Refusal if
/// the reply would be of no use in a trial.
std::string try_model(const Study& study, const Condition& condition, const Transport& transport = http_post);

}  // namespace tandem::pilot
