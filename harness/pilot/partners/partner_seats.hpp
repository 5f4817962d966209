#pragma once

#include <cstddef>
#include <list>
#include <map>
#include <memory>
#include <utility>
#include <vector>

#include "harness/pilot/memory_link.hpp"
#include "harness/pilot/partners/http_post.hpp"
#include "harness/pilot/partners/program.hpp"

namespace tandem::pilot {

/// A script is always the real one. For the other two a simulated partner can stand in.
struct Seating {
  bool real_models = true;
  bool real_wizards = true;
  bool in_pilot = false;  ///< The clock and the participants are simulated.
  Transport transport = http_post;
};

/// By seat, the rights under which a pilot's team shares out the solution. A script builds all that it may, and a model
/// that is real or only talks is not counted on.
std::vector<Rights> pilot_shares(const Room& room, const Partner* partner, bool real_models);

/// Puts a program in each seat that needs one, each with a real client.
class PartnerSeats {
 public:
  PartnerSeats(Hub& hub, const Clock& clock, Seating seating = {})
      : hub_{hub}, clock_{clock}, seating_{std::move(seating)} {}

  /// Call about once a second. It commits what the programs do, and never waits for a model outside a pilot.
  void tick();

 private:
  /// A team, and the position of a trial.
  using TrialId = std::pair<TeamId, std::size_t>;
  struct Taken {
    std::unique_ptr<MemoryLink> link;
    std::unique_ptr<Program> program;  ///< From the start of the trial.
  };

  void fill_seats();
  std::unique_ptr<MemoryLink> link_to(const TrialId& trial);
  std::unique_ptr<Program> program_for(const Team& team) const;
  void give_turn(TeamId id, Taken& seat);

  Hub& hub_;
  const Clock& clock_;
  Seating seating_;
  std::map<TrialId, Taken> seats_;
  std::list<std::unique_ptr<Program>> leaving_;
};

}  // namespace tandem::pilot
