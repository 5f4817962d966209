#include <fmt/format.h>

#include <charconv>

#include "harness/cli/command.hpp"
#include "harness/cli/study_folder.hpp"
#include "harness/cli/window.hpp"
#include "harness/study/events/events.hpp"

namespace tandem::cli {
namespace {

TeamId team_named(const std::string& name) {
  const char* first = name.data() + (name.starts_with('T') || name.starts_with('t') ? 1 : 0);
  const char* last = name.data() + name.size();
  TeamId team = 0;
  if (std::from_chars(first, last, team).ptr == last && team != 0) return team;
  throw WrongCall{fmt::format("--team: \"{}\" is not a team. Give one as the exports do, such as T3, or 3.", name)};
}

class ReplayCommand final : public Command {
 public:
  Usage usage() override {
    return {.name = "replay",
            .summary = "Play a team's trials back in a desktop window, and tag them",
            .example = "tandem replay my-study --team T3",
            .parameters = {study_parameter(study_),
                           {.name = "--team", .value = &team_, .help = "Such as T3, or 3", .required = true},
                           pilot_parameter(pilot_)}};
  }

  void run() override {
    become_window({"replay", database_of(study_, pilot_).string(), std::to_string(team_named(team_))});
  }

 private:
  std::filesystem::path study_;
  std::string team_;
  bool pilot_ = false;
};

const Registered<ReplayCommand> replay;

}  // namespace
}  // namespace tandem::cli
