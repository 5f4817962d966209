#pragma once

#include <map>
#include <set>

#include "harness/server/audience.hpp"
#include "harness/server/logbook.hpp"

namespace tandem {

/// Serves those who come with a judge's link. They have a participant's client, and are shown a work and then the
/// questions about it, in turn. Nothing that they are sent names a condition, a team, a position or a person.
class Judges {
 public:
  Judges(Logbook& logbook, Audience& audience) : logbook_{logbook}, audience_{audience} {}

  /// Returns whether the connection's link is a judge's.
  bool admit(Connection& connection, Writer wanted);
  bool has(Peer& peer) const { return seats_.contains(&peer); }
  void forget(Peer& peer) { seats_.erase(&peer); }
  void forget_all() { seats_.clear(); }

  void submit(Connection& connection, const Submission& submission);

  /// Gives a work to each who is waiting for one, and tells each of any change. Returns those whose link has ended.
  std::vector<Connection*> update_screens();

 private:
  enum class View : std::uint8_t { instructions, work, questions };
  struct Seat {
    RaterId judge = 0;
    View view = View::work;
    std::size_t works_shown = 0;  ///< To this judge, when the seat last looked.
  };

  std::optional<Refusal> grant(Seat& seat, const Judgement& open, const Submission& submission);
  void open_next_work(RaterId judge);
  void update(Connection& connection, Seat& seat);
  static std::size_t step_of(const Seat& seat);

  Logbook& logbook_;
  const Flow& flow_ = logbook_.flow();
  Audience& audience_;
  std::map<Peer*, Seat> seats_;
  std::set<std::pair<ParticipantId, std::size_t>> copies_;  ///< By author and position: found to be a partner's too.
};

}  // namespace tandem
