#pragma once

#include <memory>
#include <optional>

#include "harness/server/edge/commits.hpp"
#include "harness/server/edge/idlers.hpp"
#include "harness/server/edge/pace.hpp"
#include "harness/server/routes.hpp"

namespace tandem::edge {

/// Answers HTTP, within the limits on a request's size and pace. The routes say where each request leads.
class Requests {
 public:
  Requests(const Routes& routes, Service& service, Commits& commits, Idlers& idlers);
  Requests(const Requests&) = delete;
  Requests& operator=(const Requests&) = delete;
  ~Requests();

  /// Answers a connection's requests until it ends, or one asks for a WebSocket. That one is returned, and `socket`
  /// is then still open. Throws if the client breaks the connection.
  Awaitable<std::optional<HttpRequest>> serve(Socket& socket);

  /// Says one thing to a connection, whatever it asks, and ends it.
  static Awaitable<> refuse(Socket socket, Reply reply);

  /// The destructor waits for the one that is being made.
  bool is_making_download() const { return downloads_in_hand_ > 0; }

 private:
  Awaitable<Reply> answer(const Route& route, const HttpRequest& request);
  Awaitable<Reply> log_events(std::string_view body);
  Awaitable<Reply> hand_over(Download download);

  const Routes& routes_;
  Service& service_;
  Commits& commits_;
  Idlers& idlers_;
  int downloads_in_hand_ = 0;
  Pace tools_pace_;  ///< One for all tools, which could otherwise evade it by connecting anew.
  std::unique_ptr<asio::thread_pool> downloads_thread_;
};

}  // namespace tandem::edge
