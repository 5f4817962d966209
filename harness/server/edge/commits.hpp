#pragma once

#include "harness/server/edge/beast_fwd.hpp"
#include "harness/server/edge/trouble.hpp"
#include "harness/server/edge/waiting.hpp"
#include "harness/server/service.hpp"

namespace tandem::edge {

/// Decides when the service commits, and says on stderr when it cannot.
class Commits {
 public:
  Commits(asio::io_context& io, Service& service) : io_{io}, service_{service} {}

  /// Messages that have already arrived are handled first, and share the commit.
  void soon();
  /// Whether all that the service has heard is on disk.
  bool now();

 private:
  asio::io_context& io_;
  Service& service_;
  bool queued_ = false;
  unsigned heard_ = 0;
  SteadyClock::time_point counted_from_;
  SteadyClock::time_point crowded_until_;
  SteadyClock::time_point earliest_;
  Trouble storage_;
};

}  // namespace tandem::edge
