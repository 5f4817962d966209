#include "harness/server/grader.hpp"

#include <map>
#include <utility>

#include "harness/results/grading.hpp"

namespace tandem {
namespace {

/// By the original. The thread has its own copies, so that the study can be loaded anew without waiting for it.
using TaskCopies = std::map<const Task*, Task>;

std::vector<event::Graded> grades_of(std::deque<HandIn> trees, const TaskCopies& tasks, const std::stop_token& stop) {
  std::vector<event::Graded> grades;
  for (HandIn& one : trees) {
    if (stop.stop_requested()) break;
    one.task = &tasks.at(one.task);
    grades.push_back(grade_of(one, stop));
  }
  return grades;
}

}  // namespace

std::vector<event::Graded> Grader::poll(const std::deque<HandIn>& ungraded) {
  if (ungraded.empty()) return {};
  if (!work_.valid()) {
    TaskCopies tasks;
    for (const HandIn& one : ungraded) tasks.try_emplace(one.task, *one.task);
    stop_ = {};
    work_ = std::async(launch_, grades_of, ungraded, std::move(tasks), stop_.get_token());
  }
  if (work_.wait_for(Duration{}) == std::future_status::timeout) return {};
  std::vector<event::Graded> grades = work_.get();
  if (stop_.stop_requested()) grades.clear();
  return grades;
}

}  // namespace tandem
