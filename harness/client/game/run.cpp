#include "harness/client/game/run.hpp"

#include <algorithm>

namespace tandem {

Run::Run(const arena::PlayedChecks& checks, const Document& work, std::optional<std::size_t> check)
    : checks_{&checks}, check_{check}, beginning_{checks.play(work, check)} {
  go_to(0);
}

void Run::step(arena::Input input) {
  if (over()) return;
  const auto now = static_cast<std::size_t>(moment());
  if (now == inputs_.size() || (input != arena::Input{} && !check_)) {
    inputs_.resize(now);
    inputs_.push_back(input);
  }
  present_->step(inputs_[now]);
  path_.push_back(present_->focus());
}

void Run::go_to(arena::Steps moment) {
  present_ = beginning_->copy();
  path_.assign(1, present_->focus());
  while (this->moment() < std::min(moment, recorded()) && !over()) step({});
}

void Run::replay_on(const Document& work, bool fresh) {
  if (fresh) path_before_ = path_;
  beginning_ = checks_->play(work, check_);
  go_to(moment());
}

}  // namespace tandem
