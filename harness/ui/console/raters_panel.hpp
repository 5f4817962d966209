#pragma once

#include <string>

#include "harness/ui/console/console_parts.hpp"

namespace tandem::ui {

/// The links of judges and coders, how far the judging is, and the way to the coding.
class RatersPanel {
 public:
  void draw(const console::Model& model, ConsoleIntents& intents);

 private:
  std::string label_;
};

}  // namespace tandem::ui
