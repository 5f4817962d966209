#pragma once

#include <cstddef>
#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "conditions/transaction.hpp"

namespace tandem {

/// Transactions in order, packed into about a fifth of their memory. A server keeps all those of every open room, and
/// seldom reads them.
class Ledger {
 public:
  using Rare = std::vector<std::shared_ptr<const Value>>;

  /// It shares long values with `written`, the document that the transaction has just been applied to.
  void add(const Transaction& transaction, const Document& written);
  std::size_t size() const { return size_; }
  void each(const std::function<void(Transaction)>& visit) const;

  /// Only the same build of the program can take them again.
  void put_into(std::string& bytes) const;
  static Ledger take_from(std::string_view& bytes);

 private:
  std::vector<std::string> pages_;  ///< So that growing never moves or doubles what is there.
  Rare rare_values_;                ///< Long texts, and those of the types that are not packed.
  std::size_t size_ = 0;
};

}  // namespace tandem
