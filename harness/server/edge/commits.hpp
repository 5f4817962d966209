#pragma once

#include "harness/server/edge/beast_fwd.hpp"
#include "harness/server/edge/trouble.hpp"
#include "harness/server/edge/waiting.hpp"
#include "harness/server/hub.hpp"

namespace tandem::edge {

/// Decides when the hub commits, and says on stderr when it cannot.
class Commits {
 public:
  Commits(asio::io_context& io, Hub& hub) : io_{io}, hub_{hub} {}

  /// Messages that have already arrived are handled first, and share the commit.
  void soon();
  /// Whether all that the hub has heard is on disk.
  bool now();

 private:
  asio::io_context& io_;
  Hub& hub_;
  bool queued_ = false;
  SteadyClock::time_point earliest_;
  Trouble storage_;
};

}  // namespace tandem::edge
