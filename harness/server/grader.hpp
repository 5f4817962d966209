#pragma once

#include <deque>
#include <future>
#include <stop_token>
#include <vector>

#include "harness/study/flow/flow.hpp"

namespace tandem {

/// Grades trees on a thread of its own, so that no tree can hold up other teams' messages.
class Grader {
 public:
  /// A simulation grades within `poll` instead, so that its log does not depend on a thread's speed.
  explicit Grader(bool simulated) : launch_{simulated ? std::launch::deferred : std::launch::async} {}
  Grader(const Grader&) = delete;
  Grader& operator=(const Grader&) = delete;
  ~Grader() { abandon(); }

  /// Starts on these trees unless it is busy, and returns any grades that are ready. They belong to the first trees of
  /// the list, which the caller must remove before the next call.
  std::vector<event::Graded> poll(const std::deque<HandIn>& ungraded);

  /// Gives up the work in hand, without waiting for it.
  void abandon() { stop_.request_stop(); }

 private:
  std::launch launch_;
  std::stop_source stop_;
  std::future<std::vector<event::Graded>> work_;
};

}  // namespace tandem
