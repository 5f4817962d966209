#pragma once

#include <cstdint>
#include <filesystem>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "harness/study/definition/definition.hpp"
#include "support/result.hpp"

namespace tandem {

/// The text of a study's files, by path within its folder. A file of `media/` or `tool/` stands as its SHA-256,
/// and one of `media/` as nothing if it is not what its extension says.
using StudyFiles = std::map<std::string, std::string>;

/// For a picture, a sound or a video, and for all of them together. The server keeps them in memory.
constexpr std::uintmax_t max_media_mb = 200;
constexpr std::uintmax_t max_all_media_mb = 1000;
constexpr std::string_view media_folder = "media/";

/// `study.json` and what is in `pages/`, `questionnaires/`, `tasks/`, `translations/`, `media/` and `tool/`.
std::vector<std::filesystem::path> study_paths(const std::filesystem::path& folder);
/// Whether the file at this path stands as its SHA-256.
bool is_digested(std::string_view path);
std::string media_digest(std::string_view bytes);
/// Refuses a file that is too large, or text that is not UTF-8. Line ends become "\n", and a byte-order mark is
/// dropped.
Result<StudyFiles> read_study_files(const std::filesystem::path& folder);

/// Refuses with every mistake, a line each.
Result<Study> parse_study(const StudyFiles& files, Edition edition = Edition::latest);

/// The files of a study that is fit to run: it parses, its media are there, its features and roles suit its modes and
/// tasks, each solution passes its checks, and no starting tree does. `parse_study` leaves these out, so that a log of
/// format 1 still opens whatever a later release makes of them.
Result<StudyFiles> read_checked_study(const std::filesystem::path& folder);

/// A line for each file that differs.
std::vector<std::string> changes_between(const StudyFiles& before, const StudyFiles& after);

}  // namespace tandem
