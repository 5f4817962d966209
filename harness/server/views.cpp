#include "harness/server/views.hpp"

namespace tandem {
namespace {

using Content = decltype(Screen::content);

std::vector<Member> members_beside(const Flow& flow, const Participant& person) {
  std::vector<Member> members;
  for (const ParticipantId id : flow.team(person.team).members) {
    const Participant& one = flow.participant(id);
    members.push_back({.seat = one.seat,
                       .connected = one.connected,
                       .ready = one.ready && one.step == person.step,
                       .done = flow.done(one)});
  }
  return members;
}

std::string arena_of(const Room& room) {
  const Features& features = room.workspace.sharing().features;
  if (!features.game) return {};
  return features.checks ? room.task->file : arena::without_checks(room.task->file);
}

screen::Questions questions(const Flow& flow, const Participant& person) {
  const Sitting& sitting = person.sittings.back();
  return {.title = flow.study_of(person).questionnaires.at(sitting.questionnaire).title,
          .page = person.page,
          .page_count = sitting.arrangement.pages.size(),
          .content = flow.page_of(person),
          .answers = sitting.answers};
}

Content trial(const Flow& flow, const Participant& person) {
  const Study& study = flow.study_of(person);
  const Step& step = flow.step_of(person);
  const Task& task = study.tasks.at(flow.trial_of(person)->task);
  const bool alone = flow.condition_of(person)->sharing.mode == Mode::none;
  std::vector<Member> members = members_beside(flow, person);
  const TrialRun* run = flow.run_of(person);
  if (run == nullptr) {
    return screen::GetReady{.title = task.title,
                            .position = step.position,
                            .trial_count = study.order(flow.team(person.team).order).trials.size(),
                            .alone = alone,
                            .limit_ms = step.limit,
                            .seat = person.seat,
                            .members = members};
  }
  std::erase_if(members, [&](const Member& member) { return alone || member.seat == person.seat; });
  return screen::Work{.title = task.title,
                      .brief = task.brief,
                      .arena = arena_of(*person.room),
                      .started = run->started + run->paused,
                      .limit_ms = step.limit,
                      .done = flow.done(person),
                      .partners = members};
}

Content content_for(const Flow& flow, const Participant& person) {
  const Study& study = flow.study_of(person);
  const Step& step = flow.step_of(person);
  switch (step.type) {
    case StepType::consent:
    case StepType::page: return screen::Page{study.pages.at(step.name)};
    case StepType::tutorial: return screen::Page{study.pages.at(flow.condition_of(person)->tutorial)};
    case StepType::questionnaire: return questions(flow, person);
    case StepType::practice:
      return screen::Work{
          .title = person.room->task->title, .brief = person.room->task->brief, .arena = arena_of(*person.room)};
    case StepType::pairing: return screen::Lobby{study.team_size - flow.waiting(person.version).size()};
    case StepType::task: return trial(flow, person);
    case StepType::end: break;
  }
  return screen::End{study.pages.at(step.name)};
}

message::Published published(const Workspace& workspace, BranchId id, Writes cells) {
  return {.branch = id,
          .owner = workspace.owner(id),
          .cells = std::move(cells),
          .held_back = workspace.branch(id).held_back()};
}

}  // namespace

Screen consent_screen(const Flow& flow) {
  const Study& study = flow.study(flow.latest_version());
  return {.study = study.title,
          .step_count = study.steps.size(),
          .content = screen::Consent{study.pages.at(study.steps.front().name)}};
}

Screen screen_for(const Flow& flow, const Participant& person) {
  const Study& study = flow.study_of(person);
  return {.study = study.title,
          .step = person.step,
          .step_count = study.steps.size(),
          .content = content_for(flow, person)};
}

std::vector<ToClient> room_so_far(const Room& room, Author seat) {
  const Workspace& workspace = room.workspace;
  std::vector<ToClient> messages{message::RoomOpened{
      .sharing = workspace.sharing(), .seat = seat, .home = workspace.home(seat), .start = contents(room.task->start)}};
  for (const Transaction& transaction : room.transactions) {
    if (workspace.may_write(seat, transaction.branch)) messages.emplace_back(message::Applied{transaction});
  }
  for (BranchId id = 1; id <= workspace.branch_count(); ++id) {
    if (workspace.may_see(seat, id) && !workspace.may_write(seat, id)) {
      messages.emplace_back(published(workspace, id, contents(workspace.branch(id).published())));
    }
  }
  messages.insert(messages.end(), room.chat.begin(), room.chat.end());
  return messages;
}

bool is_news(const Fact& fact) {
  return std::holds_alternative<event::Transacted>(fact) || std::holds_alternative<event::ChatSent>(fact) ||
         std::holds_alternative<Presence>(fact);
}

std::optional<ToClient> news_of(const Room& room, Author seat, const Fact& fact, const Branch::Outcome& outcome) {
  if (std::holds_alternative<event::ChatSent>(fact)) return room.chat.back();
  if (const auto* presence = std::get_if<Presence>(&fact)) {
    const bool shown = presence->author != seat && room.workspace.may_see(seat, presence->branch);
    return shown ? std::optional<ToClient>{*presence} : std::nullopt;
  }
  const Transaction& transaction = std::get<event::Transacted>(fact).transaction;
  if (room.workspace.may_write(seat, transaction.branch)) return message::Applied{transaction};
  if (!room.workspace.may_see(seat, transaction.branch)) return std::nullopt;
  const bool first = transaction.cause == Cause::fork;
  return published(room.workspace, transaction.branch,
                   first ? contents(room.workspace.branch(transaction.branch).published()) : outcome.published);
}

}  // namespace tandem
