#include "harness/cli/command.hpp"
#include "harness/cli/window.hpp"

namespace tandem::cli {
namespace {

class Join final : public Command {
 public:
  Usage usage() override {
    return {.name = "join",
            .summary = "Take part in a study, or open its console, in a desktop window",
            .example = "tandem join http://127.0.0.1:8080/",
            .parameters = {
                {.name = "URL", .value = &url_, .help = "The participants' link, or the console's", .required = true}}};
  }

  void run() override { become_window({"join", url_}); }

 private:
  std::string url_;
};

const Registered<Join> join;

}  // namespace
}  // namespace tandem::cli
