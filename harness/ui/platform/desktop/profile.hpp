#pragma once

#include <cstdio>
#include <filesystem>
#include <memory>
#include <string>
#include <string_view>

namespace tandem::ui {

/// What a desktop participant keeps between runs, in a file that only they can read. Each window takes the first
/// of a study's profiles that no running window holds: two windows are two people, and a restarted one resumes.
class Profile {
 public:
  /// `study` is any text that tells one study from another.
  explicit Profile(std::string_view study);

  std::string read() const;
  void write(std::string_view text) const;

 private:
  std::filesystem::path file_;
  std::unique_ptr<std::FILE, int (*)(std::FILE*)> lock_{nullptr, std::fclose};
};

/// The layout of `tandem edit`, which works as well without it. So neither of these fails.
std::string recall_editing_layout();
void remember_editing_layout(std::string_view text);

}  // namespace tandem::ui
