#include <fmt/format.h>

#include <algorithm>
#include <set>
#include <tuple>
#include <utility>

#include "harness/study/measures/counted_features.hpp"
#include "harness/study/measures/measure_parts.hpp"
#include "support/one_of.hpp"

namespace tandem {
namespace {

/// Moves of the preview that follow one another this closely are one use of it.
constexpr std::chrono::seconds one_gesture{1};

auto with_feature(bool Features::* on) {
  return [on](const Study& study, const Condition& condition) {
    return in_the_editor(study, condition) && condition.sharing.features.*on;
  };
}

std::string_view intent_of(const Deed& deed) {
  const auto* intended = deed.observed<telemetry::Intended>();
  return intended == nullptr ? std::string_view{} : intended->name;
}

/// These act on the person's own view. A use that the server could refuse is counted from the event that it led to.
Counter intents(Names names) {
  return [wanted = std::move(names)](const Deed& deed) {
    return std::ranges::find(wanted, intent_of(deed)) != wanted.end();
  };
}

bool is_message(const Deed& deed) { return deed.as<event::ChatSent>() != nullptr; }

bool opens_a_version(const Deed& deed) {
  return intent_of(deed) == "view_version" && !deed.observed<telemetry::Intended>()->subject.empty();
}

Counter rows_first_shown() {
  return [rows = std::set<std::pair<BranchId, RowId>>{}](const Deed& deed) mutable {
    const std::size_t before = rows.size();
    if (const auto* shown = deed.observed<telemetry::ConflictsShown>()) {
      for (const RowId& row : shown->rows) rows.emplace(shown->from, row);
    }
    return rows.size() - before;
  };
}

Counter rows_first_dismissed() {
  return [rows = std::set<std::tuple<BranchId, RowId, std::uint64_t>>{}](const Deed& deed) mutable {
    const std::size_t before = rows.size();
    if (const auto* dismissed = deed.as<event::RowsDismissed>()) {
      for (const Dismissal& row : dismissed->rows) rows.emplace(row.from, row.row, row.values);
    }
    return rows.size() - before;
  };
}

/// Nothing comes in to an earlier version, so nothing can be paused there.
Counter pauses_of_incoming() {
  return [in_the_past = false](const Deed& deed) mutable {
    const std::string_view name = intent_of(deed);
    if (name == "view_version" || name == "restore" || name == "switch_branch") in_the_past = opens_a_version(deed);
    return name == "pause_incoming" && !in_the_past;
  };
}

Counter uses_of_preview() {
  return [moved = Time{}](const Deed& deed) mutable {
    if (intent_of(deed) != "move_preview") return intent_of(deed) == "preview";
    return deed.moment - std::exchange(moved, deed.moment) >= one_gesture;
  };
}

Counter uses_of_conflicts() {
  return [dismissed = rows_first_dismissed()](const Deed& deed) {
    return dismissed(deed) > 0 || deed.settled > 0 || intent_of(deed) == "ping";
  };
}

bool uses_history(const Deed& deed) {
  return opens_a_version(deed) || (deed.changed && deed.is(Cause::restore)) ||
         deed.as<event::VersionCommented>() != nullptr;
}

bool uses_alternatives(const Deed& deed) {
  return intent_of(deed) == "switch_branch" || is_one_of<event::AlternativeOpened, event::BranchRenamed>(*deed.fact);
}

/// So from each observation of one kind that passes a test, until one that does not.
template <typename Kind>
Timer as_long_as(auto test) {
  return [test = std::move(test)](const Deed& deed) -> std::optional<bool> {
    const Kind* seen = deed.observed<Kind>();
    return seen == nullptr ? std::nullopt : std::optional<bool>{test(*seen, deed)};
  };
}

CountedFeature in_a_panel(CountedFeature feature, std::string_view panel) {
  feature.timed = fmt::format("the {} panel could be seen", feature.label);
  feature.time = as_long_as<telemetry::PanelsShown>(
      [name = std::string{panel}](const auto& panels, const Deed&) { return panels.names.contains(name); });
  return feature;
}

}  // namespace

std::vector<CountedFeature> counted_features() {
  return {
      in_a_panel({"preview", "Preview", &Features::preview, "chose a work to preview, or panned or zoomed it",
                  uses_of_preview()},
                 logged_panel::preview),
      in_a_panel({"conflicts", "Conflicts", &Features::conflicts, "performed, dismissed or pinged conflicts",
                  uses_of_conflicts()},
                 logged_panel::conflicts),
      {"differences", "Differences", &Features::differences, "switched the difference view", intents({"compare"}),
       "differences were marked",
       as_long_as<telemetry::Compared>([](const auto& compared, const Deed&) { return !compared.branches.empty(); })},
      in_a_panel({"history", "History", &Features::history, "viewed, restored or commented on a version", uses_history},
                 logged_panel::history),
      {"alternatives", "Alternatives", &Features::alternatives, "made, switched to or renamed an alternative",
       uses_alternatives, "an alternative was on the canvas",
       as_long_as<telemetry::Viewed>([](const auto& viewed, const Deed& deed) { return viewed.branch != deed.home; })},
      in_a_panel({"chat", "Chat", &Features::chat, "sent a message", is_message}, logged_panel::chat),
      {"game", "Game", &Features::game, "ran, stepped or restarted the game",
       intents({"run_game", "step_game", "restart_game"}), "the game was running",
       as_long_as<telemetry::Played>([](const auto& played, const Deed&) { return played.running; })},
      in_a_panel({"checks", "Checks", &Features::checks, "watched a check", intents({"watch_check"})},
                 logged_panel::checks),
      in_a_panel({"stubs", "Stubs", &Features::stubs, "declared a stub or began to implement one"},
                 logged_panel::stubs),
      in_a_panel({"board", "Board", &Features::board, "reordered the feature board"}, logged_panel::board)};
}

std::vector<MeasureType> feature_measures() {
  std::vector<MeasureType> measures{{.id = "conflicts_seen",
                                     .label = "Conflicts seen",
                                     .meaning = "The different conflicts that were on their screen.",
                                     .applies = with_feature(&Features::conflicts),
                                     .count = rows_first_shown()},
                                    {.id = "conflicts_performed",
                                     .label = "Conflicts performed",
                                     .meaning = "The conflicts that they settled with Perform.",
                                     .applies = with_feature(&Features::conflicts),
                                     .count = [](const Deed& deed) { return deed.settled; }},
                                    {.id = "conflicts_dismissed",
                                     .label = "Conflicts dismissed",
                                     .meaning = "The conflicts that they hid with Delete.",
                                     .applies = with_feature(&Features::conflicts),
                                     .count = rows_first_dismissed()},
                                    {.id = "messages",
                                     .label = "Messages",
                                     .meaning = "The chat messages that they sent.",
                                     .applies = with_feature(&Features::chat),
                                     .count = is_message},
                                    {.id = "test_runs",
                                     .label = "Test runs",
                                     .meaning = "Times that they ran or restarted the game, or watched a check.",
                                     .applies = with_feature(&Features::game),
                                     .count = intents({"run_game", "restart_game", "watch_check"})},
                                    {.id = "notes_added",
                                     .label = "Notes added",
                                     .meaning = "The notes that they put on objects, or their comments on a text.",
                                     .applies = with_feature(&Features::notes)},
                                    {.id = "incoming_pauses",
                                     .label = "Pauses of incoming changes",
                                     .meaning = "Times that they paused their partners' changes.",
                                     .applies = with_feature(&Features::pausing),
                                     .count = pauses_of_incoming()}};
  for (const CountedFeature& feature : counted_features()) {
    measures.push_back({.id = fmt::format("{}_uses", feature.id),
                        .label = fmt::format("Uses of {}", feature.label),
                        .meaning = fmt::format("Times that they {}.", feature.used),
                        .applies = with_feature(feature.on),
                        .count = feature.count});
    measures.push_back({.id = fmt::format("{}_seconds", feature.id),
                        .label = fmt::format("Time in {}", feature.label),
                        .meaning = fmt::format("Active or idle time during which {}.", feature.timed),
                        .applies = with_feature(feature.on),
                        .time = feature.time});
  }
  return measures;
}

}  // namespace tandem
