#pragma once

#include <filesystem>
#include <map>
#include <string>

#include "harness/study/definition.hpp"
#include "support/result.hpp"

namespace tandem {

/// The text of a study's files, by path within its folder. This is what the log keeps of each version.
using StudyFiles = std::map<std::string, std::string>;

/// `study.json` and what is in `pages/`, `questionnaires/` and `tasks/`. Refuses a file that is too large or is not
/// UTF-8. Line ends become "\n", and a byte-order mark is dropped.
Result<StudyFiles> read_study_files(const std::filesystem::path& folder);

/// Refuses with every mistake, a line each.
Result<Study> parse_study(const StudyFiles& files);

}  // namespace tandem
