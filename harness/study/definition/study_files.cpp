#include "harness/study/definition/study_files.hpp"

#include <fmt/format.h>
#include <openssl/sha.h>

#include <algorithm>
#include <array>
#include <vector>

#include "harness/study/definition/embeds.hpp"
#include "support/files.hpp"
#include "support/media.hpp"
#include "support/utf8.hpp"

namespace tandem {
namespace {

namespace fs = std::filesystem;

/// Leaves out hidden files, such as those that editors and macOS keep beside the real ones.
std::vector<fs::path> contents(const fs::path& folder) {
  std::vector<fs::path> paths;
  std::error_code absent;
  for (const auto& entry : fs::directory_iterator{folder, absent}) {
    if (!entry.path().filename().string().starts_with('.')) paths.push_back(entry.path());
  }
  std::ranges::sort(paths);
  return paths;
}

/// Adds those that are wanted, from the folders inside it too.
void add_files(const fs::path& folder, bool (*wanted)(const fs::path&), std::vector<fs::path>& paths, int depth) {
  for (const fs::path& path : contents(folder)) {
    if (wanted(path)) paths.push_back(path);
    if (depth > 0 && path.filename() != "node_modules") add_files(path, wanted, paths, depth - 1);
  }
}

bool is_media_file(const fs::path& path) { return media_type_of(path.string()) != nullptr; }

bool is_tool_file(const fs::path& path) {
  std::error_code unreadable;
  return fs::is_regular_file(path, unreadable);
}

}  // namespace

std::vector<fs::path> study_paths(const fs::path& folder) {
  std::vector<fs::path> paths{folder / "study.json"};
  const auto add = [&](const fs::path& parent, std::string_view extension) {
    for (const fs::path& path : contents(parent)) {
      if (path.extension() == extension) paths.push_back(path);
    }
  };
  add(folder / "pages", ".md");
  add(folder / "questionnaires", ".json");
  for (const fs::path& task : contents(folder / "tasks")) {
    add(task, ".json");
    add(task, ".md");
  }
  add(folder / "translations", ".po");
  constexpr int deepest_folder = 4;  // A link may lead in a circle.
  add_files(folder / "media", is_media_file, paths, deepest_folder);
  add_files(folder / "tool", is_tool_file, paths, deepest_folder);
  return paths;
}

bool is_digested(std::string_view path) { return path.starts_with(media_folder) || path.starts_with(tool_folder); }

std::string media_digest(std::string_view bytes) {
  std::array<unsigned char, SHA256_DIGEST_LENGTH> digest{};
  SHA256(reinterpret_cast<const unsigned char*>(bytes.data()), bytes.size(), digest.data());
  return fmt::format("{:02x}", fmt::join(digest, ""));
}

Result<StudyFiles> read_study_files(const fs::path& folder) {
  if (std::error_code error; !fs::exists(folder / "study.json", error) && !error) {
    const char* cause = fs::is_directory(folder, error) ? "there is no study.json here"
                        : fs::exists(folder, error)     ? "this is a file"
                                                        : "there is no such folder";
    return Refusal{fmt::format("{}: {}. Name the folder that holds study.json, or make a study with tandem init.",
                               folder.string(), cause)};
  }
  StudyFiles files;
  std::vector<std::string> refusals;
  std::uintmax_t media_bytes = 0;
  for (const fs::path& path : study_paths(folder)) {
    const std::string name = path.lexically_relative(folder).generic_string();
    const bool is_media = is_digested(name);
    const auto bytes = read_file(path, is_media ? max_media_mb : max_file_mb);
    if (!bytes) {
      refusals.emplace_back(bytes.refusal().what());
    } else if (!is_utf8(name)) {
      refusals.push_back(name + ": The file's name is not UTF-8. Rename it.");
    } else if (is_media) {
      media_bytes += bytes->size();
      if (media_bytes > max_all_media_mb * 1'000'000)
        return Refusal{fmt::format("{}/: The files are larger than the limit of {} MB in all. Compress or remove some.",
                                   name.substr(0, name.find('/')), max_all_media_mb)};
      files[name] =
          name.starts_with(tool_folder) || begins_as(media_type_of(name)->kind, *bytes) ? media_digest(*bytes) : "";
    } else if (!is_utf8(*bytes)) {
      refusals.push_back(name + ": The file is not UTF-8 text. Save it again with UTF-8 as its encoding.");
    } else {
      files[name] = with_plain_line_ends(*bytes);
    }
  }
  if (!refusals.empty()) return Refusal{fmt::format("{}", fmt::join(refusals, "\n"))};
  return files;
}

}  // namespace tandem
