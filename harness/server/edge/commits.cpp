#include "harness/server/edge/commits.hpp"

#include <fmt/format.h>

#include <boost/asio/io_context.hpp>
#include <boost/asio/post.hpp>

namespace tandem::edge {

void Commits::soon() {
  if (std::exchange(queued_, true)) return;
  asio::post(io_, [this] {
    queued_ = false;
    now();
  });
}

bool Commits::now() {
  const std::optional<Refusal> failure = hub_.flush();
  if (failure) {
    storage_.report(fmt::format("The study is waiting, because it cannot be saved. {}", failure->what()));
  } else {
    storage_.end("The study can be saved again, and carries on.");
  }
  return !failure;
}

}  // namespace tandem::edge
