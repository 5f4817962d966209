#pragma once

#include <fmt/format.h>

#include <cstdio>
#include <filesystem>

#include "harness/cli/study_folder.hpp"
#include "harness/results/privacy/withdrawal_list.hpp"

namespace tandem::cli {

/// It is outside data/, which a restore replaces.
inline results::WithdrawalList withdrawals_of(const std::filesystem::path& study) {
  return results::WithdrawalList{study / "withdrawals.txt"};
}

/// A study goes on although its folder cannot be written.
inline void note_or_warn(results::WithdrawalList& list, const Flow& flow, const Store& store) try {
  list.note(flow, store);
} catch (const Failure& failure) {
  fmt::print(stderr, "Warning: {}\nIf you restore a backup, repeat the withdrawals and erasures that came after it.\n",
             failure.what());
}

/// The database, once a restored backup has caught up with those who have withdrawn since.
inline std::filesystem::path database_to_read(const std::filesystem::path& study, bool pilot) {
  std::filesystem::path database = database_of(study, pilot);
  const results::WithdrawalList list = withdrawals_of(study);
  std::error_code ignored;
  if (!pilot && std::filesystem::exists(database, ignored) && list.is_ahead_of(Store::for_reading(database))) {
    Store store = Store::for_writing(database);
    list.apply_to(store, RealClock{}.now());
  }
  return database;
}

}  // namespace tandem::cli
