#pragma once

#include <vector>

#include "harness/client/replay/replay.hpp"

namespace tandem {

struct Stretch {
  Duration from{};
  Duration to{};
  bool operator==(const Stretch&) const = default;
};

/// One member's trial at a glance. Everything is in the order of time.
struct Lane {
  std::vector<Duration> edits;  ///< Or what their outside tool reported.
  std::vector<Duration> messages;
  std::vector<Stretch> hidden;
  std::vector<Stretch> disconnected;
  std::vector<Stretch> done;
};

struct Lanes {
  std::vector<Lane> members;  ///< By seat.
  std::vector<Stretch> pauses;
};

Lanes lanes_of(const Replay& replay, std::size_t seats);

}  // namespace tandem
