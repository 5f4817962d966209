#include "harness/pilot/simulated_participant.hpp"

#include <array>
#include <utility>

#include "support/overloaded.hpp"
#include "tasks/craft.hpp"

namespace tandem::pilot {
namespace {

using namespace std::chrono_literals;

constexpr Duration reading_time = 20s;
constexpr Duration answering_time = 3s;
constexpr Duration practice_time = 60s;
/// Building takes this share of a task's time, which leaves some for waiting on a partner.
constexpr double building_share = 0.5;

constexpr std::array chat_lines{"(Simulated) Let's take alternate branches.", "(Simulated) My part is in."};

}  // namespace

void SimulatedParticipant::act() {
  const Model& model = client_.model();
  if (!model.online || model.unsaved > 0) return;
  if (model.screen.answer_by) client_.dispatch(intent::StillHere{});
  if (client_.now() < busy_until_) return;
  const auto go_on = [&](const Intent& intent) {
    client_.dispatch(intent);
    pause(reading_time);
  };
  std::visit(Overloaded{[&](const screen::Consent&) { go_on(intent::GiveConsent{}); },
                        [&](const screen::Page&) { go_on(intent::Continue{}); },
                        [&](const screen::GetReady& get_ready) {
                          if (!get_ready.members.at(get_ready.seat - 1).ready) client_.dispatch(intent::Continue{});
                        },
                        [&](const screen::Questions& questions) { answer(questions); },
                        [&](const screen::Moderated&) { go_on(intent::Skip{}); },
                        [&](const screen::Work& task) { model.editor ? work(task, *model.editor) : use_tool(task); },
                        [](const auto&) {}},
             model.screen.content);
}

void SimulatedParticipant::answer(const screen::Questions& questions) {
  pause(answering_time);
  for (const Item& item : questions.content.items) {
    if (questions.answers.contains(item.id)) continue;
    client_.dispatch(intent::SetAnswer{.item = item.id, .answer = respondent().answer(item)});
    return;
  }
  client_.dispatch(intent::Continue{});
}

void SimulatedParticipant::work(const screen::Work& work, const Editor& editor) {
  if (work.done || !flow_.participant(id_).room || client_.model().screen.step != flow_.participant(id_).step) return;
  if (!intention_ || intention_->step != client_.model().screen.step) intention_.emplace(intend(work, editor));
  if (say(editor, 0)) return;

  if (intention_->builder->complete(editor.document())) {
    if (say(editor, 1) || add_afterthought(editor) || client_.now() < intention_->finish) return;
    client_.dispatch(work.practice() ? Intent{intent::Continue{}} : Intent{intent::SetDone{true}});
    return;
  }
  pause(intention_->pace);
  if (take(intention_->builder->next(editor.document(), new_ids()))) return;
  if (editor.desk.sharing().mode != Mode::async) return;
  for (const auto& [branch, seen] : editor.desk.seen()) client_.dispatch(EditorIntent{intent::Sync{branch}});
}

void SimulatedParticipant::use_tool(const screen::Work& work) {
  if (work.done || client_.model().screen.step != flow_.participant(id_).step) return;
  if (client_.now() >= work.started.value() + respondent().finishing_time()) client_.dispatch(intent::SetDone{true});
}

SimulatedParticipant::Intention SimulatedParticipant::intend(const screen::Work& work, const Editor& editor) const {
  const bool alone = work.partners.empty() || builds_ == Builds::everything;
  const Room& room = *flow_.participant(id_).room;
  const Document& solution = room.task->solution;
  std::vector<Rights> team;
  for (Author seat = 1; seat <= room.members.size(); ++seat) {
    if (!alone || seat == editor.desk.seat()) team.push_back(room.workspace.rights(seat));
  }
  const Craft& craft = craft_of(room.task->start);
  const std::shared_ptr<const Builder> builder = craft.builder(solution, alone ? 0 : editor.desk.seat() - 1, team);
  const Duration length = work.practice() ? practice_time : respondent().finishing_time();
  // A member with little to build keeps the pace of one with a fair share, or would hold the others up.
  const std::size_t gestures = std::max(builder->gestures(), solution.count(craft.part)) + 1;
  return {.step = client_.model().screen.step,
          .builder = builder,
          .finish = work.started.value_or(client_.now()) + length,
          .pace = std::chrono::round<Duration>(length * building_share / gestures)};
}

bool SimulatedParticipant::say(const Editor& editor, std::size_t line) {
  if (!editor.desk.sharing().features.chat || intention_->said > line) return false;
  intention_->said = line + 1;
  client_.dispatch(EditorIntent{intent::SendChat{chat_lines.at(line)}});
  return true;
}

bool SimulatedParticipant::take(const std::optional<BuildStep>& step) {
  if (!step) return false;
  const auto work = [step = *step](const Editor&, IdSource&) {
    return Proposal{.writes = step.writes,
                    .selects = step.selects.empty() ? std::nullopt : std::optional{step.selects}};
  };
  client_.dispatch(EditorIntent{intent::CraftEdit{step->name, step->subject, work}});
  return true;
}

NewId SimulatedParticipant::new_ids() {
  return [this](Kind kind) { return client_.new_id(kind); };
}

bool SimulatedParticipant::add_afterthought(const Editor& editor) {
  return std::exchange(intention_->has_afterthought, false) &&
         take(intention_->builder->afterthought(editor.document(), new_ids(), random_));
}

void SimulatedParticipant::pause(Duration typical) {
  busy_until_ = client_.now() + std::chrono::round<Duration>(typical * random_.between(0.5, 1.5));
}

}  // namespace tandem::pilot
