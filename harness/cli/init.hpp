#pragma once

#include <filesystem>
#include <string_view>

#include "harness/study/definition/study_files.hpp"

namespace tandem::cli {

constexpr std::string_view default_study = "nccollab";

/// Copies a bundled study, with the schemas that its files link to. Throws a Refusal if there is no study of that
/// name, or if the folder exists and is not empty.
void create_study(const std::filesystem::path& folder, std::string_view name = default_study);

/// One for each of the consent, the debrief and the model's name that is still as `create_study` made it.
std::vector<std::string> warnings_of_examples(const StudyFiles& files);

}  // namespace tandem::cli
