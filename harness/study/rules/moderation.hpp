#pragma once

#include <functional>
#include <optional>
#include <string>

#include "harness/study/events/actions.hpp"
#include "harness/study/flow/course.hpp"

namespace tandem {

/// Carries out what the researcher asks. `mint` makes a token for a link, and returns its hash.
std::optional<Refusal> moderate(Course& course, const Action& action, const std::function<std::string()>& mint);

/// Why this cannot be sent or kept as a message or a note, if it cannot.
std::optional<Refusal> too_long(std::string_view text);

}  // namespace tandem
