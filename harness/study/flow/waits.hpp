#pragma once

// Who is waiting for whom, and until when. The screens and the server's clock both go by this.

#include <cstdint>
#include <optional>
#include <vector>

#include "harness/study/flow/flow.hpp"

namespace tandem {

/// A shorter drop interrupts nobody.
constexpr std::chrono::seconds brief_drop{5};
/// How long someone has to answer "Are you still there?"
constexpr std::chrono::seconds call_time{60};

enum class Awaited : std::uint8_t {
  team,            ///< In the lobby.
  absent_partner,  ///< Who is disconnected.
  busy_partner,    ///< Who is connected, but not yet ready or done.
  researcher
};

struct Wait {
  Awaited awaited = Awaited::team;
  Time since;
  std::optional<Time> until;  ///< Empty for a busy partner, until they are called.
  Duration patience_ms{};     ///< How long a busy partner may do nothing before they count as gone.
  bool then_alone = false;    ///< If a partner does not return, the rest carry on; otherwise they finish.
  bool operator==(const Wait&) const = default;
};

/// Whether someone is there, and can do nothing until a partner has. This is the time that a bonus pays for.
bool is_waiting(const Flow& flow, const Participant& person);

std::optional<Wait> wait_of(const Flow& flow, const Participant& person);

/// When someone counts as gone, unless they do something first.
Time deadline_of(const Flow& flow, const Participant& person);

/// When the call that someone has had runs out.
std::optional<Time> answer_by(const Flow& flow, const Participant& person);

}  // namespace tandem
