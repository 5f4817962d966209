#include "harness/client/play.hpp"

#include <algorithm>

#include "support/overloaded.hpp"
#include "tasks/apply.hpp"
#include "tasks/scene/scene_judge.hpp"
#include "tasks/scene/scene_level.hpp"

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

Run::Run(const arena::Arena& arena, const Document& tree, std::optional<std::size_t> check)
    : arena_{&arena}, check_{check} {
  load(tree);
  go_to(0);
}

void Run::load(const Document& tree) {
  const arena::Check* check = check_ ? &arena_->checks.at(*check_) : nullptr;
  const bool scripted = check != nullptr && !check->rule;
  program_ = std::make_shared<const arena::Program>(arena::compile(tree));
  scene_ = has_scene(tree) && !scripted ? std::make_shared<const arena::Level>(level_of(tree)) : nullptr;
  if (check == nullptr || scripted) return;
  judged_ = arena::SceneJudge{tree}.verdict_on(check->id, check->rule.value());
  inputs_ = judged_->way;
}

std::optional<arena::Verdict> Run::verdict() const {
  if (scenario_) return scenario_->verdict();
  return over() ? judged_ : std::nullopt;
}

bool Run::over() const {
  if (scenario_ && scenario_->verdict()) return true;
  return moment() >= (judged_ ? recorded() : longest_run) || game_->world().fate() != arena::Fate::undecided;
}

void Run::step(arena::Input input) {
  if (over()) return;
  const auto now = static_cast<std::size_t>(moment());
  if (now == inputs_.size() || (input != arena::Input{} && !check_)) {
    inputs_.resize(now);
    inputs_.push_back(input);
  }
  scenario_ ? scenario_->advance(*game_) : game_->step(inputs_[now]);
  path_.push_back(game_->world()[subject()].at);
}

void Run::go_to(arena::Steps moment) {
  game_.emplace(program_, scene_ ? *scene_ : arena_->level, arena_->character);
  if (check_ && !judged_) scenario_.emplace(arena_->checks.at(*check_), *game_);
  path_.assign(1, game_->world()[subject()].at);
  while (this->moment() < std::min(moment, recorded()) && !over()) step({});
}

void Run::replay_on(const Document& tree, bool fresh) {
  if (fresh) path_before_ = path_;
  load(tree);
  go_to(moment());
}

void Play::act(const PlayIntent& intent, Editor& editor, Time now) {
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
    grade_ = arena::grade(*arena_, handed_in.document);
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
  run_.emplace(*arena_, editor.document(), check);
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
      std::ranges::find_if(breakpoints_, [&](const EntityId& id) { return run_->game().just_started(id); });
  if (hit != breakpoints_.end()) paused_at_ = *hit;
  running_ = running_ && paused_at_.empty() && !run_->over();
}

void Play::catch_up(arena::Input input, Time now) {
  if (!running_) return;
  steps_owed_ +=
      in_seconds(std::min(now - std::exchange(stepped_, now), longest_leap)) * arena::steps_per_second * speed_;
  while (running_ && steps_owed_ >= 1) {
    steps_owed_ -= 1;
    step(input);
  }
  if (!running_) steps_owed_ = 0;
}

}  // namespace tandem
