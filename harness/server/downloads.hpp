#pragma once

#include <filesystem>
#include <string>
#include <string_view>

#include "harness/server/reply.hpp"

namespace tandem {

/// A file that the console offers.
struct Download {
  std::string_view name;
  std::string_view media_type;
  std::string (*make)(const std::filesystem::path& database) = nullptr;
};

/// Null if the console offers no such file.
const Download* download_named(std::string_view name);

/// Makes the file from a snapshot of the database, or says why it cannot. It is slow, and may run on any thread.
Reply prepare(const Download& download, const std::filesystem::path& database);

}  // namespace tandem
