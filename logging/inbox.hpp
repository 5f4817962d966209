#pragma once

// A folder beside a database, through which another process hands records to the one that writes it.

#include <filesystem>
#include <functional>
#include <span>

#include "logging/store.hpp"

namespace tandem {

/// Leaves a record's time, team, kind and details in a file, which is gone once the writer has stored them.
std::filesystem::path post_to_inbox(const std::filesystem::path& database, const Record& record);

/// Hands over whatever waits, oldest first, and removes it unless `store` throws.
void empty_inbox(const std::filesystem::path& database, const std::function<void(std::span<const Record>)>& store);

}  // namespace tandem
