#pragma once

#include <memory>
#include <string>
#include <string_view>

#include "harness/study/flow.hpp"
#include "logging/store.hpp"

namespace tandem {

/// One connection, as the hub sees it. Neither call may call back into the hub.
class Peer {
 public:
  virtual ~Peer() = default;
  virtual void send(std::string frame) = 0;
  /// Closes once what was sent has gone. The hub has then forgotten this peer.
  virtual void close() = 0;
};

/// The whole server but its sockets. It turns messages into events, and tells nobody until they are stored.
class Hub {
 public:
  /// Reads the log, and logs the study's files if they are not its latest version.
  Hub(Store& store, const StudyFiles& files, bool simulated, const Clock& clock);
  Hub(const Hub&) = delete;
  Hub& operator=(const Hub&) = delete;
  ~Hub();

  void opened(Peer& peer);
  /// A message that breaks the protocol closes that peer alone.
  void received(Peer& peer, std::string_view text);
  /// Call before the peer is destroyed. A peer that the hub has forgotten is ignored, here and in `received`.
  void closed(Peer& peer);

  /// Call about once a second: ends trials that are out of time, logs grades, and notes that the server is alive.
  void tick();

  /// Commits all that has happened since the last call, then sends what follows from it. Call soon after any of the
  /// above; whatever arrives meanwhile shares the commit. If the commit fails, it goes back to what the log holds and
  /// closes the connections, whose clients will send their outboxes again, and returns the cause.
  std::optional<Refusal> flush();

  const Flow& flow() const;

 private:
  struct Parts;
  std::unique_ptr<Parts> parts_;
};

}  // namespace tandem
