#include "harness/server/eraser.hpp"

#include <fmt/format.h>

#include <utility>

#include "harness/results/privacy/erasure.hpp"

namespace tandem {
namespace {

/// Time for a download to finish reading, and too long for failures to keep the study from going on.
constexpr std::chrono::minutes erasure_retry{1};

}  // namespace

std::vector<ParticipantId> Eraser::erase(Flow::Erasures due, Store& store, Time now) {
  if (now < next_try_) return {};
  trouble_.reset();
  due.merge(std::exchange(unfinished_, {}));
  std::vector<ParticipantId> rewritten;
  for (const auto& [id, quotes] : due) {
    try {
      rewritten.push_back(id);
      store.rewrite(results::Erasure{store, participant_name(id), now, quotes}.rewrite());
    } catch (const std::runtime_error& failure) {
      unfinished_.try_emplace(id);  // It may be in the log already, with only the old pages left to clear.
      next_try_ = now + erasure_retry;
      trouble_ = fmt::format("The erasure of {} is not complete, and is tried again every minute. {}",
                             participant_name(id), failure.what());
    }
  }
  return rewritten;
}

}  // namespace tandem
