#include <fmt/format.h>

#include "harness/study/steps/step_parts.hpp"

namespace tandem {

/// Wait for a team, which is the only way on.
StepType pairing_step() {
  return {.name = "pairing",
          .offer = Offer::lobby,
          .place = StepPlace::before_trials,
          .if_missing = R"(Add {"type": "pairing"} before the trials, even for teams of one.)",
          .enter = [](Course& course, const Participant&) { course.match(); },
          .in_console = [](const Flow&, const Participant&) -> std::string { return "Lobby"; },
          .in_method = [](const Study& study, const Step&) -> std::string {
            return study.team_size == 1             ? ""
                   : study.team_sizes().contains(1) ? "joined their team (unless they worked alone)"
                                                    : "joined their team";
          },
          .in_packet =
              [](const Study& study, const Step&) {
                if (study.team_size == 1)
                  return std::string{"Assignment\n\nEach person is given their conditions. Nobody waits.\n\n"};
                return fmt::format("Lobby\n\nPeople wait up to {} for a team of {}.\n\n",
                                   in_minutes(study.recruitment.lobby_limit), team_sizes_in_words(study));
              }};
}

}  // namespace tandem
