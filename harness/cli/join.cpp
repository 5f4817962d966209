#include <fmt/format.h>
#include <unistd.h>

#include <cerrno>
#include <system_error>

#include "harness/cli/command.hpp"
#include "support/files.hpp"

namespace tandem::cli {
namespace {

class Join final : public Command {
 public:
  Usage usage() override {
    return {.name = "join",
            .summary = "Take part in a study, in a desktop window",
            .example = "tandem join http://127.0.0.1:8080/",
            .parameters = {{.name = "URL", .value = &url_, .help = "The participants' link", .required = true}}};
  }

  void run() override {
    const std::filesystem::path window = program_folder() / "tandem-window";
    execl(window.c_str(), window.c_str(), "join", url_.c_str(), nullptr);
    throw Refusal{fmt::format("{}: cannot start it: {}. Build it with scripts/run, or open the link in a browser.",
                              window.string(), std::generic_category().message(errno))};
  }

 private:
  std::string url_;
};

const Registered<Join> join;

}  // namespace
}  // namespace tandem::cli
