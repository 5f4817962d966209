#include "conditions/heads.hpp"

#include "tasks/document/apply.hpp"

namespace tandem {

Version enact(Document& head, const Transaction& transaction) {
  return {.cause = transaction.cause,
          .stamp = transaction.stamp,
          .changes = apply(head, transaction.writes, transaction.stamp)};
}

const Document& Heads::of(BranchId branch) const {
  const auto found = heads_.find(branch);
  return found == heads_.end() ? start_ : found->second;
}

Version Heads::apply(const Transaction& transaction) {
  return enact(heads_.try_emplace(transaction.branch, start_).first->second, transaction);
}

}  // namespace tandem
