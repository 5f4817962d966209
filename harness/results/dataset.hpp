#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <tuple>
#include <vector>

#include "harness/results/activity/meters.hpp"
#include "harness/results/privacy/redaction.hpp"
#include "harness/results/progress.hpp"
#include "harness/study/flow/flow.hpp"
#include "harness/study/measures/measure_type.hpp"
#include "harness/study/questionnaires/scoring.hpp"
#include "logging/store.hpp"

namespace tandem::results {

/// Whether a person is analysed and, if not, why. A team is analysed once all its members have done every trial,
/// unless one of them withdrew or was excluded, or it went without its model or wizard in one. Whatever they have not
/// answered is then missing.
enum class Standing : std::uint8_t {
  included,
  no_team,
  unfinished,
  withdrew,
  partner_unfinished,
  carried_on,
  excluded,
  partner_excluded,
  seat_unfilled,  ///< See Dataset::went_without_partner.
  // By the plan's rules, which apply to a whole team.
  failed_checks,
  timed_out,
  too_fast
};

/// Why such a person is left out, as participants.csv gives it; empty for `included`.
std::string_view reason_for(Standing standing);

/// One snapshot of a study's log, replayed and measured. tables.hpp turns it into the exported tables. Whoever withdrew
/// is in it only as they would be once erased.
class Dataset {
 public:
  /// Throws a Refusal if there is no such database, or no study in it. Changes nothing.
  static Dataset open(const std::filesystem::path& database, const Progress& progress = {});
  explicit Dataset(Store store, const Progress& progress = {});

  /// The participants with their answers, the teams, and every version of the study.
  const Flow& flow() const { return flow_; }
  const Store& store() const { return store_; }
  /// Visits each record that the dataset is made from, and says whether it may be exported.
  void read(const Progress& progress, const std::function<void(const Record&, bool exported)>& visit) const;
  /// The latest version.
  const Study& study() const { return flow_.study(flow_.latest_version()); }
  bool simulated() const { return flow_.simulated(); }

  /// The version whose plan holds: the one that the first participant consented to or, until then, the latest.
  std::size_t planned_version() const { return flow_.planned_version(); }

  Standing standing(const Participant& person) const;
  /// The first of the rules that leaves the team out, or else `included`.
  Standing standing_by(const ExclusionRules& rules, const Team& team) const;
  /// Whether the model or wizard of a trial that has ended failed, and neither said, changed nor suggested anything.
  /// That was no trial of its condition.
  bool went_without_partner(const Team& team, std::size_t position) const;
  /// By position. There are none for someone who withdrew.
  std::vector<TrialResult> trials(const Participant& person) const;
  /// Null unless that trial has ended.
  const Activity* activity(const Participant& person, std::size_t position) const;
  /// By team, coder and id.
  using Tags = std::map<std::tuple<TeamId, RaterId, std::string>, event::Tagged>;
  const Tags& tags() const { return tags_; }
  /// By text and coder. There are none of whoever withdrew.
  using TextCodes = std::map<std::pair<TextId, RaterId>, std::set<std::string>>;
  const TextCodes& text_codes() const { return text_codes_; }
  /// The sittings that one trial's scores come from: its own, its condition's, and those asked once. Position 0 gives
  /// only the last.
  std::vector<const Sitting*> sittings(const Participant& person, std::size_t position) const;
  /// Their answers.
  AnswerSheets answers(const Participant& person, std::size_t position) const;
  /// The sums of what was logged while an answer was typed. Null if nothing was.
  const telemetry::Typed* typing(ParticipantId id, const Sitting& sitting, const std::string& item) const;
  /// What an outside tool reported of someone in a trial, oldest first.
  std::span<const event::ToolReported> reported(ParticipantId id, std::size_t position) const;
  /// When an item was last answered; `sitting` is an index of the person's.
  std::optional<Time> answered_at(ParticipantId id, std::size_t sitting, const std::string& item) const;

 private:
  void add_typing(ParticipantId id, const telemetry::Typed& more);

  Store store_;
  Redaction redaction_;
  Flow flow_;
  Activities activities_;
  Tags tags_;
  TextCodes text_codes_;
  std::map<std::tuple<ParticipantId, std::size_t, std::string>, Time> answer_times_;
  std::map<std::tuple<ParticipantId, std::size_t, std::string>, telemetry::Typed> typing_;  ///< By step and item.
  std::map<std::pair<ParticipantId, std::size_t>, std::vector<event::ToolReported>> reported_;
};

}  // namespace tandem::results
