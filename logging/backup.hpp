#pragma once

#include <filesystem>

namespace tandem {

/// Copies one snapshot of a database, whole or not at all, into a file that only its owner can read. Throws a Refusal
/// rather than replace anything but an earlier backup of the same log.
void back_up(const std::filesystem::path& database, const std::filesystem::path& file);

}  // namespace tandem
