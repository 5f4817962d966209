#include <fmt/format.h>

#include <charconv>

#include "harness/archive/recordings.hpp"
#include "harness/cli/command.hpp"
#include "harness/cli/solo.hpp"
#include "harness/cli/study_folder.hpp"
#include "harness/cli/window.hpp"
#include "harness/cli/withdrawals.hpp"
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

console::TagAnswered tagged(const Archive& archive, TeamId team, const console::SetTag& asked) try {
  archive.tag(team, asked.tag, RealClock{}.now());
  return {.asked = asked};
} catch (const std::runtime_error& error) {
  return {.asked = asked, .refusal = error.what()};
}

class ReplayCommand final : public Command {
 public:
  Usage usage() override {
    std::vector<Parameter> parameters = showing_.parameters(study_parameter(study_));
    parameters.insert(
        parameters.begin() + 1,
        {{.name = "--team", .value = &team_, .help = "Such as T3, or 3", .required = true}, pilot_parameter(pilot_)});
    return {.name = "replay",
            .summary = "Play a team's trials back, and tag them",
            .example = "tandem replay my-study --team T3",
            .parameters = std::move(parameters)};
  }

  void run() override {
    const TeamId team = team_named(team_);
    const std::filesystem::path database = database_to_read(study_, pilot_);
    if (!showing_.in_browser()) become_window({"replay", database.string(), std::to_string(team)});
    const Archive archive{database};
    showing_.serve(database, [&](const solo::Asked& asked) -> solo::Told {
      if (const auto* tag = std::get_if<console::SetTag>(&asked)) return tagged(archive, team, *tag);
      const auto* fetch = std::get_if<console::FetchRecording>(&asked);
      return archive.part(team, fetch != nullptr ? fetch->after : 0);
    });
  }

 private:
  std::filesystem::path study_;
  std::string team_;
  bool pilot_ = false;
  Showing showing_;
};

const Registered<ReplayCommand> replay;

}  // namespace
}  // namespace tandem::cli
