#pragma once

#include <string>
#include <vector>

#include "harness/study/events/telemetry.hpp"

namespace tandem {

/// Counts how the typed answers of a page are made, until they are logged.
class TypingMeter {
 public:
  /// One change to an item's text. With no keystroke, it was a paste.
  void see(std::size_t step, const std::string& item, std::size_t keystrokes, std::string_view before,
           std::string_view after, Time now);
  /// What has happened since the last call.
  std::vector<telemetry::Typed> take();

 private:
  std::vector<telemetry::Typed> unlogged_;
  std::pair<std::size_t, std::string> last_field_;
  Time last_change_;
};

}  // namespace tandem
