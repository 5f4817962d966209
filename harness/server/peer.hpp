#pragma once

#include <string>

namespace tandem {

/// One connection, as the hub sees it. Neither call may call back into the hub.
class Peer {
 public:
  virtual ~Peer() = default;
  virtual void send(std::string frame) = 0;
  /// Closes once what was sent has gone. The hub has then forgotten this peer.
  virtual void close() = 0;
};

}  // namespace tandem
