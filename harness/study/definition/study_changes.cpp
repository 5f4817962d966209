#include <fmt/format.h>

#include <algorithm>

#include "harness/study/definition/study_files.hpp"

namespace tandem {

std::vector<std::string> changes_between(const StudyFiles& before, const StudyFiles& after) {
  std::vector<std::string> changes;
  for (const auto& [path, text] : after) {
    const auto old = before.find(path);
    if (old == before.end()) {
      changes.push_back(path + ": added");
    } else if (old->second != text && is_digested(path)) {
      changes.push_back(path + ": changed");
    } else if (old->second != text) {
      const auto first = std::ranges::mismatch(text, old->second).in1;
      changes.push_back(fmt::format("{}: changed, from line {}", path, std::count(text.begin(), first, '\n') + 1));
    }
  }
  for (const auto& [path, text] : before) {
    if (!after.contains(path)) changes.push_back(path + ": removed");
  }
  return changes;
}

}  // namespace tandem
