#include "harness/client/game/play.hpp"

#include <algorithm>

#include "support/overloaded.hpp"
#include "tasks/document/apply.hpp"

namespace tandem {
namespace {

/// After a longer gap between frames, as in a hidden tab, the game goes on from where it was and does not leap.
constexpr Duration longest_leap{250};

bool lively(const Editor& editor) { return editor.desk.sharing().features.liveness; }

/// With the editor's generation, it changes when the tree on the canvas reads differently.
std::uint64_t edition_shown(const Editor& editor) {
  return editor.past || editor.held ? editor.document().revision() : editor.desk.own().at(editor.branch).edition;
}

}  // namespace

std::size_t Play::passed() const {
  return static_cast<std::size_t>(std::ranges::count_if(results_, &CheckResult::passed));
}

void Play::act(const PlayIntent& intent, Editor& editor, Time now) {
  if (game() == nullptr) return;
  const auto resume = [&](bool running) {
    if (!run_ || (running && run_->over())) start(editor, run_ ? run_->check() : std::nullopt);
    running_ = running;
    paused_at_ = {};
    stepped_ = now;
  };
  std::visit(Overloaded{[&](const intent::SetRunning& set) { resume(set.running); },
                        [&](const intent::StepOnce&) {
                          resume(false);
                          step({});
                        },
                        [&](const intent::RestartGame&) { start(editor, run_ ? run_->check() : std::nullopt); },
                        [&](const intent::StopGame&) { stop(editor); },
                        [&](const intent::SetSpeed& set) { speed_ = set.speed; },
                        [&](const intent::Steer& steer) { catch_up(steer.input, now); },
                        [&](const intent::Scrub& scrub) {
                          resume(false);
                          run_->go_to(scrub.moment);
                        },
                        [&](const intent::ToggleBreakpoint& toggle) {
                          if (breakpoints_.erase(toggle.node) == 0) breakpoints_.insert(toggle.node);
                        },
                        [&](const intent::WatchCheck& watch) {
                          start(editor, watch.check);
                          resume(true);
                        }},
             intent);
}

void Play::follow(Editor& editor) {
  const OwnBranch& handed_in = editor.desk.own().at(editor.desk.home());
  if (const std::pair basis{editor.desks, handed_in.edition}; std::exchange(graded_, basis) != basis) {
    results_ = checks_->run(handed_in.document);
  }
  if (!run_) return;
  if (!lively(editor)) {
    if (!editor.held || edition_shown(editor) != replayed_.second) stop(editor);
    return;
  }
  const std::pair basis{editor.generation, edition_shown(editor)};
  if (std::exchange(replayed_, basis) == basis && rehearsed_ == editor.rehearsal) return;
  const bool fresh = !std::exchange(rehearsed_, editor.rehearsal);
  if (!rehearsed_) {
    run_->replay_on(editor.document(), fresh);
    return;
  }
  Document tried = editor.document();
  apply(tried, {&*rehearsed_, 1}, {});
  run_->replay_on(tried, fresh);
}

void Play::start(Editor& editor, std::optional<std::size_t> check) {
  release(editor);
  if (!lively(editor)) hold(editor);
  run_.emplace(*game(), editor.document(), check);
  replayed_ = {editor.generation, edition_shown(editor)};
  paused_at_ = {};
}

void Play::stop(Editor& editor) {
  release(editor);
  run_.reset();
  running_ = false;
  paused_at_ = {};
}

void Play::step(arena::Input input) {
  run_->step(input);
  const auto hit =
      std::ranges::find_if(breakpoints_, [&](const EntityId& id) { return run_->present().just_started(id); });
  if (hit != breakpoints_.end()) paused_at_ = *hit;
  running_ = running_ && paused_at_.empty() && !run_->over();
}

void Play::catch_up(arena::Input input, Time now) {
  if (!running_) return;
  steps_owed_ +=
      in_seconds(std::min(now - std::exchange(stepped_, now), longest_leap)) * arena::steps_per_second * speed_;
  if (input.action != 0) action_owed_ = input.action;
  while (running_ && steps_owed_ >= 1) {
    steps_owed_ -= 1;
    input.action = std::exchange(action_owed_, 0);
    step(input);
  }
  if (!running_) steps_owed_ = 0;
}

}  // namespace tandem
