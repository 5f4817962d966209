#pragma once

// The measures of how someone worked in a trial. They are named here, so that a plan can use them.

#include <array>
#include <optional>
#include <string_view>
#include <vector>

#include "harness/study/scoring.hpp"

namespace tandem {

/// A feature whose use is counted in ID_uses and timed in ID_seconds.
struct CountedFeature {
  std::string_view id;
  std::string_view label;
  bool Features::* on;
  std::string_view panel;                   ///< It is timed while this can be seen. If empty, `timed` says when.
  std::array<std::string_view, 3> intents;  ///< Those that count as a use.
  std::string_view used;                    ///< The same, in words.
  std::string_view timed;
};

inline constexpr std::array counted_features{
    CountedFeature{"preview",
                   "Preview",
                   &Features::preview,
                   "Preview",
                   {"preview", "move_preview"},
                   "chose a tree to preview, or panned or zoomed it",
                   ""},
    CountedFeature{"conflicts",
                   "Conflicts",
                   &Features::conflicts,
                   "Conflicts",
                   {"perform", "dismiss", "ping"},
                   "pressed Perform, Dismiss or Ping",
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
                   "History",
                   {"view_version", "restore", "comment"},
                   "viewed, restored or commented on a version",
                   ""},
    CountedFeature{"alternatives",
                   "Alternatives",
                   &Features::alternatives,
                   "",
                   {"fork", "switch_branch", "rename_branch"},
                   "made, switched to or renamed an alternative",
                   "an alternative was on the canvas"},
    CountedFeature{"chat", "Chat", &Features::chat, "Chat", {"send_chat"}, "pressed Send", ""},
    CountedFeature{"game",
                   "Game",
                   &Features::game,
                   "",
                   {"run_game", "step_game", "restart_game"},
                   "ran, stepped or restarted the game",
                   "the game was running"},
    CountedFeature{"checks", "Checks", &Features::checks, "Checks", {"watch_check"}, "watched a check", ""},
    CountedFeature{"stubs",
                   "Stubs",
                   &Features::stubs,
                   "Stubs",
                   {"declare_stub", "implement"},
                   "declared a stub or began to implement one",
                   ""},
    CountedFeature{"board", "Board", &Features::board, "Board", {"rank"}, "reordered the feature board", ""}};

/// Those that some condition of the study has. `asked_in` lists the conditions in which each has a value.
std::vector<ScoreColumn> activity_columns(const Study& study);

/// The columns of the questionnaires, then those of activity, which name no questionnaire.
std::vector<ScoreColumn> measure_columns(const Study& study);

/// Among those. Empty for a measure of the trial itself, such as its time.
std::optional<ScoreColumn> column_called(const Study& study, std::string_view name);

}  // namespace tandem
