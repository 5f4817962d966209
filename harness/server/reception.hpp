#pragma once

#include <string>
#include <string_view>

#include "harness/server/audience.hpp"
#include "harness/server/consoles.hpp"
#include "harness/server/judges.hpp"
#include "harness/server/logbook.hpp"
#include "harness/server/previewing.hpp"

namespace tandem {

/// Finds out who is behind a connection, and hands what they say to the director, the judges or the consoles.
class Reception {
 public:
  /// `secret` opens the console. Empty allows none.
  Reception(Logbook& logbook, Audience& audience, Consoles& consoles, Previewing& previewing, std::string secret)
      : logbook_{logbook},
        audience_{audience},
        consoles_{consoles},
        previewing_{previewing},
        secret_{std::move(secret)} {}

  /// A message that breaks the protocol closes the connection.
  void receive(Connection& connection, std::string_view text);
  /// Nobody is behind this connection any longer.
  void leave(Connection& connection);
  /// Closes it too.
  void drop(Connection& connection);
  /// Call after anything that may have changed a screen.
  void update_screens();
  /// Call about once a second: a work may have come for a judge who is waiting.
  void update_judges();
  void forget_judges() { judges_.forget_all(); }
  bool has_judge(Peer& peer) const { return judges_.has(peer); }

 private:
  /// Each returns false if the message is not one that this connection may send now.
  bool handle(Connection& connection, const message::Hello& hello);
  bool handle(Connection& connection, const message::Consent& consent);
  bool handle(Connection& connection, const Submission& submission);
  bool handle(Connection& connection, const Presence& presence);
  bool handle(Connection& connection, const message::Observed& observed);
  bool handle(Connection& connection, const message::Jump& jump);
  bool handle(Connection& connection, const console::Hello& hello);
  bool handle(Connection& connection, const Consoles::Asked& asked);

  void tell_setting(Connection& connection, std::size_t version);
  void attach(Connection& connection, ParticipantId id, Writer wanted);
  /// Shows why, if the person may not begin.
  bool turn_away(Connection& connection);
  void dismiss(Connection& connection, std::string reason);

  Logbook& logbook_;
  const Flow& flow_ = logbook_.flow();
  Audience& audience_;
  Consoles& consoles_;
  Previewing& previewing_;
  std::string secret_;
  Judges judges_{logbook_, audience_};
};

}  // namespace tandem
