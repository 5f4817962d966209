#include "harness/pilot/pilot.hpp"

#include <fmt/format.h>

#include "harness/cli/command.hpp"
#include "harness/cli/study_folder.hpp"
#include "support/text.hpp"

namespace tandem::cli {
namespace {

/// All the teams are in memory at once.
constexpr int max_teams = 2'000;

class Pilot final : public Command {
 public:
  Usage usage() override {
    return {.name = "pilot",
            .summary = "Run simulated participants through a study, into a fresh data/pilot.db",
            .example = "tandem pilot my-study --teams 12 --seed 7",
            .parameters = {study_parameter(study_),
                           {.name = "--teams", .value = &teams_, .help = "How many teams", .range = {{1, max_teams}}},
                           {.name = "--seed", .value = &seed_, .help = "The same seed gives the same data"},
                           {.name = "--partner",
                            .value = &partner_,
                            .help = "Call the study's models, and let nothing stand in for them"}}};
  }

  void run() override {
    const std::filesystem::path database = database_of(study_, true);
    pilot::run(study_, database, {.teams = static_cast<std::size_t>(teams_), .seed = seed_, .real_models = partner_});
    fmt::print("Simulated {} into {}\n", counted(teams_, "team"), database.string());
  }

 private:
  std::filesystem::path study_;
  int teams_ = static_cast<int>(pilot::Options{}.teams);
  std::uint64_t seed_ = pilot::Options{}.seed;
  bool partner_ = false;
};

const Registered<Pilot> pilot_command;

}  // namespace
}  // namespace tandem::cli
