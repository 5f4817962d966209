#include "harness/ui/platform/desktop/profile.hpp"

#include <fmt/format.h>
#include <sys/file.h>
#include <sys/stat.h>

#include <algorithm>
#include <cerrno>
#include <cstdlib>
#include <exception>
#include <system_error>

#include "support/files.hpp"

namespace tandem::ui {
namespace {

namespace fs = std::filesystem;

constexpr std::uintmax_t limit_mb = 500;

fs::path state_folder() {
  if (const char* state = secure_getenv("XDG_STATE_HOME"); state != nullptr && *state != 0) return state;
  if (const char* home = secure_getenv("HOME")) return fs::path{home} / ".local/state";
  throw Refusal{"There is nowhere to keep your place in the study. Set HOME or XDG_STATE_HOME to a folder."};
}

fs::path editing_layout_file() { return state_folder() / "tandem" / "edit-layout.json"; }

std::string folder_name(std::string_view study) {
  std::string name{study};
  std::ranges::replace(name, '/', '_');
  return name;
}

}  // namespace

Profile::Profile(std::string_view study) {
  umask(S_IRWXG | S_IRWXO);  // A profile holds the participant's secret token.
  const fs::path folder = state_folder() / "tandem" / folder_name(study);
  std::error_code ignored;  // Opening the lock then fails, and says why.
  fs::create_directories(folder, ignored);
  for (int number = 1; file_.empty(); ++number) {
    const fs::path lock = folder / fmt::format("{}.lock", number);
    lock_ = {std::fopen(lock.c_str(), "we"), std::fclose};
    if (lock_ && flock(fileno(lock_.get()), LOCK_EX | LOCK_NB) == 0) {
      file_ = folder / fmt::format("{}.json", number);
    } else if (errno != EWOULDBLOCK) {
      throw Refusal{fmt::format("{}: cannot lock it: {}. Set XDG_STATE_HOME to a folder that you can write in.",
                                lock.string(), std::generic_category().message(errno))};
    }
  }
}

std::string Profile::read() const { return fs::exists(file_) ? *read_file(file_, limit_mb) : ""; }

void Profile::write(std::string_view text) const { write_file(file_, text); }

std::string recall_editing_layout() try { return *read_file(editing_layout_file(), 1); } catch (const std::exception&) {
  return {};
}

void remember_editing_layout(std::string_view text) try {
  write_file(editing_layout_file(), text);
} catch (const std::exception& error) {
  fmt::print(stderr, "The layout is not kept. {}\n", error.what());
}

}  // namespace tandem::ui
