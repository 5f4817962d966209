#include "harness/client/participant/recorder.hpp"

#include <algorithm>
#include <utility>

#include "harness/protocol/messages.hpp"
#include "harness/study/events/telemetry_limits.hpp"

namespace tandem {
namespace {

constexpr Duration sending_interval{500};

/// A change of attention may be the last thing that a page gets to say.
bool is_sampled(const Telemetry& state) { return !std::holds_alternative<telemetry::Attended>(state); }

}  // namespace

void Recorder::note(Telemetry event, ClientTime at) { queue({.at = at, .what = std::move(event)}); }

void Recorder::follow(Telemetry state, ClientTime at) {
  Followed& followed = states_.at(state.index());
  settle(followed, at.time);
  followed.waiting.reset();
  if (followed.logged && followed.logged->what == state) return;
  const bool too_soon = followed.logged && at.time - followed.logged->at.time < sample_interval && is_sampled(state);
  (too_soon ? followed.waiting : followed.logged) = Observation{.at = at, .what = std::move(state)};
  if (!too_soon) queue(followed.logged.value());
}

/// What was waiting still held when its turn came, so it is logged as of then.
void Recorder::settle(Followed& followed, Time now) {
  if (!followed.waiting || !followed.logged || now - followed.logged->at.time < sample_interval) return;
  followed.waiting->at.time = followed.logged->at.time + sample_interval;
  queue(*followed.waiting);
  followed.logged = std::exchange(followed.waiting, std::nullopt);
}

void Recorder::forget_states() { states_ = {}; }

bool Recorder::due(Time now) const { return !unsent_.empty() && now - unsent_.front().at.time >= sending_interval; }

std::vector<Observation> Recorder::take() {
  const auto end = unsent_.begin() + static_cast<std::ptrdiff_t>(std::min(unsent_.size(), max_observations));
  std::vector<Observation> taken{std::make_move_iterator(unsent_.begin()), std::make_move_iterator(end)};
  unsent_.erase(unsent_.begin(), end);
  return taken;
}

void Recorder::queue(Observation observation) {
  shorten(observation.what);
  unsent_.push_back(std::move(observation));
}

}  // namespace tandem
