#pragma once

#include <optional>
#include <span>
#include <string>

#include "harness/study/events/events.hpp"

namespace tandem {

/// "number of “error” events that the tool reported for a person in a trial"
std::string definition_of(const ToolMeasure& measure);
/// For the codebook.
std::string meaning_of(const ToolMeasure& measure);
/// From what a tool reported of one person in one trial, oldest first.
std::optional<double> value_of(const ToolMeasure& measure, std::span<const event::ToolReported> reported);

}  // namespace tandem
