#include "harness/cli/window.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <system_error>

#include "support/files.hpp"

namespace tandem::cli {

void become_window(std::vector<std::string> arguments) {
  const std::filesystem::path window = program_folder() / "tandem-window";
  arguments.insert(arguments.begin(), window.string());
  std::vector<char*> values(arguments.size() + 1);
  std::ranges::transform(arguments, values.begin(), [](std::string& argument) { return argument.data(); });
  execv(window.c_str(), values.data());
  throw Refusal{fmt::format("{}: cannot start it: {}. Build it with scripts/run.", window.string(),
                            std::generic_category().message(errno))};
}

}  // namespace tandem::cli
