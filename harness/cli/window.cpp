#include "harness/cli/window.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include <cerrno>
#include <system_error>

#include "support/files.hpp"

namespace tandem::cli {

void become_window(const std::string& command, const std::string& argument) {
  const std::filesystem::path window = program_folder() / "tandem-window";
  execl(window.c_str(), window.c_str(), command.c_str(), argument.c_str(), nullptr);
  throw Refusal{fmt::format("{}: cannot start it: {}. Build it with scripts/run.", window.string(),
                            std::generic_category().message(errno))};
}

}  // namespace tandem::cli
