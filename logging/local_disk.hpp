#pragma once

#include <filesystem>

namespace tandem {

/// Throws a Refusal if the file is, or would be, on a network file system or in a folder that a host shares with its
/// guest. SQLite's write-ahead log needs memory and locks that those do not share reliably. `mounts` lists the file
/// systems, as /etc/fstab does.
void require_local_disk(const std::filesystem::path& file, const std::filesystem::path& mounts = "/proc/self/mounts");

}  // namespace tandem
