#include "harness/results/activity/member_meter.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "harness/results/activity/tree_measures.hpp"
#include "harness/study/measures/activity_columns.hpp"
#include "support/overloaded.hpp"

namespace tandem::results {
namespace {

/// Someone counts as active, or as editing, for this long after they have done so.
constexpr std::chrono::seconds afterglow{10};
/// Moves of the preview that follow one another this closely are one use of it.
constexpr std::chrono::seconds one_gesture{1};

constexpr std::array counted_columns{
    "edits",     "edits_added", "edits_deleted",  "edits_connected",     "edits_changed",       "edits_arranged",
    "undos",     "redos",       "syncs",          "conflicts_performed", "conflicts_dismissed", "messages",
    "test_runs", "notes_added", "incoming_pauses"};

}  // namespace

void MemberMeter::stir(std::string_view kind, Time now) {
  if (kinds_seen_.contains(kind)) {
    activity_.active.add({.from = now, .to = now + afterglow});
  } else {
    kinds_seen_.emplace(kind);
  }
}

void MemberMeter::observe(const Telemetry& telemetry, Time now) {
  const auto act = [&] { activity_.active.add({.from = now, .to = now + afterglow}); };
  std::visit(
      Overloaded{
          [&](const telemetry::Intended& intended) {
            act();
            intend(intended, now);
          },
          [&](const telemetry::Commanded&) { act(); }, [&](const telemetry::Searched&) { act(); },
          [&](const telemetry::Selected&) { stir(telemetry::Selected::kind, now); },
          [&](const telemetry::Viewed& viewed) {
            stir(telemetry::Viewed::kind, now);
            in_feature_["alternatives"].set(viewed.branch != home_, now);
          },
          [&](const telemetry::Compared& compared) { in_feature_["differences"].set(!compared.branches.empty(), now); },
          [&](const telemetry::Played& played) { in_feature_["game"].set(played.running, now); },
          [&](const telemetry::PanelsShown& panels) {
            for (const CountedFeature& feature : counted_features) {
              if (!feature.panel.empty())
                in_feature_[feature.id].set(panels.names.contains(std::string{feature.panel}), now);
            }
          },
          [&](const telemetry::ConflictsShown& shown) {
            for (const RowId& row : shown.rows) conflicts_seen_.emplace(shown.from, row);
          },
          [&](const telemetry::Attended& attended) { hidden_.set(attended.hidden, now); }, [](const auto&) {}},
      telemetry);
}

void MemberMeter::intend(const telemetry::Intended& intended, Time now) {
  const std::string& name = intended.name;
  if (name == "view_version" || name == "restore" || name == "switch_branch")
    viewing_past_ = name == "view_version" && !intended.subject.empty();
  if (name.empty() || (name == "view_version" && !viewing_past_)) return;
  if (name == "move_preview" && now - std::exchange(preview_moved_, now) < one_gesture) return;
  for (const CountedFeature& feature : counted_features) {
    if (std::ranges::count(feature.intents, name) > 0) use(feature.id);
  }
  if (name == "run_game" || name == "restart_game" || name == "watch_check") count("test_runs", 1);
  // Nothing comes in to an earlier version, so nothing can be paused there.
  if (name == "pause_incoming" && !viewing_past_) count("incoming_pauses", 1);
}

void MemberMeter::transact(Cause cause, const Document& tree, const Changes& changes, Time now) {
  if (cause == Cause::pull) count("syncs", 1);
  if (changes.empty()) return;
  if (cause == Cause::undo) count("undos", 1);
  if (cause == Cause::redo) count("redos", 1);
  if (cause == Cause::restore) use("history");
  if (cause == Cause::edit) edit(tree, changes, now);
}

void MemberMeter::edit(const Document& tree, const Changes& changes, Time now) {
  count("edits", 1);
  count(std::string{edit_column(changes)}, 1);
  count("notes_added", made_by(changes, Kind::note));
  if (starts_on_stub(tree, changes)) use("stubs");
  if (reorders_board(changes)) use("board");
  activity_.edits.push_back(now);
  editing_.add({.from = now, .to = now + afterglow});
}

void MemberMeter::perform(std::size_t conflicts) {
  count("conflicts_performed", conflicts);
  if (conflicts > 0) use("conflicts");
}

void MemberMeter::dismiss(const std::vector<Dismissal>& rows) {
  const std::size_t before = conflicts_dismissed_.size();
  for (const Dismissal& row : rows) conflicts_dismissed_.emplace(row.from, row.row, row.values);
  count("conflicts_dismissed", conflicts_dismissed_.size() - before);
  if (conflicts_dismissed_.size() > before) use("conflicts");
}

void MemberMeter::chat(Time now) {
  count("messages", 1);
  use("chat");
  activity_.messages.push_back(now);
}

Activity MemberMeter::finish(Period own, const Periods& running, const Periods& downtime) const {
  Activity activity = activity_;
  activity.running = running;
  activity.disconnected = disconnected_.until(own.to).within(Periods{own}).without(downtime);
  const Periods present = running.within(Periods{own}).without(activity.disconnected);
  activity.hidden = hidden_.until(own.to).within(present);
  const Periods in_view = present.without(activity.hidden);
  activity.active = activity_.active.within(in_view);
  activity.idle = in_view.without(activity.active);

  Scores& measures = activity.measures;
  for (const char* column : counted_columns) measures.emplace(column, 0);
  measures["active_seconds"] = in_seconds(activity.active.length());
  measures["idle_seconds"] = in_seconds(activity.idle.length());
  measures["hidden_seconds"] = in_seconds(activity.hidden.length());
  measures["disconnected_seconds"] = in_seconds(activity.disconnected.length());
  measures["conflicts_seen"] = static_cast<double>(conflicts_seen_.size());
  for (const CountedFeature& feature : counted_features) {
    const auto timed = in_feature_.find(feature.id);
    measures.emplace(fmt::format("{}_uses", feature.id), 0);
    measures[fmt::format("{}_seconds", feature.id)] =
        timed == in_feature_.end() ? 0 : in_seconds(timed->second.until(own.to).within(in_view).length());
  }
  return activity;
}

}  // namespace tandem::results
