#pragma once

#include <filesystem>
#include <functional>
#include <vector>

namespace tandem {

/// Has `write` fill a draft, and only then removes the `outdated` files and moves the draft's into the folder, which is
/// made if need be. If `write` throws a Failure, as on a full disk, the folder stays as it was.
void fill_folder(const std::filesystem::path& folder, const std::function<void(const std::filesystem::path&)>& write,
                 const std::vector<std::filesystem::path>& outdated = {});

}  // namespace tandem
