#include "harness/study/measures/activity_columns.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <functional>

namespace tandem {
namespace {

using Applies = std::function<bool(const Condition&)>;

struct ActivityColumns {
  const Study& study;
  std::vector<ScoreColumn> columns;

  void add(const Applies& applies, std::string name, std::string label, std::string meaning) {
    ScoreColumn column{.name = std::move(name), .label = std::move(label), .meaning = std::move(meaning)};
    for (const Condition& condition : study.conditions) {
      if (applies(condition)) column.asked_in.push_back(condition.id);
    }
    if (!column.asked_in.empty()) columns.push_back(std::move(column));
  }
};

bool in_editor(const Condition& condition) { return condition.tool.empty(); }

Applies with_feature(bool Features::* feature) {
  return [feature](const Condition& condition) { return in_editor(condition) && condition.sharing.features.*feature; };
}

void add_time_columns(ActivityColumns& list) {
  list.add(
      in_editor, "active_seconds", "Active time",
      "Time before their Done, with the clock running and the page in view, within 10 s after they did something.");
  list.add(in_editor, "idle_seconds", "Idle time", "The rest of that time with the page in view.");
  list.add(in_editor, "hidden_seconds", "Hidden time",
           "Time before their Done, with the clock running, for which their page was hidden.");
  list.add([](const Condition&) { return true; }, "disconnected_seconds", "Disconnected time",
           "Time before their Done for which they were not connected to a running server, pauses included.");
}

void add_edit_columns(ActivityColumns& list) {
  list.add(in_editor, "edits", "Edits",
           "Their gestures that changed a tree, without undos, redos and pulls. Each is of the first of the next five "
           "kinds that fits.");
  list.add(in_editor, "edits_added", "Additions",
           "Edits that made a node, variable, tree, group, stub, object or note.");
  list.add(in_editor, "edits_deleted", "Deletions", "Edits that deleted one.");
  list.add(in_editor, "edits_connected", "Connections",
           "Edits that changed a node's parent or its place among its siblings.");
  list.add(in_editor, "edits_changed", "Changes of settings",
           "Edits that changed a setting, type, name or comment, or moved an object of a scene.");
  list.add(in_editor, "edits_arranged", "Arrangements", "Edits that only moved or sized things on the canvas.");
  list.add(in_editor, "undos", "Undos", "Undos that changed a tree.");
  list.add(in_editor, "redos", "Redos", "Redos that changed a tree.");
  list.add(in_editor, "tree_size", "Tree size",
           "The nodes in their final document, loose ones included. In a scene, objects count as nodes.");
  if (!has_checks(list.study)) return;
  list.add(in_editor, "seconds_to_correct", "Time to the first correct tree",
           "From the start until their tree first passed every check, without pauses. Empty if it never did.");
}

void add_team_columns(ActivityColumns& list) {
  const Applies in_team = [&](const Condition& condition) { return in_editor(condition) && list.study.team_size > 1; };
  list.add(in_team, "edit_share", "Share of the edits", "Their edits over the team's. Empty if nobody edited.");
  list.add(in_team, "edit_evenness", "Evenness of the edits",
           "From 0, if one member made every edit, to 1 if all made as many: 1 less the distance from equal shares "
           "over its largest value. For a pair, twice the smaller share.");
  list.add(in_team, "tree_share", "Share of the final tree",
           "Of the nodes in their final document that members made, the share that they made.");
  list.add(in_team, "tree_evenness", "Evenness of the final tree", "As edit_evenness, for who made those nodes.");
  list.add(in_team, "concurrent_seconds", "Time editing at once",
           "Time, with the clock running, that is within 10 s after both an edit of theirs and one of a partner's.");
  list.add(
      in_team, "tree_difference", "Difference between final trees",
      "From 0 to 1: the share of the nodes in their and a partner's final documents that the other lacks, averaged "
      "over partners. Nodes match if they, their ancestors and the sibling before have the same types and settings.");
  list.add([&](const Condition& condition) { return in_team(condition) && condition.sharing.mode == Mode::async; },
           "syncs", "Syncs", "Pulls that they made, whether or not anything was new.");
}

void add_feature_columns(ActivityColumns& list) {
  const Applies conflicts = with_feature(&Features::conflicts);
  list.add(conflicts, "conflicts_seen", "Conflicts seen", "The different conflicts that were on their screen.");
  list.add(conflicts, "conflicts_performed", "Conflicts performed", "The conflicts that they settled with Perform.");
  list.add(conflicts, "conflicts_dismissed", "Conflicts dismissed", "The conflicts that they hid with Delete.");
  list.add(with_feature(&Features::chat), "messages", "Messages", "The chat messages that they sent.");
  list.add(with_feature(&Features::game), "test_runs", "Test runs",
           "Times that they ran or restarted the game, or watched a check.");
  list.add(with_feature(&Features::notes), "notes_added", "Notes added", "The notes that they put on objects.");
  list.add(with_feature(&Features::pausing), "incoming_pauses", "Pauses of incoming changes",
           "Times that they paused their partners' changes.");
  for (const CountedFeature& feature : counted_features) {
    const std::string timed =
        feature.panel.empty() ? std::string{feature.timed} : fmt::format("the {} panel could be seen", feature.label);
    list.add(with_feature(feature.on), fmt::format("{}_uses", feature.id), fmt::format("Uses of {}", feature.label),
             fmt::format("Times that they {}.", feature.used));
    list.add(with_feature(feature.on), fmt::format("{}_seconds", feature.id), fmt::format("Time in {}", feature.label),
             fmt::format("Active or idle time during which {}.", timed));
  }
}

}  // namespace

std::vector<ScoreColumn> activity_columns(const Study& study) {
  ActivityColumns list{.study = study};
  add_time_columns(list);
  add_edit_columns(list);
  add_team_columns(list);
  add_feature_columns(list);
  return std::move(list.columns);
}

std::vector<ScoreColumn> measure_columns(const Study& study) {
  std::vector<ScoreColumn> columns = score_columns(study);
  std::ranges::move(activity_columns(study), std::back_inserter(columns));
  return columns;
}

std::optional<ScoreColumn> column_called(const Study& study, std::string_view name) {
  const std::vector<ScoreColumn> columns = measure_columns(study);
  const auto found = std::ranges::find(columns, name, &ScoreColumn::name);
  return found == columns.end() ? std::nullopt : std::optional{*found};
}

}  // namespace tandem
