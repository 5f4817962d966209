#include "harness/results/dataset.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <span>

#include "harness/results/late_grades.hpp"
#include "harness/results/logged_course.hpp"
#include "harness/results/records.hpp"

namespace tandem::results {

namespace {

/// The most that someone can have been in, whatever their team went on to do.
std::size_t trials_begun(const Study& study, const Participant& person) {
  return static_cast<std::size_t>(
      std::ranges::count(std::span{study.steps}.first(person.step + 1), Offer::trial, &Step::offer));
}

}  // namespace

std::string_view reason_for(Standing standing) {
  switch (standing) {
    case Standing::no_team: return "not paired";
    case Standing::unfinished: return "did not finish";
    case Standing::partner_unfinished: return "partner did not finish";
    case Standing::withdrew: return "withdrew";
    case Standing::carried_on: return "carried on alone";
    case Standing::excluded: return "excluded by the researcher";
    case Standing::partner_excluded: return "partner excluded";
    case Standing::seat_unfilled: return "model or wizard failed";
    case Standing::failed_checks: return "team failed attention checks";
    case Standing::timed_out: return "team ran out of time";
    case Standing::too_fast: return "team was too fast";
    case Standing::included: break;
  }
  return "";
}

Dataset Dataset::open(const std::filesystem::path& database, const Progress& progress) {
  if (std::error_code error; !std::filesystem::exists(database, error) && !error) {
    throw Refusal{fmt::format(
        "{}: there is no such database yet. tandem serve collects real data; tandem pilot simulates some, which "
        "--pilot then reads.",
        database.string())};
  }
  return Dataset{Store::for_reading(database), progress};
}

Dataset::Dataset(Store store, const Progress& progress)
    : store_{std::move(store)}, redaction_{Redaction::of_withdrawn(store_)} {
  if (const auto loss = store_.lost_end()) throw Failure{*loss};
  Meters meters;
  read(progress, [&](const Record& record, bool) {
    if (record.kind == event::Tagged::kind) {
      auto tag = std::get<event::Tagged>(event_from(record).fact);
      tags_.erase({record.team, tag.coder, tag.id});
      if (!tag.code.empty()) tags_[{record.team, tag.coder, tag.id}] = tag;
      return;
    }
    if (record.kind == event::TextCoded::kind) {
      const auto coded = std::get<event::TextCoded>(event_from(record).fact);
      text_codes_[{coded.text, coded.coder}] = coded.codes;
      return;
    }
    if (record.kind == telemetry::Typed::kind)
      add_typing(record.participant, std::get<telemetry::Typed>(std::get<Telemetry>(event_from(record).fact)));
    if (!steers_course(record)) {
      meters.see(record);
      return;
    }
    const Event event = event_from(record);
    flow_.apply(event);
    meters.see(flow_, event);
    if (const auto* posted = std::get_if<event::ToolReported>(&event.fact))
      reported_[{event.participant, flow_.step_of(flow_.participant(event.participant)).position}].push_back(*posted);
    if (const auto* answered = std::get_if<event::Answered>(&event.fact)) {
      const std::size_t sitting = flow_.participant(event.participant).sittings.size() - 1;
      answer_times_[{event.participant, sitting, answered->item}] = event.time;
    }
  });
  if (flow_.latest_version() == 0) throw Refusal{"The database holds no study yet. Run tandem serve or tandem pilot."};
  std::erase_if(text_codes_,
                [&](const auto& one) { return flow_.participant(one.first.first.author).ending == Ending::withdrew; });
  activities_ = meters.take();
  add_late_grades(flow_, store_);
}

void Dataset::read(const Progress& progress, const std::function<void(const Record&, bool)>& visit) const {
  read_all(store_, progress, [&](const Record& record) {
    if (!redaction_.concerns(record)) {
      visit(record, true);
    } else if (const std::optional<Record> kept = redaction_.kept(record)) {
      visit(*kept, redaction_.is_exported(record));
    }
  });
}

const Activity* Dataset::activity(const Participant& person, std::size_t position) const {
  const auto found = activities_.find({person.id, position});
  return found == activities_.end() ? nullptr : &found->second;
}

Standing Dataset::standing(const Participant& person) const {
  if (person.ending == Ending::withdrew) return Standing::withdrew;
  if (!person.exclusion.empty()) return Standing::excluded;
  if (person.team == 0) return Standing::no_team;
  const Team& team = flow_.team(person.team);
  const auto any_member = [&](const auto& test) {
    return std::ranges::any_of(team.members, [&](ParticipantId id) { return test(flow_.participant(id)); });
  };
  if (flow_.has_trial_ahead(person))
    return person.ending == Ending::partner_left ? Standing::partner_unfinished : Standing::unfinished;
  if (team.short_handed) return Standing::carried_on;
  if (any_member([&](const Participant& one) { return flow_.has_trial_ahead(one) || one.ending == Ending::withdrew; }))
    return Standing::partner_unfinished;
  if (!flow_.counts(team)) return Standing::partner_excluded;
  for (std::size_t position = 1; position <= team.trials.size(); ++position) {
    if (went_without_partner(team, position)) return Standing::seat_unfilled;
  }
  return standing_by(flow_.study(planned_version()).plan.exclude, team);
}

bool Dataset::went_without_partner(const Team& team, std::size_t position) const {
  const Activity* partner = activity(team.partner, position);
  return partner != nullptr && partner->measures.at("partner_failures") > 0 && partner->messages.empty() &&
         partner->edits.empty() && partner->measures.at("suggestions_offered") == 0;
}

Standing Dataset::standing_by(const ExclusionRules& rules, const Team& team) const {
  std::size_t most_failed = 0;
  std::vector<TrialResult> results;
  for (const ParticipantId id : team.members) {
    most_failed = std::max(most_failed, flow_.participant(id).failed_checks.size());
    std::ranges::move(trials(flow_.participant(id)), std::back_inserter(results));
  }
  const auto timed_out = [](const TrialResult& result) { return result.outcome == Outcome::timeout; };
  const auto too_fast = [&](const TrialResult& result) {
    const bool alone = flow_.study(team.version).condition(result.trial.condition).sharing.mode == Mode::none;
    return result.time && in_seconds(alone ? *result.own : *result.time) < rules.under_seconds;
  };
  if (rules.failed_checks && most_failed >= *rules.failed_checks) return Standing::failed_checks;
  if (rules.timeout && std::ranges::any_of(results, timed_out)) return Standing::timed_out;
  return std::ranges::any_of(results, too_fast) ? Standing::too_fast : Standing::included;
}

std::vector<TrialResult> Dataset::trials(const Participant& person) const {
  std::vector<TrialResult> results;
  if (person.team == 0 || person.ending == Ending::withdrew) return results;
  for (const TrialRun& run : flow_.team(person.team).trials) {
    if (person.ending && results.size() == trials_begun(flow_.study_of(person), person)) break;
    TrialResult result{.position = results.size() + 1,
                       .trial = run.trial,
                       .outcome = run.outcome,
                       .limit = run.limit,
                       .paused = run.paused};
    const bool left_it = person.ending && flow_.step_of(person).offer() == Offer::trial &&
                         flow_.step_of(person).position == result.position;
    if (left_it) result.outcome = Outcome::abandoned;
    if (result.outcome == Outcome::completed || result.outcome == Outcome::timeout) {
      const std::optional<Duration> done = run.done.at(person.seat - 1);
      const bool alone = flow_.study_of(person).condition(run.trial.condition).sharing.mode == Mode::none;
      result.own = done.value_or(run.length);
      result.time = run.length;
      result.finished = run.outcome == Outcome::completed;
      if (alone && done) result.outcome = Outcome::completed;
    }
    results.push_back(std::move(result));
  }
  return results;
}

void Dataset::add_typing(ParticipantId id, const telemetry::Typed& more) {
  telemetry::Typed& sum = typing_[{id, more.step, more.item}];
  sum.keystrokes += more.keystrokes;
  sum.pastes += more.pastes;
  sum.pasted_characters += more.pasted_characters;
  sum.typing_ms += more.typing_ms;
}

const telemetry::Typed* Dataset::typing(ParticipantId id, const Sitting& sitting, const std::string& item) const {
  const auto found = typing_.find({id, sitting.step, item});
  return found == typing_.end() ? nullptr : &found->second;
}

std::span<const event::ToolReported> Dataset::reported(ParticipantId id, std::size_t position) const {
  const auto found = reported_.find({id, position});
  return found == reported_.end() ? std::span<const event::ToolReported>{} : found->second;
}

std::vector<const Sitting*> Dataset::sittings(const Participant& person, std::size_t position) const {
  const Study& study = flow_.study_of(person);
  std::vector<const Sitting*> found;
  for (const Sitting& sitting : person.sittings) {
    const bool of_its_condition = position > 0 && study.steps.at(sitting.step).per == Per::condition &&
                                  (sitting.position - 1) / study.repeats == (position - 1) / study.repeats;
    if (sitting.position == 0 || sitting.position == position || of_its_condition) found.push_back(&sitting);
  }
  return found;
}

AnswerSheets Dataset::answers(const Participant& person, std::size_t position) const {
  AnswerSheets sheets;
  for (const Sitting* sitting : sittings(person, position)) {
    Answers& answers = sheets[sheet_name(sitting->questionnaire, sitting->occasion)] = sitting->answers;
    for (const std::string& item : sitting->arrangement.not_applicable)
      answers[item].state = AnswerState::not_applicable;
  }
  return sheets;
}

std::optional<Time> Dataset::answered_at(ParticipantId id, std::size_t sitting, const std::string& item) const {
  const auto found = answer_times_.find({id, sitting, item});
  return found == answer_times_.end() ? std::nullopt : std::optional{found->second};
}

}  // namespace tandem::results
