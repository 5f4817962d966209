#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "conditions/transaction.hpp"

namespace tandem {

/// Transactions in order, packed into about a fifth of their memory. A server keeps all those of every open room, and
/// seldom reads them.
class Ledger {
 public:
  void add(const Transaction& transaction);
  std::size_t size() const { return size_; }
  std::vector<Transaction> transactions() const;

 private:
  std::vector<std::string> pages_;  ///< So that growing never moves or doubles what is there.
  std::vector<Value> rare_values_;  ///< Those of the types that are not packed.
  std::size_t size_ = 0;
};

}  // namespace tandem
