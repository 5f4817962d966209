#include "harness/study/definition/study_files.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <vector>

#include "support/files.hpp"
#include "support/utf8.hpp"

namespace tandem {
namespace {

namespace fs = std::filesystem;

std::string normalised(std::string_view text) {
  constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";
  if (text.starts_with(byte_order_mark)) text.remove_prefix(byte_order_mark.size());
  std::string clean;
  for (char previous = 0; const char byte : text) {
    if (byte != '\n' || previous != '\r') clean += byte == '\r' ? '\n' : byte;
    previous = byte;
  }
  return clean;
}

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
  return paths;
}

}  // namespace

Result<StudyFiles> read_study_files(const fs::path& folder) {
  if (std::error_code error; !fs::exists(folder / "study.json", error) && !error) {
    return Refusal{fmt::format("{}: there is no study.json here. Name a study's folder, or make one with tandem init.",
                               folder.string())};
  }
  StudyFiles files;
  std::vector<std::string> refusals;
  for (const fs::path& path : study_paths(folder)) {
    const std::string name = path.lexically_relative(folder).generic_string();
    const auto bytes = read_file(path, max_file_mb);
    if (!bytes) {
      refusals.emplace_back(bytes.refusal().what());
    } else if (!is_utf8(name)) {
      refusals.push_back(name + ": The file's name is not UTF-8. Rename it.");
    } else if (!is_utf8(*bytes)) {
      refusals.push_back(name + ": The file is not UTF-8 text. Save it again with UTF-8 as its encoding.");
    } else {
      files[name] = normalised(*bytes);
    }
  }
  if (!refusals.empty()) return Refusal{fmt::format("{}", fmt::join(refusals, "\n"))};
  return files;
}

}  // namespace tandem
