#include "harness/pilot/preview.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>
#include <sstream>

#include "harness/server/secrets.hpp"
#include "harness/study/rules/director.hpp"

namespace tandem::pilot {
namespace {

std::string state_of_files(const std::filesystem::path& folder) {
  std::string state;
  for (const std::filesystem::path& path : study_paths(folder)) {
    std::error_code gone;
    state += fmt::format("{} {} {}\n", path.string(), std::filesystem::file_size(path, gone),
                         std::filesystem::last_write_time(path, gone).time_since_epoch().count());
  }
  return state;
}

std::vector<std::string> lines_of(const std::string& text) {
  std::vector<std::string> lines;
  std::istringstream stream{text};
  for (std::string line; std::getline(stream, line);) lines.push_back(line);
  return lines;
}

/// "Questionnaire efficacy (pre)", "Async: Task slime"
std::string place_name(const Study& study, const Step& step, const Order& order) {
  const Trial* trial = step.position == 0 ? nullptr : &order.trials.at(step.position - 1);
  std::string name{step.type->name};
  name.front() = static_cast<char>(std::toupper(static_cast<unsigned char>(name.front())));
  if (const std::string& subject = step.offer() == Offer::trial ? trial->task : step.name;
      !subject.empty() && subject != step.type->name)
    name += " " + subject;
  if (!step.occasion.empty()) name += " (" + step.occasion + ")";
  return trial == nullptr ? name : study.condition(trial->condition).label + ": " + name;
}

/// Takes people who are not connected past every step before this one.
void hurry(Course& course, const std::vector<ParticipantId>& team, const Order& order, std::size_t step) {
  const Flow& flow = course.flow();
  for (;;) {
    const Participant& last =
        flow.participant(std::ranges::min(team, {}, [&](ParticipantId id) { return flow.participant(id).step; }));
    if (last.step >= step || last.ending) return;
    if (flow.step_of(last).offer() == Offer::lobby) {
      course.form_team(team, order.id);
    } else if (flow.step_of(last).offer() == Offer::trial) {
      course.record(
          0, last.team,
          event::TrialStarted{.condition = flow.trial_of(last)->condition, .task = flow.trial_of(last)->task});
      course.end_trial(flow.team(last.team), Outcome::stopped);
    } else {
      course.move_on(last);
    }
  }
}

void open_at_page(Course& course, const Participant& person, std::size_t page) {
  if (person.ending || course.flow().step_of(person).offer() != Offer::questions || page <= person.page) return;
  if (page < person.sittings.back().arrangement.pages.size()) course.record(person, event::PageTurned{page});
}

}  // namespace

Preview::Preview(std::filesystem::path folder, Hub& hub, const MediaShelf& media, const Clock& clock, Partners partners)
    : folder_{std::move(folder)},
      hub_{hub},
      media_{media},
      partners_{partners},
      companions_{hub, clock},
      saved_{state_of_files(folder_)} {
  list_places();
}

void Preview::tick() {
  for (const Previewing::Jump& jump : std::exchange(hub_.previewing().jumps, {})) {
    if (jump.place < places_.size())
      hub_.start_over(hub_.flow().latest_files(),
                      [&](Director& director) { move(director, jump.token_hash, places_[jump.place]); });
  }
  if (const std::string now = state_of_files(folder_); std::exchange(saved_, now) != now) reload();
  if (const auto failure = hub_.flush()) throw Failure{*failure};
  companions_.tick(partners_ == Partners::simulated);
}

void Preview::list_places() {
  const Study& study = hub_.flow().study(hub_.flow().latest_version());
  std::vector<std::string> names;
  places_.clear();
  const auto add = [&](const Order& order, auto is_wanted) {
    for (std::size_t index = 0; index < study.steps.size(); ++index) {
      if (!is_wanted(study.steps[index])) continue;
      const std::string name = place_name(study, study.steps[index], order);
      if (study.steps[index].position > 0 && std::ranges::count(names, name) > 0) continue;
      names.push_back(name);
      places_.push_back({.step = index, .order = order.id});
    }
  };
  const Step* first_trial = &*std::ranges::find_if(study.steps, [](const Step& step) { return step.position > 0; });
  add(study.orders.front(), [&](const Step& step) { return &step < first_trial; });
  for (const Condition& condition : study.conditions) {
    for (const Order& order : study.orders)
      add(order, [&](const Step& step) {
        return step.position > 0 && order.trials.at(step.position - 1).condition == condition.id;
      });
  }
  add(study.orders.front(), [&](const Step& step) { return &step > first_trial && step.position == 0; });
  hub_.previewing().told = {.places = std::move(names)};
}

void Preview::reload() {
  const Flow& flow = hub_.flow();
  StudyFiles files = flow.latest_files();
  std::vector<std::string> mistakes;
  try {
    StudyFiles saved = *read_checked_study(folder_);
    media_.keep(folder_, saved);
    files = std::move(saved);
  } catch (const Refusal& refusal) {
    mistakes = lines_of(refusal.what());
  }
  std::vector<ParticipantId> people;
  for (const Participant& person : flow.participants()) {
    if (files != flow.latest_files() && flow.holder_of(person.token_hash) == person.id &&
        person.device.browser != simulated_browser)
      people.push_back(person.id);
  }
  hub_.start_over(files, [&](Director& director) {
    for (const ParticipantId id : std::vector(flow.lobby())) {
      if (!people.empty() && flow.participant(id).device.browser == simulated_browser)
        director.course().end_session(flow.participant(id), Ending::stopped);
    }
    for (const ParticipantId id : people) {
      const Participant& person = flow.participant(id);
      if (flow.holder_of(person.token_hash) != id) continue;  // They have moved with a partner.
      move(director, person.token_hash,
           {.step = person.step, .order = person.team == 0 ? "" : flow.team(person.team).order, .page = person.page});
    }
  });
  list_places();
  hub_.previewing().told.value().mistakes = std::move(mistakes);
}

std::vector<ParticipantId> Preview::party_of(ParticipantId id) const {
  const Flow& flow = hub_.flow();
  std::vector party{id};
  if (flow.participant(id).team == 0) return party;
  for (const ParticipantId other : flow.team(flow.participant(id).team).members) {
    const Participant& member = flow.participant(other);
    if (other != id && member.device.browser != simulated_browser && flow.holder_of(member.token_hash) == other)
      party.push_back(other);
  }
  return party;
}

void Preview::move(Director& director, const std::string& token_hash, Place place) {
  const Flow& flow = hub_.flow();
  Course& course = director.course();
  std::vector<std::string> tokens{token_hash};
  if (const ParticipantId asker = flow.holder_of(token_hash); asker != 0) {
    tokens.clear();
    for (const ParticipantId id : party_of(asker)) {
      const Participant& person = flow.participant(id);
      tokens.push_back(person.token_hash);
      if (!person.ending) course.end_session(person, Ending::stopped);
      course.record(person, event::LinkIssued{hash_of(new_secret())});  // Frees their token.
    }
  }
  if (place.step == 0) return;

  const Study& study = flow.study(flow.latest_version());
  const auto named = std::ranges::find(study.orders, place.order, &Order::id);
  const Order& order = named == study.orders.end() ? study.orders.front() : *named;
  place.step = std::min(place.step, study.steps.size() - 1);
  const bool in_team = place.step > steps_before_pairing(study).size();
  if (in_team) tokens.resize(std::min(tokens.size(), study.team_size_in(order)));
  std::vector<ParticipantId> team;
  for (const std::string& token : tokens) team.push_back(director.consent(token, {}));
  while (in_team && team.size() < study.team_size_in(order)) team.push_back(companions_.enrol(director));
  hurry(course, team, order, place.step);
  open_at_page(course, flow.participant(team.front()), place.page);
}

}  // namespace tandem::pilot
