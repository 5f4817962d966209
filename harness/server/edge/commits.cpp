#include "harness/server/edge/commits.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <boost/asio/io_context.hpp>
#include <boost/asio/post.hpp>
#include <boost/asio/steady_timer.hpp>

namespace tandem::edge {
namespace {

/// A commit costs about as much for many edits as for one, so the more the last one had, the longer they gather.
std::chrono::microseconds spacing_after(int messages) {
  using namespace std::chrono_literals;
  return std::clamp<std::chrono::microseconds>(messages * 250us, 500us, 5ms);
}

}  // namespace

void Commits::soon() {
  if (++waiting_ > 1) return;
  const auto commit = [this] {
    earliest_ = SteadyClock::now() + spacing_after(std::exchange(waiting_, 0));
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
