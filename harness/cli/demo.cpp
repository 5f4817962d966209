#include <fmt/format.h>
#include <unistd.h>

#include <cstdio>

#include "harness/cli/init.hpp"
#include "harness/cli/serve.hpp"
#include "harness/cli/study_folder.hpp"
#include "harness/pilot/pilot.hpp"
#include "harness/results/report.hpp"

namespace tandem::cli {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view demo_advice =
    "Open the participants' link to take part, and the console to watch. For a second participant on this computer,\n"
    "use a private window, or add ?profile=2 to the link, or give the link to `tandem join`.\n";

class Demo final : public Command {
 public:
  Usage usage() override {
    return {.name = "demo",
            .summary = "Make the bundled study, pilot it, write its report, and serve it if run from a terminal",
            .example = "tandem demo",
            .parameters = serving_parameters({.name = "DIR", .value = &study_, .help = "Its folder"}, edge_)};
  }

  void run() override {
    if (!fs::exists(study_ / "study.json")) create_study(study_);
    const pilot::Options options;
    const fs::path database = database_of(study_, true);
    fmt::print(stderr, "Simulating {} teams in {}, and writing their report\n", options.teams, study_.string());
    pilot::run(study_, database, options);
    const fs::path report = results::write_report(results::Dataset::open(database), study_ / "report");
    fmt::print("{}\n", fs::canonical(report).string());
    if (isatty(STDIN_FILENO) != 0) serve_study(study_, {.edge = edge_, .accept_changes = true}, demo_advice);
  }

 private:
  fs::path study_ = "tandem-demo";
  EdgeOptions edge_ = usual_edge();
};

const Registered<Demo> demo;

}  // namespace
}  // namespace tandem::cli
