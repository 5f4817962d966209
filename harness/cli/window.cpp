#include "harness/cli/window.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <system_error>

#include "support/files.hpp"

namespace tandem::cli {

bool has_window() { return std::filesystem::exists(program_folder() / "tandem-window"); }

void become_window(std::vector<std::string> arguments) {
  const std::filesystem::path window = program_folder() / "tandem-window";
  if (!has_window()) {
    throw Refusal{fmt::format(
        "tandem {} needs the desktop window, and this Tandem was built without it. Open the link in a browser.",
        arguments.front())};
  }
  arguments.insert(arguments.begin(), window.string());
  std::vector<char*> values(arguments.size() + 1);
  std::ranges::transform(arguments, values.begin(), [](std::string& argument) { return argument.data(); });
  execv(window.c_str(), values.data());
  throw Refusal{fmt::format("{}: cannot start it: {}. Install Tandem again.", window.string(),
                            std::generic_category().message(errno))};
}

}  // namespace tandem::cli
