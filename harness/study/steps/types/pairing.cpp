#include <fmt/format.h>

#include <algorithm>

#include "harness/study/steps/step_parts.hpp"

namespace tandem {
namespace {

/// Whether some people have no partner of any kind in any trial.
bool some_work_alone(const Study& study) {
  const auto has_one_seat = [&](const Trial& trial) { return study.seats_in(study.condition(trial.condition)) == 1; };
  return std::ranges::any_of(study.orders,
                             [&](const Order& order) { return std::ranges::all_of(order.trials, has_one_seat); });
}

}  // namespace

/// Wait for a team, which is the only way on.
StepType pairing_step() {
  return {.name = "pairing",
          .offer = Offer::lobby,
          .place = StepPlace::before_trials,
          .if_missing = R"(Add {"type": "pairing"} before the trials, even for teams of one.)",
          .enter = [](Course& course, const Participant&) { course.match(); },
          .in_console = [](const Flow&, const Participant&) -> std::string { return "Lobby"; },
          .in_method = [](const Study& study, const Step&) -> std::string {
            return study.team_size == 1     ? ""
                   : some_work_alone(study) ? "joined their team (unless they worked alone)"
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
