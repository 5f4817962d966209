#pragma once

#include <list>

#include "harness/pilot/memory_link.hpp"
#include "harness/pilot/simulated_participant.hpp"

namespace tandem::pilot {

/// The simulated partners of a preview. They come when someone reaches the lobby, build each tree bit by bit, and
/// never keep that person waiting.
class Companions {
 public:
  Companions(Hub& hub, const Clock& clock) : hub_{hub}, clock_{clock} {}

  /// Call about once a second. With `come_to_lobby`, one joins whoever is waiting there.
  void tick(bool come_to_lobby = true);
  /// Has a new one consent, and returns it. It connects at the next tick.
  ParticipantId enrol(Director& director);

 private:
  struct Companion {
    Companion(Hub& hub, const Clock& clock, ParticipantId its_id, const std::string& token);
    ParticipantId id;
    MemoryLink link;
    SimulatedParticipant person;
  };

  bool is_companion(ParticipantId id) const;
  void add();
  /// Returns whether it hurried, and so may have more to do at once.
  bool act(Companion& companion);
  void carry(Companion& companion);

  Hub& hub_;
  const Clock& clock_;
  std::list<Companion> companions_;
};

}  // namespace tandem::pilot
