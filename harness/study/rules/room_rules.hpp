#pragma once

// From a request made in a room to the facts that grant it, or the reason why it is refused.

#include <vector>

#include "conditions/workspace.hpp"
#include "harness/study/events/events.hpp"

namespace tandem {

/// Who is asking, and when.
struct Asker {
  Stamp stamp;
  Writer writer = 0;
};

using Facts = std::vector<Fact>;

Result<Facts> rule_on(const Workspace& workspace, const Asker& asker, const request::Edit& asked);
Result<Facts> rule_on(const Workspace& workspace, const Asker& asker, const request::Pull& asked);
Result<Facts> rule_on(const Workspace& workspace, const Asker& asker, const request::Perform& asked);
Result<Facts> rule_on(const Workspace& workspace, const Asker& asker, const request::Restore& asked);
Result<Facts> rule_on(const Workspace& workspace, const Asker& asker, const request::Fork& asked);
Result<Facts> rule_on(const Workspace& workspace, const Asker& asker, const request::RenameBranch& asked);
Result<Facts> rule_on(const Workspace& workspace, const Asker& asker, const request::SetLock& asked);
Result<Facts> rule_on(const Workspace& workspace, const Asker& asker, const request::CommentOnVersion& asked);
Result<Facts> rule_on(const Workspace& workspace, const Asker& asker, const request::Dismiss& asked);
Result<Facts> rule_on(const Workspace& workspace, const Asker& asker, const request::Chat& asked);

/// What to tell the author of a transaction that was applied but fell short of what they asked; otherwise empty.
std::string shortfall(const Workspace& workspace, const Transaction& transaction);

}  // namespace tandem
