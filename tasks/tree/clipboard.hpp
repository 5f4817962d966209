#pragma once

// Copied nodes travel as the text of a tree file, so they can also be pasted into one, or from one.

#include <functional>
#include <set>
#include <string>
#include <string_view>

#include "support/result.hpp"
#include "tasks/document/document.hpp"

namespace tandem {

/// The nodes among these, with the wires between them and the variables and stubs that they use.
std::string copy_nodes(const Document& document, const std::set<EntityId>& ids);

struct Pasted {
  Writes writes;
  std::set<EntityId> nodes;
};

/// Adds every node of the text under a new id, loose at the top, with the topmost at `at`. Variables and stubs that the
/// document lacks come too.
Result<Pasted> paste_nodes(const Document& document, std::string_view text, Point at,
                           const std::function<EntityId()>& new_id);

}  // namespace tandem
