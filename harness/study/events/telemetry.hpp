#pragma once

// What a client says of how it is used. It is logged, changes no state, and is skipped when the log is loaded. But for
// `Intended`, `Commanded`, `Searched` and `Typed`, each is a state that holds until the next of its kind, or the end of
// the step.

#include <optional>
#include <set>
#include <string>
#include <variant>
#include <vector>

#include "conditions/differences.hpp"
#include "conditions/transaction.hpp"
#include "harness/study/events/declaration.hpp"

namespace tandem {

/// What the log calls the panels whose time is measured, whatever their tabs say. Old logs hold these, so they stay.
namespace logged_panel {
constexpr auto preview = "Preview";
constexpr auto conflicts = "Conflicts";
constexpr auto history = "History";
constexpr auto chat = "Chat";
constexpr auto checks = "Checks";
constexpr auto stubs = "Stubs";
constexpr auto board = "Board";
}  // namespace logged_panel

/// When a client says that something happened.
struct ClientTime {
  Time time;             ///< By its own clock.
  Duration offset_ms{};  ///< Add this to get the server's time.
  Time corrected() const { return time + offset_ms; }
  bool operator==(const ClientTime&) const = default;
};

namespace telemetry {

/// The offset between the clocks has been measured, to within half of the round trip.
struct ClockSet {
  static constexpr auto kind = "clock";
  static constexpr About about{
      Owner::person, Alters::nothing, Seen::in_exports,
      "The time that a message takes to the server and back, which bounds the error of offset_ms."};
  Duration round_trip_ms{};
  bool operator==(const ClockSet&) const = default;
  using Fields = FieldList<Stored<"round_trip_ms", &ClockSet::round_trip_ms, Holds::plain>>;
};

/// Something that the person asked for, whether or not it could be done. It never holds what they typed.
struct Intended {
  static constexpr auto kind = "intent";
  static constexpr About about{Owner::person, Alters::nothing, Seen::in_replay_too,
                               "Anything that the person asked the program to do, without what they typed."};
  std::string name;
  std::string subject;  ///< The node's type, the field, the branch or the like.
  bool operator==(const Intended&) const = default;
  using Fields =
      FieldList<Stored<"name", &Intended::name, Holds::plain>, Stored<"subject", &Intended::subject, Holds::plain>>;
};

struct Commanded {
  static constexpr auto kind = "command";
  static constexpr About about{Owner::person, Alters::nothing, Seen::in_replay_too,
                               "A command of the editor, and whether it came from keys, a menu or a button."};
  std::string name;
  std::string by;  ///< "keys", "menu" or "button".
  bool operator==(const Commanded&) const = default;
  using Fields = FieldList<Stored<"name", &Commanded::name, Holds::plain>, Stored<"by", &Commanded::by, Holds::plain>>;
};

struct Searched {
  static constexpr auto kind = "search";
  static constexpr About about{Owner::person, Alters::nothing, Seen::in_replay_too, "Text typed in a search box."};
  std::string place;  ///< "canvas", "palette" or "picker".
  std::string text;
  bool operator==(const Searched&) const = default;
  using Fields =
      FieldList<Stored<"place", &Searched::place, Holds::plain>, Stored<"text", &Searched::text, Holds::prose>>;
};

/// Since the last for that item.
struct Typed {
  static constexpr auto kind = "typed";
  static constexpr About about{Owner::person, Alters::nothing, Seen::in_exports,
                               "How a typed answer to a questionnaire was made: the time spent typing, the number of "
                               "keystrokes, and the number and length of "
                               "pastes, by which a researcher can spot pasted or generated text."};
  std::size_t step = 0;
  std::string item;
  std::size_t keystrokes = 0;
  std::size_t pastes = 0;
  std::size_t pasted_characters = 0;
  Duration typing_ms{};
  bool operator==(const Typed&) const = default;
  using Fields =
      FieldList<Stored<"step", &Typed::step, Holds::plain>, Stored<"item", &Typed::item, Holds::plain>,
                Stored<"keystrokes", &Typed::keystrokes, Holds::plain>, Stored<"pastes", &Typed::pastes, Holds::plain>,
                Stored<"pasted_characters", &Typed::pasted_characters, Holds::plain>,
                Stored<"typing_ms", &Typed::typing_ms, Holds::plain>>;
};

struct Pointed {
  static constexpr auto kind = "pointer";
  static constexpr About about{Owner::person, Alters::nothing, Seen::in_replay_too,
                               "Where the pointer is on the canvas, ten times a second at most."};
  std::optional<Point> at;  ///< On the canvas; empty while it is elsewhere.
  bool operator==(const Pointed&) const = default;
  using Fields = FieldList<Stored<"at", &Pointed::at, Holds::plain>>;
};

struct Viewed {
  static constexpr auto kind = "view";
  static constexpr About about{Owner::person, Alters::nothing, Seen::in_replay_too,
                               "The canvas's centre, zoom, branch and version."};
  Point centre;
  double zoom = 1;
  BranchId branch = 0;
  std::optional<std::size_t> version;  ///< An earlier one is on the canvas: from the history, or held during a game.
  bool operator==(const Viewed&) const = default;
  using Fields =
      FieldList<Stored<"centre", &Viewed::centre, Holds::plain>, Stored<"zoom", &Viewed::zoom, Holds::plain>,
                Stored<"branch", &Viewed::branch, Holds::plain>, Stored<"version", &Viewed::version, Holds::plain>>;
};

/// The room that the canvas has on the screen.
struct CanvasSized {
  static constexpr auto kind = "canvas_size";
  static constexpr About about{Owner::person, Alters::nothing, Seen::in_replay_too,
                               "The room that the canvas has on the screen."};
  Point size;
  bool operator==(const CanvasSized&) const = default;
  using Fields = FieldList<Stored<"size", &CanvasSized::size, Holds::plain>>;
};

struct Selected {
  static constexpr auto kind = "selection";
  static constexpr About about{Owner::person, Alters::nothing, Seen::in_replay_too, "What is selected."};
  std::set<EntityId> ids;
  bool operator==(const Selected&) const = default;
  using Fields = FieldList<Stored<"ids", &Selected::ids, Holds::work>>;
};

struct Collapsed {
  static constexpr auto kind = "collapsed";
  static constexpr About about{Owner::person, Alters::nothing, Seen::in_replay_too, "Which subtrees are collapsed."};
  std::set<EntityId> ids;
  bool operator==(const Collapsed&) const = default;
  using Fields = FieldList<Stored<"ids", &Collapsed::ids, Holds::work>>;
};

/// The branches whose differences are marked on the canvas.
struct Compared {
  static constexpr auto kind = "compared";
  static constexpr About about{Owner::person, Alters::nothing, Seen::in_exports,
                               "The branches whose differences are marked."};
  std::set<BranchId> branches;
  bool operator==(const Compared&) const = default;
  using Fields = FieldList<Stored<"branches", &Compared::branches, Holds::plain>>;
};

/// The panels that can be seen: open, unfolded and in front.
struct PanelsShown {
  static constexpr auto kind = "panels";
  static constexpr About about{Owner::person, Alters::nothing, Seen::in_replay_too, "The panels that can be seen."};
  std::set<std::string> names;
  bool operator==(const PanelsShown&) const = default;
  using Fields = FieldList<Stored<"names", &PanelsShown::names, Holds::plain>>;
};

/// The rows of the Conflicts panel that are on the screen.
struct ConflictsShown {
  static constexpr auto kind = "conflicts_shown";
  static constexpr About about{Owner::person, Alters::nothing, Seen::in_exports,
                               "The conflicts that are on the screen."};
  BranchId from = 0;
  std::set<RowId> rows;
  bool operator==(const ConflictsShown&) const = default;
  using Fields = FieldList<Stored<"from", &ConflictsShown::from, Holds::plain>,
                           Stored<"rows", &ConflictsShown::rows, Holds::work>>;
};

struct Played {
  static constexpr auto kind = "play";
  static constexpr About about{Owner::person, Alters::nothing, Seen::in_replay_too, "Whether the game is running."};
  bool running = false;
  bool operator==(const Played&) const = default;
  using Fields = FieldList<Stored<"running", &Played::running, Holds::plain>>;
};

/// How the person's tree does against the checks that they are shown.
struct Checked {
  static constexpr auto kind = "checks";
  static constexpr About about{Owner::person, Alters::nothing, Seen::in_replay_too,
                               "How many of the checks that are shown the work passes."};
  std::size_t passed = 0;
  std::size_t total = 0;
  bool operator==(const Checked&) const = default;
  using Fields =
      FieldList<Stored<"passed", &Checked::passed, Holds::plain>, Stored<"total", &Checked::total, Holds::plain>>;
};

struct Attended {
  static constexpr auto kind = "attention";
  static constexpr About about{
      Owner::person, Alters::nothing, Seen::in_replay_too,
      "Whether the study's window has the focus, and whether it is hidden. Nothing of other windows."};
  bool focused = true;
  bool hidden = false;  ///< The tab is behind another, or the window is minimised.
  bool operator==(const Attended&) const = default;
  using Fields =
      FieldList<Stored<"focused", &Attended::focused, Holds::plain>, Stored<"hidden", &Attended::hidden, Holds::plain>>;
};

}  // namespace telemetry

using Telemetry =
    std::variant<telemetry::ClockSet, telemetry::Intended, telemetry::Commanded, telemetry::Searched,
                 telemetry::Pointed, telemetry::Viewed, telemetry::CanvasSized, telemetry::Selected,
                 telemetry::Collapsed, telemetry::Compared, telemetry::PanelsShown, telemetry::ConflictsShown,
                 telemetry::Played, telemetry::Checked, telemetry::Attended, telemetry::Typed>;

struct Observation {
  ClientTime at;
  Telemetry what;
};

}  // namespace tandem
