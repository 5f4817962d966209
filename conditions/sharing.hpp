#pragma once

#include <array>
#include <cstdint>
#include <string_view>
#include <utility>

namespace tandem {

enum class Mode : std::uint8_t {
  none,   ///< A branch each, and nothing passes between them.
  async,  ///< A branch each, pulled on request.
  sync,   ///< A branch each, pulled after every change.
  live,   ///< One branch for the team.
};

/// The features that a condition switches on.
struct Features {
  bool chat = false;
  bool preview = false;
  bool conflicts = false;
  bool differences = false;
  bool history = false;
  bool alternatives = false;
  bool cursors = false;
  bool locks = false;
  bool game = false;
  bool liveness = false;
  bool checks = false;  ///< Participants see them as a list.
  bool done_needs_checks = false;
  bool stubs = false;    ///< Declaring and implementing them.
  bool board = false;    ///< The feature board of the stubs.
  bool notes = false;    ///< On a scene's objects.
  bool pausing = false;  ///< An author can hold incoming changes back from their canvas.
  bool menus = false;    ///< A story is put together from menus, and nothing is dragged.
  bool operator==(const Features&) const = default;
};

/// As study.json names them.
constexpr std::array<std::pair<std::string_view, bool Features::*>, 17> feature_switches{
    {{"chat", &Features::chat},
     {"preview", &Features::preview},
     {"conflicts", &Features::conflicts},
     {"differences", &Features::differences},
     {"history", &Features::history},
     {"alternatives", &Features::alternatives},
     {"cursors", &Features::cursors},
     {"locks", &Features::locks},
     {"game", &Features::game},
     {"liveness", &Features::liveness},
     {"checks", &Features::checks},
     {"done_needs_checks", &Features::done_needs_checks},
     {"stubs", &Features::stubs},
     {"board", &Features::board},
     {"notes", &Features::notes},
     {"pausing", &Features::pausing},
     {"menus", &Features::menus}}};

/// How a team's work is shared in one condition.
struct Sharing {
  Mode mode = Mode::none;
  Features features;
  bool operator==(const Sharing&) const = default;
};

}  // namespace tandem
