#pragma once

#include <chrono>
#include <functional>
#include <memory>
#include <string>

#include "harness/server/edge/pace.hpp"
#include "harness/server/routes.hpp"
#include "harness/server/service.hpp"

namespace tandem {

/// For HubOptions::longest_gap: several of the edge's ticks, which a server that is only busy still makes.
constexpr std::chrono::seconds freeze_after{5};

struct EdgeOptions {
  std::string host = "127.0.0.1";
  std::string link_host;  ///< What links call this computer, where that is not its address.
  int port = 8080;        ///< 0 picks a free one.
  int max_connections = 10'000;
  int max_rate = usual_turns_a_second;  ///< Of each WebSocket's messages.
};

/// The server's sockets and their limits, on one thread. The routes say where a request leads.
class Edge {
 public:
  /// Starts listening, or throws a Refusal that says why it cannot.
  explicit Edge(const EdgeOptions& options);
  Edge(const Edge&) = delete;
  Edge& operator=(const Edge&) = delete;
  ~Edge();

  /// "http://127.0.0.1:8080"
  std::string origin() const;

  /// Serves until SIGINT or SIGTERM, then commits what is pending. Until `ready` is called, those signals end the
  /// process at once. `each_tick` is called about once a second, on the service's thread, and a commit follows it.
  void run(Service& service, const Routes& routes, const std::function<void()>& ready,
           const std::function<void()>& each_tick = {});

 private:
  struct Listener;
  std::unique_ptr<Listener> listener_;
};

}  // namespace tandem
