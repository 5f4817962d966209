#pragma once

// The two tables that come straight from the log, a row at a time, because they can be larger than memory.

#include <functional>
#include <span>
#include <string>

#include "harness/results/dataset.hpp"
#include "harness/results/privacy/anonymiser.hpp"

namespace tandem::results {

using AddRow = std::function<void(std::span<const std::string>)>;

/// With an anonymiser, there is no typed text and no calendar time in them.
void list_events_and_chat(const Dataset& data, Anonymiser* anonymiser, const Progress& progress,
                          const AddRow& add_event, const AddRow& add_chat);

}  // namespace tandem::results
