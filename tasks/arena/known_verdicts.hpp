#pragma once

#include <functional>
#include <mutex>
#include <string>
#include <unordered_map>

#include "tasks/arena/check.hpp"
#include "tasks/arena/program.hpp"

namespace tandem::arena {

/// Equal for two programs only if they run alike, whoever built them and however they are laid out.
std::string conduct_of(const Program& program);

/// The verdicts of one arena's scripts. Partners' trees, and most of a tree's versions, run like one that has been
/// played already. Any thread may ask.
class KnownVerdicts {
 public:
  Verdict on(const Check& check, const std::string& conduct, const std::function<Verdict()>& play);

 private:
  /// Past this it starts afresh.
  static constexpr std::size_t most_bytes = std::size_t{4} << 20U;

  std::mutex asking_;
  std::unordered_map<std::string, std::unordered_map<const Check*, Verdict>> by_conduct_;
  std::size_t bytes_ = 0;
};

}  // namespace tandem::arena
