#pragma once

#include <cstdint>
#include <utility>
#include <vector>

#include "harness/client/editor/editor.hpp"

namespace tandem {

/// Numbers that stay the same for as long as something derived holds.
using Basis = std::vector<std::uint64_t>;

/// For what is derived from the tree that I am on and from these other branches.
inline Basis basis_of(const Editor& editor, const std::vector<BranchId>& others = {}) {
  Basis basis{editor.generation, editor.branch, editor.team_size, editor.head().revision()};
  for (const BranchId id : others) basis.insert(basis.end(), {id, editor.desk.document(id)->revision()});
  return basis;
}

/// A value that is made when it is first wanted, and again only when its basis has changed.
template <typename T>
class Derived {
 public:
  template <typename Make>
  const T& get(Basis basis, const Make& make) {
    if (basis != basis_) {
      value_ = make();
      basis_ = std::move(basis);
    }
    return value_;
  }

 private:
  Basis basis_;
  T value_;
};

}  // namespace tandem
