#pragma once

#include <filesystem>
#include <string_view>

#include "support/failure.hpp"

namespace tandem {

/// Names what is wrong with a database, in a sentence, and the way back.
Failure damaged(const std::filesystem::path& database, std::string_view damage);

Failure emptied(const std::filesystem::path& database);

/// Throws unless the files are either those of a database or those of none. SQLite would make a new database of what
/// is left of an old one. Call it before this process opens the database.
void require_matching_files(const std::filesystem::path& database);

}  // namespace tandem
