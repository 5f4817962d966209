#pragma once

#include <map>
#include <utility>

#include "conditions/history.hpp"

namespace tandem {

/// Applies a transaction to its branch's document. If the version has no changes, the history does not count it.
Version enact(Document& head, const Transaction& transaction);

/// The branches of one trial, for whoever reads its transactions again in order.
class Heads {
 public:
  explicit Heads(Document start) : start_{std::move(start)} {}

  /// The start, for a branch that has had no transaction.
  const Document& of(BranchId branch) const;
  Version apply(const Transaction& transaction);

 private:
  Document start_;
  std::map<BranchId, Document> heads_;
};

}  // namespace tandem
