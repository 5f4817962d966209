// Translators, as formats that a story can be written in.
#pragma once

#include <filesystem>
#include <span>

#include "tasks/craft/file_format.hpp"

namespace tandem::story {

/// Throws a Refusal with the folder's mistakes.
FileFormat translator_format(const std::filesystem::path& folder);

/// One for each folder in share/tandem/translators.
std::span<const FileFormat> bundled_translators();

}  // namespace tandem::story
