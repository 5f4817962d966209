#pragma once

#include <map>
#include <optional>
#include <set>
#include <string>
#include <unordered_map>
#include <vector>

#include "harness/protocol/frames.hpp"
#include "harness/server/peer.hpp"
#include "harness/study/flow/flow.hpp"

namespace tandem {

struct Connection {
  Peer* peer = nullptr;
  std::string token_hash;  ///< Empty until Hello.
  Arrival arrival;
  ParticipantId participant = 0;
  Writer writer = 0;
  Screen screen;                         ///< The latest that it was sent.
  WorkspaceView workspace;               ///< Likewise.
  std::optional<std::size_t> room_step;  ///< The step whose room it has been sent.
  Frame unsent;                          ///< Waiting for the commit.
  bool closing = false;
  bool quiet = true;  ///< It has been sent nothing since the last heartbeat.
};

/// The open connections, and what each has yet to be told. views.hpp says what that may be.
class Audience {
 public:
  /// `secret` signs the tokens of outside tools.
  Audience(const Flow& flow, std::string secret) : flow_{flow}, secret_{std::move(secret)} {}

  void open(Peer& peer) { connections_[&peer] = {.peer = &peer}; }
  void forget(Peer& peer);
  /// Both are null if there is none.
  Connection* connection_of(Peer& peer);
  Connection* connection_of(ParticipantId id);
  std::unordered_map<Peer*, Connection>& connections() { return connections_; }
  const std::map<ParticipantId, Connection*>& present() const { return present_; }

  void attach(Connection& connection, ParticipantId id);
  /// Returns who was behind the connection, or 0.
  ParticipantId detach(Connection& connection);

  /// These two take effect at the next `deliver`.
  void tell(Connection& connection, const ToClient& message);
  void close(Connection& connection);

  /// Passes on the news of an event that was just applied, or notes whose screens it may have changed.
  void hear(const Event& event, const Branch::Outcome& outcome);
  /// Tells those people of any change. Returns the connections whose link no longer holds, which are told nothing.
  std::vector<Connection*> update_screens();

  /// Holds a batch of telemetry's acknowledgement back until `acknowledge_telemetry`.
  void owe_acknowledgement(Connection& connection, Origin origin) { owed_.emplace_back(connection.peer, origin); }
  /// Call once all of it is stored.
  void acknowledge_telemetry();

  /// Has the next `update_screens` tell this person's team of everything anew, as after an erasure.
  void start_afresh(const Participant& person);

  /// Call after a commit.
  void deliver();
  /// Lets a client tell a quiet study from a dead line. Call it twice in each `heartbeat_interval`.
  void beat_heart();
  /// At once, and with nothing more said.
  void close_all();

 private:
  void mark_stale(const Event& event);
  void update_room(Connection& connection, const Participant& person);

  const Flow& flow_;
  std::string secret_;
  std::unordered_map<Peer*, Connection> connections_;
  std::map<ParticipantId, Connection*> present_;
  std::vector<Peer*> to_flush_;
  std::vector<std::pair<Peer*, Origin>> owed_;
  std::set<ParticipantId> stale_;
};

}  // namespace tandem
