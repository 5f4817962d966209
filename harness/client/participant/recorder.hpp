#pragma once

#include <array>
#include <deque>
#include <optional>
#include <vector>

#include "harness/study/events/telemetry.hpp"

namespace tandem {

/// Gathers a client's telemetry for sending: leaves out what has not changed, and samples what changes all the time.
class Recorder {
 public:
  /// Ten a second at most, for the pointer and the like.
  static constexpr Duration sample_interval{100};

  /// Something that happened, and is logged even if it is the same as the last.
  void note(Telemetry event, ClientTime at);
  /// How something is now. Call it as often as you like; the last of a quick run of changes is never lost.
  void follow(Telemetry state, ClientTime at);
  /// Has every state logged afresh, as at the start of a step.
  void forget_states();

  /// Whether something has waited long enough that it should be sent without being asked for.
  bool due(Time now) const;
  /// The oldest, up to as many as one message may hold.
  std::vector<Observation> take();

 private:
  struct Followed {
    std::optional<Observation> logged;
    std::optional<Observation> waiting;  ///< It came too soon after `logged`.
  };

  void settle(Followed& followed, Time now);
  void queue(Observation observation);

  std::array<Followed, std::variant_size_v<Telemetry>> states_;
  std::deque<Observation> unsent_;
};

}  // namespace tandem
