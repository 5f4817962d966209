#pragma once

// From a request to change a branch to the transaction that does it, or the reason why there is none.

#include "conditions/workspace.hpp"
#include "harness/study/requests.hpp"

namespace tandem {

/// Who is asking, and when.
struct Asker {
  Stamp stamp;
  Writer writer = 0;
};

Result<Transaction> transaction_for(const Workspace& workspace, const Asker& asker, const request::Edit& edit);
Result<Transaction> transaction_for(const Workspace& workspace, const Asker& asker, const request::Pull& asked);
Result<Transaction> transaction_for(const Workspace& workspace, const Asker& asker, const request::Perform& asked);
Result<Transaction> transaction_for(const Workspace& workspace, const Asker& asker, const request::Restore& asked);

/// What to tell the author of a transaction that was applied but fell short of what they asked; otherwise empty.
std::string shortfall(const Document& after, const Transaction& transaction);

}  // namespace tandem
