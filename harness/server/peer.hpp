#pragma once

#include <string>
#include <utility>
#include <vector>

namespace tandem {

/// One connection, as the hub sees it. No call may call back into the hub.
class Peer {
 public:
  virtual ~Peer() = default;
  virtual void send(std::string frame) = 0;
  /// The pieces of a long frame. They go as fast as the client reads them, and are no sign that it has fallen behind.
  virtual void send_pieces(std::vector<std::string> pieces) {
    for (std::string& piece : pieces) send(std::move(piece));
  }
  /// Closes once what was sent has gone. The hub has then forgotten this peer.
  virtual void close() = 0;
};

}  // namespace tandem
