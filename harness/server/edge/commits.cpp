#include "harness/server/edge/commits.hpp"

#include <fmt/format.h>

#include <boost/asio/io_context.hpp>
#include <boost/asio/post.hpp>
#include <boost/asio/steady_timer.hpp>

namespace tandem::edge {
namespace {

/// A commit costs about as much for several edits as for one, so a busy server lets them gather for this long.
constexpr std::chrono::microseconds commit_spacing{500};

}  // namespace

void Commits::soon() {
  if (std::exchange(queued_, true)) return;
  const auto commit = [this] {
    queued_ = false;
    earliest_ = SteadyClock::now() + commit_spacing;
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
