#pragma once

#include <cstdint>
#include <limits>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "harness/results/privacy/authorship.hpp"
#include "harness/study/flow/flow.hpp"
#include "logging/store.hpp"

namespace tandem::results {

/// What stands in the place of a message, a label or the like.
constexpr auto erased_text = "erased";

/// The log as it reads without some people. Erasure stores this, and exports, reports and replays read through it.
/// What goes is decided by whose an event is and who typed a value, never by what a text says. All that a
/// model made for their team goes too.
class Redaction {
 public:
  /// Leaves out nobody.
  Redaction() = default;
  /// `quotes` are the sequences of other people's events whose text is to go too, as if a leaver had typed it.
  Redaction(const Flow& flow, const Store& store, std::set<ParticipantId> leavers, std::set<std::int64_t> quotes = {});

  /// Leaves out those who withdrew, from every team or from one.
  static Redaction of_withdrawn(const Store& store);
  static Redaction of_withdrawn(const Flow& flow, const Store& store, TeamId team);

  /// Whether the three below could do anything to this record but return it.
  bool concerns(const Record& record) const {
    return leavers_.contains(record.participant) || trials_.contains(record.team);
  }

  /// What the rest of the log needs of a record, if anything.
  std::optional<Record> kept(const Record& record) const;
  /// Of what is kept, a leaver's own events and branches are not exported, but for what the participant flow counts.
  bool is_exported(const Record& record) const;
  /// A replay also needs their edits to a tree that they shared.
  bool is_replayed(const Record& record) const;

 private:
  struct TrialNames {
    std::int64_t first = 0;
    std::int64_t last = std::numeric_limits<std::int64_t>::max();
    bool has_model = false;
    /// Every name that it has, with what others' branches and events now call it.
    std::map<TypedName, std::string> names;
  };
  class Planner;

  bool in_trial(const Record& record) const;
  bool is_models(const Record& record) const;
  std::optional<std::string> name_at(const Record& record, const TypedName& name) const;

  std::set<ParticipantId> leavers_;
  std::set<std::int64_t> quotes_;
  std::map<TeamId, std::vector<TrialNames>> trials_;  ///< Of the leavers' teams.
  std::map<std::int64_t, std::string> transactions_;  ///< The new details of those that change, by sequence.
  std::set<std::int64_t> on_their_branches_;
};

}  // namespace tandem::results
