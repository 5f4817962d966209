#include "harness/results/dataset.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "harness/results/records.hpp"

namespace tandem::results {

std::string_view reason_for(Standing standing) {
  switch (standing) {
    case Standing::no_team: return "not paired";
    case Standing::unfinished: return "did not finish";
    case Standing::partner_unfinished: return "partner did not finish";
    case Standing::included: break;
  }
  return "";
}

Dataset Dataset::open(const std::filesystem::path& database) {
  if (std::error_code error; !std::filesystem::exists(database, error) && !error) {
    throw Refusal{fmt::format(
        "{}: there is no such database yet. tandem serve collects real data; tandem pilot simulates some, which "
        "--pilot then reads.",
        database.string())};
  }
  return Dataset{Store::for_reading(database)};
}

Dataset::Dataset(Store store) : store_{std::move(store)} {
  store_.read([&](const Record& record) {
    if (record.kind == event::Transacted::kind) return;
    const Event event = event_from(record);
    flow_.apply(event);
    if (const auto* answered = std::get_if<event::Answered>(&event.fact)) {
      const std::size_t sitting = flow_.participant(event.participant).sittings.size() - 1;
      answer_times_[{event.participant, sitting, answered->item}] = event.time;
    }
  });
  if (flow_.latest_version() == 0) throw Refusal{"The database holds no study yet. Run tandem serve or tandem pilot."};
}

Standing Dataset::standing(const Participant& person) const {
  if (person.team == 0) return Standing::no_team;
  if (!flow_.finished(person)) return Standing::unfinished;
  const auto finished = [&](ParticipantId id) { return flow_.finished(flow_.participant(id)); };
  return std::ranges::all_of(flow_.team(person.team).members, finished) ? Standing::included
                                                                        : Standing::partner_unfinished;
}

std::vector<TrialResult> Dataset::trials(const Participant& person) const {
  std::vector<TrialResult> results;
  if (person.team == 0) return results;
  for (const TrialRun& run : flow_.team(person.team).trials) {
    TrialResult result{
        .position = results.size() + 1, .trial = run.trial, .outcome = run.outcome, .paused = run.paused};
    if (run.outcome) {
      const std::optional<Duration> done = run.done.at(person.seat - 1);
      const bool alone = flow_.study_of(person).condition(run.trial.condition).sharing.mode == Mode::none;
      result.own = done.value_or(run.length);
      result.team = run.length;
      result.time = alone ? result.own : result.team;
      if (alone && done) result.outcome = Outcome::completed;
    }
    results.push_back(std::move(result));
  }
  return results;
}

AnswerSheets Dataset::answers(const Participant& person, std::size_t position) {
  AnswerSheets sheets;
  for (const Sitting& sitting : person.sittings) {
    if (sitting.position != 0 && sitting.position != position) continue;
    Answers& answers = sheets[sitting.questionnaire] = sitting.answers;
    for (const std::string& item : sitting.arrangement.not_applicable)
      answers[item].state = AnswerState::not_applicable;
  }
  return sheets;
}

std::optional<Time> Dataset::answered_at(ParticipantId id, std::size_t sitting, const std::string& item) const {
  const auto found = answer_times_.find({id, sitting, item});
  return found == answer_times_.end() ? std::nullopt : std::optional{found->second};
}

}  // namespace tandem::results
