#pragma once

#include <filesystem>
#include <string_view>

namespace tandem::cli {

constexpr std::string_view default_study = "nccollab";

/// Copies a bundled study, with the schemas that its files link to. Throws a Refusal if there is no study of that
/// name, or if the folder exists and is not empty.
void create_study(const std::filesystem::path& folder, std::string_view name = default_study);

}  // namespace tandem::cli
