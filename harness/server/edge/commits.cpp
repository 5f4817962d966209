#include "harness/server/edge/commits.hpp"

#include <fmt/format.h>

#include <boost/asio/io_context.hpp>
#include <boost/asio/post.hpp>
#include <boost/asio/steady_timer.hpp>

namespace tandem::edge {
namespace {

// A commit costs about as much for many edits as for one, so a busy server lets them gather, and a crowded one longer.
constexpr std::chrono::microseconds commit_spacing{500};
constexpr std::chrono::microseconds crowded_spacing{4000};
/// It is crowded while it has 3,000 messages a second.
constexpr unsigned crowd_of_messages = 300;
constexpr std::chrono::milliseconds crowd_within{100};

}  // namespace

void Commits::soon() {
  if (++heard_ % crowd_of_messages == 0) {
    const SteadyClock::time_point now = SteadyClock::now();
    if (now - std::exchange(counted_from_, now) < crowd_within) crowded_until_ = now + crowd_within;
  }
  if (std::exchange(queued_, true)) return;
  const auto commit = [this] {
    queued_ = false;
    const SteadyClock::time_point start = SteadyClock::now();
    earliest_ = start + (start < crowded_until_ ? crowded_spacing : commit_spacing);
    now();
  };
  if (SteadyClock::now() >= earliest_) {
    asio::post(io_, commit);
    return;
  }
  const auto timer = std::make_shared<asio::steady_timer>(io_, earliest_);
  timer->async_wait([timer, commit](boost::system::error_code) { commit(); });
}

bool Commits::now() {
  const std::optional<Failure> failure = service_.flush();
  if (failure) {
    storage_.report(fmt::format("The study is waiting, because it cannot be saved. {}", failure->what()));
  } else {
    storage_.end("The study can be saved again, and carries on.");
  }
  return !failure;
}

}  // namespace tandem::edge
