#pragma once

#include <string>

#include "harness/protocol/console.hpp"

namespace tandem::console {

/// Whom the researcher's next message goes to. The whole team is chosen for one message, from one person's page.
class Envelope {
 public:
  /// Call with the selected person before anything else.
  void turn_to(const Person& person);

  bool to_team() const { return to_team_; }
  void set_to_team(bool to_team) { to_team_ = to_team && team_ != 0; }
  /// "P2 only", or "all of T1".
  std::string recipient() const;
  action::SendMessage seal(std::string text);

 private:
  ParticipantId participant_ = 0;
  TeamId team_ = 0;
  bool to_team_ = false;
};

/// Who wrote one of this person's letters and, if it was the researcher, to whom.
std::string heading_of(const Person& person, const Letter& letter);

}  // namespace tandem::console
