#pragma once

#include <filesystem>
#include <functional>
#include <set>

#include "logging/store.hpp"

namespace tandem {

/// Copies one snapshot of a database, whole or not at all, into a file that only its owner can read. Throws a Refusal
/// rather than replace anything but an earlier backup of the same log, or copy a damaged one. `check` is shown the
/// snapshot first, and throws if its records make no sense.
void back_up(const std::filesystem::path& database, const std::filesystem::path& file,
             const std::function<void(const Store&)>& check = {});

/// The backups that were made of a database and are still where they were put, and any other copy beside it.
std::set<std::filesystem::path> backups_of(const std::filesystem::path& database);

}  // namespace tandem
