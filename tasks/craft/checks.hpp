#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

#include "tasks/document/document.hpp"

namespace tandem {

struct CheckResult {
  std::string id;
  std::string title;
  bool passed = false;
  std::string reason;       ///< For a participant to act on.
  std::uint64_t trace = 0;  ///< A hash of the check's run, which shows whether two runs were the same.
};

/// One small change to a solution. It usually makes the solution wrong, and should then fail a check.
struct NearMiss {
  std::string change;  ///< "seconds from 2 to", or "removed" if there is no `to`.
  std::string to;      ///< "4"
  Writes writes;
  std::string part;   ///< What is changed: "Wait (2 s)".
  std::string place;  ///< Where the solution's file has that: "root.children[2]".

  Document made_in(Document solution) const;
};
using NearMisses = std::vector<NearMiss>;

/// A task's checks, as its craft read them. This class itself is those of a task that has none.
class Checks {
 public:
  Checks() = default;
  Checks(const Checks&) = delete;
  Checks& operator=(const Checks&) = delete;
  virtual ~Checks() = default;

  virtual std::size_t count() const { return 0; }
  /// In the order of the task's file. The same work always gets the same results.
  virtual std::vector<CheckResult> run(const Document& /*work*/) const { return {}; }
  /// Worth overriding if it can stop at the first failure.
  virtual bool all_pass(const Document& work) const;
  /// The changes to one part come together.
  virtual NearMisses near_misses(const Document& /*solution*/) const { return {}; }
};

/// Adds changes to a list, as those of one part.
void add_misses(NearMisses& all, const std::string& part, const std::string& place, NearMisses changes);

/// Those that pass every check.
NearMisses still_passing(const Checks& checks, const Document& solution, NearMisses misses);

/// A heading for each part, and under it a line for each kind of change.
std::string listed(const NearMisses& misses);

}  // namespace tandem
