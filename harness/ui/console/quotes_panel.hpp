#pragma once

#include <cstdint>
#include <set>

#include "harness/ui/console/console_parts.hpp"

namespace tandem::ui {

/// Others' texts that may quote a person who has been erased, for the researcher to erase too or leave.
class QuotesPanel {
 public:
  void draw(const console::Model& model, ConsoleIntents& intents);

 private:
  std::set<std::int64_t> ticked_;
  std::uint64_t generation_ = 0;  ///< Of the list that they were ticked in.
};

}  // namespace tandem::ui
