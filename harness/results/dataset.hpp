#pragma once

#include <cstdint>
#include <filesystem>
#include <map>
#include <optional>
#include <string>
#include <tuple>
#include <vector>

#include "harness/results/activity/meters.hpp"
#include "harness/results/progress.hpp"
#include "harness/study/flow.hpp"
#include "harness/study/scoring.hpp"
#include "logging/store.hpp"

namespace tandem::results {

/// Whether a person is analysed and, if not, why. Only teams whose members all reached the last page can be.
enum class Standing : std::uint8_t {
  included,
  no_team,
  unfinished,
  withdrew,
  partner_unfinished,
  carried_on,
  excluded,
  partner_excluded,
  // By the plan's rules, which apply to a whole team.
  failed_checks,
  timed_out,
  too_fast
};

/// Why such a person is left out, as participants.csv gives it; empty for `included`.
std::string_view reason_for(Standing standing);

/// One person in one trial that has started. It has no outcome and no times while it runs.
struct TrialResult {
  std::size_t position = 0;
  Trial trial;
  std::optional<Outcome> outcome;  ///< In the mode `none`, that person's own.
  std::optional<Duration> time;    ///< `own` in the mode `none`, and `team` otherwise.
  std::optional<Duration> own;
  std::optional<Duration> team;
  Duration paused{};
};

/// One snapshot of a study's log, replayed and measured. tables.hpp turns it into the exported tables.
class Dataset {
 public:
  /// Throws a Refusal if there is no such database, or no study in it. Changes nothing.
  static Dataset open(const std::filesystem::path& database, const Progress& progress = {});
  explicit Dataset(Store store, const Progress& progress = {});

  /// The participants with their answers, the teams, and every version of the study.
  const Flow& flow() const { return flow_; }
  const Store& store() const { return store_; }
  /// The latest version.
  const Study& study() const { return flow_.study(flow_.latest_version()); }
  bool simulated() const { return flow_.simulated(); }

  /// The version whose plan holds: the one that the first participant consented to or, until then, the latest.
  std::size_t planned_version() const;

  Standing standing(const Participant& person) const;
  /// The first of the rules that leaves the team out, or else `included`.
  Standing standing_by(const ExclusionRules& rules, const Team& team) const;
  /// By position.
  std::vector<TrialResult> trials(const Participant& person) const;
  /// Null unless that trial has ended.
  const Activity* activity(const Participant& person, std::size_t position) const;
  /// Why some trials have no correctness, and the fix, if the log ends before their grades; otherwise empty.
  std::string missing_grades() const;
  /// By team and id.
  const std::map<std::pair<TeamId, std::string>, event::Tagged>& tags() const { return tags_; }
  /// The answers that one trial's scores come from: its own, and those asked once. Position 0 gives only the latter.
  static AnswerSheets answers(const Participant& person, std::size_t position);
  /// When an item was last answered; `sitting` is an index of the person's.
  std::optional<Time> answered_at(ParticipantId id, std::size_t sitting, const std::string& item) const;

 private:
  Store store_;
  Flow flow_;
  Activities activities_;
  std::map<std::pair<TeamId, std::string>, event::Tagged> tags_;
  std::map<std::tuple<ParticipantId, std::size_t, std::string>, Time> answer_times_;
};

}  // namespace tandem::results
