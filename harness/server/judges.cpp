#include "harness/server/judges.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "harness/archive/finished_works.hpp"
#include "harness/server/outside_tool.hpp"
#include "harness/server/views.hpp"
#include "harness/study/rules/judging.hpp"
#include "support/one_of.hpp"
#include "support/translation.hpp"
#include "tasks/craft.hpp"
#include "tasks/craft/task_json.hpp"

namespace tandem {
namespace {

constexpr Author judges_seat = 1;
constexpr BranchId judged_branch = 1;

/// The same for every work, whatever its makers had.
Sharing judges_sharing(const Study& study) {
  const bool stubs =
      std::ranges::any_of(study.conditions, [](const Condition& one) { return one.sharing.features.stubs; });
  return {.features = {.game = true, .liveness = true, .stubs = stubs, .board = stubs}};
}

const Task& task_of(const Flow& flow, const Judgement& judgement) {
  const Team& team = flow.team(judgement.team);
  return flow.study(team.version).tasks.at(team.trials.at(judgement.work.position - 1).trial.task);
}

std::size_t works_shown_to(const Flow& flow, RaterId judge) {
  return static_cast<std::size_t>(
      std::ranges::count(flow.raters().judgements(), judge, [](const Judgement& one) { return one.work.judge; }));
}

screen::Page instructions_for_judges(const Study& study) {
  if (!study.judging.instructions.empty()) return {study.pages.at(study.judging.instructions)};
  return {"# " + std::string{tr("Rating finished works")} + "\n\n" +
          tr("You will see one work at a time, with the brief that its makers had. Look at it, run it if you like, and "
             "then answer the questions. Your answers are saved as you go, so you can stop at any time and come back "
             "with the same link.")};
}

/// An embedded work is shown in its task's page, since its condition's would give that away.
screen::Work work_to_judge(const Task& task, std::size_t version, std::size_t number) {
  std::string brief = fmt::format("*{}*\n\n{}", tr("The makers of this work were given this brief."), task.brief);
  for (const auto& [role, more] : task.role_briefs) brief += "\n\n" + more;
  return {.title = tr("Work {}: {}", number, task.title),
          .brief = brief,
          .arena = without_checks(task.file),
          .finished = true,
          .embed = served_address(task.embed, version)};
}

screen::Questions questions_for_judge(const Flow& flow, const Judgement& open, std::size_t number) {
  return {.title = tr("Work {}: {}", number, flow.study(open.work.version).judges_questionnaire()->title),
          .page = open.page,
          .pages_before = open.page,
          .page_count = open.work.arrangement.pages.size(),
          .content = without_scoring(page_of(flow, open)),
          .answers = open.answers,
          .about_work = true};
}

screen::End nothing_to_judge(std::size_t rated) {
  return {.text =

              tr("Works that you have rated: {}. None is waiting for you now. If more come, this link will show them.",
                 rated)};
}

}  // namespace

bool Judges::admit(Connection& connection, Writer wanted) {
  const RaterId judge = flow_.raters().holder_of(RaterKind::judge, connection.token_hash);
  if (judge == 0) return false;
  const Judgement* open = open_judgement(flow_, judge);
  Seat& seat = seats_[connection.peer] = {.judge = judge, .works_shown = works_shown_to(flow_, judge)};
  if (seat.works_shown == 0) seat.view = View::instructions;
  if (open != nullptr && !open->answers.empty()) seat.view = View::questions;
  // A judge's request does no harm twice, so a writer only tells one page's outbox from an earlier one's.
  const auto fresh = static_cast<Writer>(logbook_.now().time_since_epoch().count() % 1'000'000'000) + 1;
  audience_.tell(connection, message::Welcome{.writer = wanted == 0 ? fresh : wanted, .now = logbook_.now()});
  update(connection, seat);
  return true;
}

/// Each work has one step for looking and one for its questions.
std::size_t Judges::step_of(const Seat& seat) {
  return seat.view == View::instructions ? 0 : (2 * seat.works_shown) + (seat.view == View::questions ? 1 : 0);
}

void Judges::submit(Connection& connection, const Submission& submission) {
  Seat& seat = seats_.at(connection.peer);
  const Speaking speaking{flow_.study(flow_.latest_version()).words};
  const Judgement* open = open_judgement(flow_, seat.judge);
  std::optional<Refusal> refusal;
  if (seat.view == View::instructions) {
    if (std::holds_alternative<request::Continue>(submission.request)) seat.view = View::work;
  } else if (open != nullptr && submission.step / 2 == works_shown_to(flow_, seat.judge)) {
    refusal = grant(seat, *open, submission);
  }
  for (auto& [peer, other] : seats_) {
    if (other.judge == seat.judge) update(*audience_.connection_of(*peer), other);
  }
  audience_.tell(connection,
                 message::Acknowledged{.origin = submission.origin, .notice = refusal ? refusal->what() : ""});
}

/// The request's step says what the judge saw, which a restart of the server may have forgotten.
std::optional<Refusal> Judges::grant(Seat& seat, const Judgement& open, const Submission& submission) {
  Director director = logbook_.director();
  const Request& request = submission.request;
  if (!is_one_of<request::SetAnswer, request::Continue, request::LookAgain>(request))
    return Refusal{tr("A judge cannot change the work.")};
  seat.view = std::holds_alternative<request::LookAgain>(request) ? View::work : View::questions;
  if (seat.view == View::work && open.page > 0)
    director.course().record(0, open.team, event::RatingPageTurned{.judge = seat.judge, .to_first = true});
  if (const auto* answer = std::get_if<request::SetAnswer>(&request)) return rate(director.course(), open, *answer);
  const auto* onward = std::get_if<request::Continue>(&request);
  return onward != nullptr && submission.step % 2 == 1 ? turn_page(director.course(), open, *onward) : std::nullopt;
}

/// A work that several handed in takes its turn from the first of them alone. Otherwise it would tend to come early,
/// and a judge who grew stricter would favour the conditions in which people share.
void Judges::open_next_work(RaterId judge) {
  std::set<RaterId> present;
  for (const auto& [peer, seat] : seats_) present.insert(seat.judge);
  for (const WorkPlace& place : places_due(flow_, judge, present, logbook_.now())) {
    if (copies_.contains({place.author, place.position})) continue;
    const auto works = finished_works(flow_, logbook_.store(), flow_.team(place.team), place.position);
    if (works.empty()) return;
    std::set<ParticipantId> authors;
    for (const auto& [author, file] : works) {
      if (file == works.at(place.author)) authors.insert(author);
    }
    const std::vector<ParticipantId>& members = flow_.team(place.team).members;
    if (*std::ranges::find_first_of(members, authors) == place.author) {
      show_work(logbook_.director().course(), judge, place, std::move(authors));
      return;
    }
    copies_.emplace(place.author, place.position);
  }
}

void Judges::update(Connection& connection, Seat& seat) {
  const Study& study = flow_.study(flow_.latest_version());
  const Speaking speaking{study.words};
  if (seat.view != View::instructions && open_judgement(flow_, seat.judge) == nullptr) open_next_work(seat.judge);
  if (const std::size_t shown = works_shown_to(flow_, seat.judge); std::exchange(seat.works_shown, shown) != shown)
    seat.view = View::work;
  const Judgement* open = open_judgement(flow_, seat.judge);
  const std::size_t rated = flow_.raters().finished_by(seat.judge);

  Screen screen{.study = study.title,
                .step = step_of(seat),
                .contact = study.contact,
                .of_judge = true,
                .preview = flow_.simulated()};
  if (seat.view == View::instructions) {
    screen.content = instructions_for_judges(study);
  } else if (open == nullptr) {
    screen.content = nothing_to_judge(rated);
  } else if (seat.view == View::questions) {
    screen.content = questions_for_judge(flow_, *open, rated + 1);
  } else {
    screen.content = work_to_judge(task_of(flow_, *open), flow_.team(open->team).version, rated + 1);
  }
  if (screen == connection.screen) return;
  audience_.tell(connection, connection.screen = std::move(screen));
  if (open == nullptr || seat.view != View::work) return;

  std::vector<Mistake> ignored;  // A work is shown with whatever is wrong in it.
  const auto works = finished_works(flow_, logbook_.store(), flow_.team(open->team), open->work.position);
  const Document work =
      craft_of(task_of(flow_, *open).start).read(works.at(*open->work.authors.begin()), "work", ignored);
  audience_.tell(
      connection,
      message::RoomOpened{
          .sharing = judges_sharing(study), .seat = judges_seat, .home = judged_branch, .start = contents(work)});
  audience_.tell(connection, WorkspaceView{.branches = {{.id = judged_branch, .owner = judges_seat}}, .rights = {}});
}

std::vector<Connection*> Judges::update_screens() {
  std::vector<Connection*> ended;
  for (auto& [peer, seat] : seats_) {
    Connection* connection = audience_.connection_of(*peer);
    if (flow_.raters().holder_of(RaterKind::judge, connection->token_hash) == seat.judge) {
      update(*connection, seat);
    } else {
      ended.push_back(connection);
    }
  }
  return ended;
}

}  // namespace tandem
