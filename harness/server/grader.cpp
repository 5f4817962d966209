#include "harness/server/grader.hpp"

namespace tandem {

std::vector<arena::Grade> Grader::poll(const std::deque<HandIn>& ungraded) {
  if (ungraded.empty()) return {};
  if (!work_.valid()) {
    work_ = std::async(launch_, [ungraded] {
      std::vector<arena::Grade> grades;
      for (const HandIn& one : ungraded) grades.push_back(grade(one.task->arena, one.tree));
      return grades;
    });
  }
  return work_.wait_for(Duration{}) == std::future_status::timeout ? std::vector<arena::Grade>{} : work_.get();
}

}  // namespace tandem
