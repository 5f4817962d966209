#pragma once

// Who is waiting for whom, and until when. The screens and the server's clock both go by this.

#include <optional>
#include <vector>

#include "harness/study/flow/flow.hpp"

namespace tandem {

/// Whether someone is there, and can do nothing until a partner has. This is the time that a bonus pays for.
bool is_waiting(const Flow& flow, const Participant& person);

std::optional<Wait> wait_of(const Flow& flow, const Participant& person);

/// Until when a team that is ready waits for its wizard to take the seat. Empty if it is not waiting for one.
std::optional<Time> wizard_awaited_until(const Flow& flow, const Team& team);

/// When someone counts as gone, unless they do something first.
Time deadline_of(const Flow& flow, const Participant& person);

/// When the call that someone has had runs out.
std::optional<Time> answer_by(const Flow& flow, const Participant& person);

}  // namespace tandem
