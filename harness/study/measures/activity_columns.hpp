#pragma once

// The measures of how someone worked in a trial. They are named here, so that a plan can use them.

#include <array>
#include <optional>
#include <string_view>
#include <vector>

#include "harness/study/events/telemetry.hpp"
#include "harness/study/questionnaires/scoring.hpp"

namespace tandem {

/// A feature whose use is counted in ID_uses and timed in ID_seconds.
struct CountedFeature {
  std::string_view id;
  std::string_view label;
  bool Features::* on;
  std::string_view panel;  ///< It is timed while this can be seen. If empty, `timed` says when.
  /// The intents that are a use. They act on the person's own view; a use that the server could refuse is counted from
  /// the event that it led to.
  std::array<std::string_view, 3> intents;
  std::string_view used;  ///< What a use is, in words.
  std::string_view timed;
};

inline constexpr std::array counted_features{
    CountedFeature{"preview",
                   "Preview",
                   &Features::preview,
                   logged_panel::preview,
                   {"preview", "move_preview"},
                   "chose a tree to preview, or panned or zoomed it",
                   ""},
    CountedFeature{"conflicts",
                   "Conflicts",
                   &Features::conflicts,
                   logged_panel::conflicts,
                   {"ping"},
                   "performed, dismissed or pinged conflicts",
                   ""},
    CountedFeature{"differences",
                   "Differences",
                   &Features::differences,
                   "",
                   {"compare"},
                   "switched the difference view",
                   "differences were marked"},
    CountedFeature{"history",
                   "History",
                   &Features::history,
                   logged_panel::history,
                   {"view_version"},
                   "viewed, restored or commented on a version",
                   ""},
    CountedFeature{"alternatives",
                   "Alternatives",
                   &Features::alternatives,
                   "",
                   {"switch_branch"},
                   "made, switched to or renamed an alternative",
                   "an alternative was on the canvas"},
    CountedFeature{"chat", "Chat", &Features::chat, logged_panel::chat, {}, "sent a message", ""},
    CountedFeature{"game",
                   "Game",
                   &Features::game,
                   "",
                   {"run_game", "step_game", "restart_game"},
                   "ran, stepped or restarted the game",
                   "the game was running"},
    CountedFeature{"checks", "Checks", &Features::checks, logged_panel::checks, {"watch_check"}, "watched a check", ""},
    CountedFeature{
        "stubs", "Stubs", &Features::stubs, logged_panel::stubs, {}, "declared a stub or began to implement one", ""},
    CountedFeature{"board", "Board", &Features::board, logged_panel::board, {}, "reordered the feature board", ""}};

/// Those that some condition of the study has. `asked_in` lists the conditions in which each has a value.
std::vector<ScoreColumn> activity_columns(const Study& study);

/// The columns of the questionnaires, then those of activity, which name no questionnaire.
std::vector<ScoreColumn> measure_columns(const Study& study);

/// Among those. Empty for a measure of the trial itself, such as its time.
std::optional<ScoreColumn> column_called(const Study& study, std::string_view name);

}  // namespace tandem
