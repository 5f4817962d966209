#pragma once

// The parts of a study's state that clients are told as they are. The rest of it stays in flow.hpp, on the server.

#include <chrono>
#include <cstdint>
#include <optional>
#include <string>

#include "support/clock.hpp"
#include "tasks/document/document.hpp"

namespace tandem {

struct ChatMessage {
  static constexpr auto kind = "chat";
  Stamp stamp;
  std::string text;
};

struct Letter {
  bool from_researcher = false;
  Time time;
  std::string text;
  bool to_team = false;
  bool operator==(const Letter&) const = default;
};

/// A shorter drop interrupts nobody.
constexpr std::chrono::seconds brief_drop{5};
/// How long someone has to answer "Are you still there?"
constexpr std::chrono::seconds call_time{60};

enum class Awaited : std::uint8_t {
  team,            ///< In the lobby.
  absent_partner,  ///< Who is disconnected.
  busy_partner,    ///< Who is connected, but not yet ready or done.
  researcher,
  end_of_break
};

struct Wait {
  Awaited awaited = Awaited::team;
  Time since;
  std::optional<Time> until;  ///< Empty for a busy partner, until they are called.
  Duration patience_ms{};     ///< How long a busy partner may do nothing before they count as gone.
  bool then_alone = false;    ///< If a partner does not return, the rest carry on; otherwise they finish.
  /// Whether the study goes on when it is over, so that there is no reason to stop.
  bool runs_its_course() const { return awaited == Awaited::researcher || awaited == Awaited::end_of_break; }
  bool operator==(const Wait&) const = default;
};

}  // namespace tandem
