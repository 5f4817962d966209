#pragma once

#include <memory>
#include <string>

#include "harness/server/hub.hpp"
#include "harness/server/site.hpp"

namespace tandem {

struct Address {
  std::string host = "127.0.0.1";
  int port = 8080;  ///< 0 picks a free one.
};

/// The server's sockets, on one thread: WebSockets at /ws go to the hub, and every other request to the site.
class Edge {
 public:
  /// Starts listening, or throws a Refusal that says why it cannot.
  explicit Edge(const Address& address);
  Edge(const Edge&) = delete;
  Edge& operator=(const Edge&) = delete;
  ~Edge();

  /// "http://127.0.0.1:8080"
  std::string origin() const;

  /// Serves until SIGINT or SIGTERM, then commits what is pending.
  void run(Hub& hub, const Site& site);

 private:
  struct Listener;
  std::unique_ptr<Listener> listener_;
};

}  // namespace tandem
