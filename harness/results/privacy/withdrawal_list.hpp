#pragma once

#include <cstddef>
#include <filesystem>
#include <set>
#include <string>
#include <utility>

#include "harness/study/flow/flow.hpp"
#include "logging/store.hpp"

namespace tandem::results {

/// Who has withdrawn or been erased, in a file that is kept apart from the database, so that an earlier copy of that
/// cannot bring them back. Each is known by a digest of their consent, which fits nobody in any other data.
class WithdrawalList {
 public:
  explicit WithdrawalList(std::filesystem::path file) : file_{std::move(file)} {}

  /// Adds those of this log. It is quick unless there are more than at the last call. Throws a Failure if the file
  /// cannot be written, and then does not try again until there are more.
  void note(const Flow& flow, const Store& store);

  /// Whether the log has someone on the list who has yet to withdraw or be erased there.
  bool is_ahead_of(const Store& store) const;
  /// Withdraws and erases them. The study must not be running.
  void apply_to(Store& store, Time now) const;

 private:
  std::set<std::string> lines() const;

  std::filesystem::path file_;
  std::size_t noted_ = 0;
};

}  // namespace tandem::results
