#pragma once

#include <span>
#include <string_view>

namespace tandem::results {

struct EventKind {
  std::string_view kind;
  std::string_view meaning;
};

/// Every kind of event that the log can hold, in words for someone who does not program.
std::span<const EventKind> event_kinds();

}  // namespace tandem::results
