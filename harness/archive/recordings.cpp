#include "harness/archive/recordings.hpp"

#include <fmt/format.h>

#include <utility>

#include "harness/results/logged_course.hpp"
#include "harness/results/privacy/redaction.hpp"
#include "harness/results/records.hpp"
#include "harness/study/rules/moderation.hpp"
#include "support/text.hpp"

namespace tandem {
namespace {

/// A part is read and sent on the serving thread, and must fit in a connection's queue.
constexpr std::size_t events_in_a_part = 1000;
constexpr std::size_t bytes_in_a_part = std::size_t{1} << 20U;

std::optional<LogLine> line_of(const Record& record, RaterId coder) {
  const About& about = event_kind(record.kind).about;
  if (about.seen != Seen::in_replay_too) return std::nullopt;
  if (record.kind == event::Tagged::kind && std::get<event::Tagged>(event_from(record).fact).coder != coder)
    return std::nullopt;
  const bool names_condition = coder != 0 && record.kind == event::TrialStarted::kind;
  const bool observed = about.alters == Alters::nothing;
  const std::optional<ClientTime> client = observed ? client_time_of(record) : std::nullopt;
  return LogLine{.time = client ? std::min(client->corrected(), record.time) : record.time,
                 .participant = record.participant,
                 .kind = record.kind,
                 .details = names_condition ? details_of(event::TrialStarted{}) : record.details};
}

std::optional<Refusal> why_no_replay(const Flow& flow, TeamId team) {
  if (flow.teams().empty()) return Refusal{"No team has been formed yet, so there is nothing to replay."};
  if (!flow.has_team(team)) {
    return Refusal{fmt::format("There is no team T{}. The last one is {}.", team, team_name(flow.teams().back().id))};
  }
  if (!flow.team(team).trials.empty()) return std::nullopt;
  return Refusal{fmt::format("{} has not started a trial, so there is nothing to replay.", team_name(team))};
}

TeamSetting setting_of(const Flow& flow, const Team& team, RaterId coder) {
  const Study& study = flow.study(team.version);
  TeamSetting setting{.study = study.title,
                      .simulated = flow.simulated(),
                      .members = team.members,
                      .code_book = flow.raters().code_book()};
  for (const TrialRun& run : team.trials) {
    const Condition& condition = study.condition(run.trial.condition);
    const Task& task = study.tasks.at(run.trial.task);
    setting.trials.push_back({.title = coder == 0 ? fmt::format("{} · {}", condition.label, task.title) : task.title,
                              .mode = condition.sharing.mode,
                              .outside = !condition.tool.empty(),
                              .start = contents(task.start),
                              .started = run.started,
                              .has_partner = condition.partner.has_value()});
  }
  return setting;
}

}  // namespace

RecordingPart recording_part(const Flow& flow, const Store& store, TeamId team, Bookmark after, RaterId coder) {
  RecordingPart part{.team = team, .after = after};
  if (const auto refusal = why_no_replay(flow, team)) {
    part.refusal = refusal->what();
    return part;
  }
  if (after == 0) part.setting = setting_of(flow, flow.team(team), coder);
  const auto redaction = results::Redaction::of_withdrawn(flow, store, team);
  std::size_t events = 0;
  std::size_t bytes = 0;
  store.read(
      [&](const Record& record) {
        if (part.more_after) return;
        const std::optional<Record> kept = redaction.is_replayed(record) ? redaction.kept(record) : std::nullopt;
        if (std::optional<LogLine> line = kept ? line_of(*kept, coder) : std::nullopt) {
          bytes += line->details.size();
          part.lines.push_back(std::move(*line));
        }
        if (++events == events_in_a_part || bytes >= bytes_in_a_part) part.more_after = record.sequence;
      },
      {.team = team, .after = after, .limit = events_in_a_part});
  return part;
}

std::optional<Refusal> why_not_tag(const Flow& flow, TeamId team, const event::Tagged& tag) {
  if (auto refusal = why_no_replay(flow, team)) return refusal;
  if (tag.position == 0 || tag.position > flow.team(team).trials.size()) {
    return Refusal{fmt::format("{} has no trial {}.", team_name(team), tag.position)};
  }
  if (tag.from_ms < Duration{} || tag.to_ms < tag.from_ms) {
    return Refusal{"A tag cannot start before its trial, or end before it starts."};
  }
  if (tag.id.empty() || tag.id.size() > longest_code) return Refusal{"A tag needs a short id."};
  if (character_count(tag.code) > longest_code) {
    return Refusal{fmt::format("A code holds at most {} characters. Put the rest in the note.", longest_code)};
  }
  if (!tag.code.empty() && !flow.raters().code_book().empty()) {
    if (auto refusal = flow.raters().why_not_code(tag.code)) return refusal;
  }
  return too_long(tag.note);
}

Archive::Archive(std::filesystem::path database)
    : database_{std::move(database)}, flow_{results::logged_course(Store::for_reading(database_))} {}

RecordingPart Archive::part(TeamId team, Bookmark after) const {
  RecordingPart read = recording_part(flow_, Store::for_reading(database_), team, after);
  if (!read.refusal.empty()) throw Refusal{fmt::format("{}: {}", database_.string(), read.refusal)};
  return read;
}

void Archive::tag(TeamId team, const event::Tagged& tag, Time now) const {
  if (const auto refusal = why_not_tag(flow_, team, tag)) throw Refusal{*refusal};
  Store::annotate(database_, record_of({.time = now, .team = team, .fact = tag}));
}

}  // namespace tandem
