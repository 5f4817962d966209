#include "harness/client/console/console_letters.hpp"

#include <utility>

namespace tandem::console {

void Envelope::turn_to(const Person& person) {
  if (std::exchange(participant_, person.id) != person.id) to_team_ = false;
  team_ = person.team;
}

std::string Envelope::recipient() const {
  return to_team_ ? "all of " + team_name(team_) : participant_name(participant_) + " only";
}

action::SendMessage Envelope::seal(std::string text) {
  return {.participant = participant_, .whole_team = std::exchange(to_team_, false), .text = std::move(text)};
}

std::string heading_of(const Person& person, const Letter& letter) {
  if (!letter.from_researcher) return participant_name(person.id);
  return "You to " + (letter.to_team ? "all of " + team_name(person.team) : participant_name(person.id));
}

}  // namespace tandem::console
