#pragma once

#include <unordered_set>

#include "harness/server/edge/commits.hpp"
#include "harness/server/edge/idlers.hpp"

namespace tandem::edge {

/// Carries frames between WebSockets and the service, within the limits on their size, pace and silence.
class WebSockets {
 public:
  WebSockets(Service& service, Commits& commits, Idlers& idlers, int max_rate)
      : service_{service}, commits_{commits}, idlers_{idlers}, max_rate_{max_rate} {}

  /// Answers the request for a WebSocket, and returns when that has ended.
  Awaitable<> serve(Socket socket, HttpRequest request);

  /// Tells the service that all have closed, as the server stops.
  void abandon_all();

 private:
  Service& service_;
  Commits& commits_;
  Idlers& idlers_;
  int max_rate_;
  std::unordered_set<Peer*> open_;
};

}  // namespace tandem::edge
