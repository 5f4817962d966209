#pragma once

// Which trees there are besides the one that I am on, and what they are called.

#include <string>
#include <vector>

#include "harness/client/editor/editor.hpp"

namespace tandem {

BranchLabel label_of(const Editor& editor, BranchId id);

/// Whether it was forked, and so is not handed in.
bool is_alternative(const Editor& editor, BranchId id);

/// "You", "Partner 2", or "Team" for the tree that all share.
std::string owner_name(const Editor& editor, BranchId id);
/// "Main tree", or an alternative's name.
std::string tree_name(const Editor& editor, BranchId id);
/// "Partner 2" for a partner's main tree, and otherwise both names: "You: Cautious".
std::string branch_name(const Editor& editor, BranchId id);

/// The main tree of each partner who has their own.
std::vector<BranchId> partner_branches(const Editor& editor);
/// Every branch that I may see but the one that I am on, partners' first.
std::vector<BranchId> other_branches(const Editor& editor);

}  // namespace tandem
