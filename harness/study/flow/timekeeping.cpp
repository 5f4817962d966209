#include "harness/study/flow/timekeeping.hpp"

#include "harness/study/flow/waits.hpp"

namespace tandem {
namespace {

/// Long enough to reload a page, and short enough not to hold a partner up.
constexpr Duration lock_grace = std::chrono::seconds{30};

void time_lobby(Course& course, const Participant& person, bool over) {
  const std::optional<Time> call_ends = answer_by(course.flow(), person);
  if (call_ends && course.now() >= *call_ends) course.record(person, event::CallMissed{});
  if (over)
    course.end_session(person, person.connected && !person.passed_over ? Ending::no_partner : Ending::dropped_out);
}

void time_silence(Course& course, const Participant& person) {
  const Time deadline = deadline_of(course.flow(), person);
  if (!person.connected && course.now() - person.timers.away_since >= lock_grace) {
    course.release_locks(person, [](auto&) { return true; });
  }
  if (course.now() >= (person.connected ? answer_by(course.flow(), person).value_or(Time::max()) : deadline)) {
    course.end_session(person, Ending::dropped_out);
  } else if (person.connected && !person.timers.called && course.now() >= deadline - call_time) {
    course.record(person, event::Called{});
  }
}

void time_person(Course& course, const Participant& person) {
  const std::optional<Wait> wait = wait_of(course.flow(), person);
  if (!wait) {
    time_silence(course, person);
    return;
  }
  const bool over = course.now() >= wait->until.value_or(Time::max());
  if (wait->awaited == Awaited::team) time_lobby(course, person, over);
  if (wait->runs_its_course() && over) person.ready ? course.steer_trial(person.team) : course.advance(person);
}

void time_wizard(Course& course, const Team& team) {
  if (team.partner.connected || team.trials.back().partner_down || !course.flow().has_wizard(team)) return;
  if (course.now() - team.partner.timers.away_since >= lock_grace) {
    course.record(team.partner, event::PartnerFailed{"The wizard was not in the seat."});
    course.release_locks(team.partner, [](auto&) { return true; });
  }
}

}  // namespace

void keep_time(Course& course) {
  const Flow& flow = course.flow();
  for (const TeamId id : std::vector(flow.running().begin(), flow.running().end())) course.steer_trial(id);
  for (const TeamId id : flow.running()) time_wizard(course, flow.team(id));
  for (const ParticipantId id : std::vector(flow.under_way().begin(), flow.under_way().end())) {
    if (!flow.participant(id).ending) time_person(course, flow.participant(id));
  }
  course.match();
}

}  // namespace tandem
