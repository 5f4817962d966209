#pragma once

#include <optional>
#include <string>
#include <vector>

#include "harness/study/flow/flow.hpp"
#include "logging/store.hpp"

namespace tandem {

/// Erases the people who are due for it while the study is served.
class Eraser {
 public:
  /// Call once all is stored. It takes as long as reading and writing the whole log. Returns those whose events it may
  /// have changed; if there are any, load the log again.
  std::vector<ParticipantId> erase(Flow::Erasures due, Store& store, Time now);

  /// For the researcher, while an erasure has failed and is to be tried again.
  const std::optional<std::string>& trouble() const { return trouble_; }

 private:
  Flow::Erasures unfinished_;
  std::optional<std::string> trouble_;
  Time next_try_;
};

}  // namespace tandem
