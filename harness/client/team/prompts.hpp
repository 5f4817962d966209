#pragma once

// The questions that come between a button and its effect, where that would lose work or lead nowhere.

#include <optional>
#include <string>
#include <vector>

#include "harness/client/editor/editor.hpp"

namespace tandem {

/// One answer to a prompt.
struct Way {
  std::string label;
  std::string help;
  std::vector<EditorIntent> intents;
};

/// It can also be cancelled.
struct Prompt {
  std::string title;
  std::string words;
  std::vector<Way> ways;
};

/// Offers again what an undo took away. Empty if there is none, or if it has been turned down and there is other news.
std::optional<Prompt> prompt_before(const Editor& editor, const intent::Sync& sync);

/// Empty unless it would take back a partner's work, and no lock forbids that anyway.
std::optional<Prompt> prompt_before(const Editor& editor, const intent::Restore& restore);

/// A craft's ways to make one of two parts that want the same place. Mine has it.
using WaysToJoin = std::vector<Way> (*)(const Document&, const EntityId& mine, const EntityId& theirs);

/// The first part that these rows would leave out of its place, because one of mine is there. Empty if there is none.
EntityId crowded_out(const Editor& editor, const intent::Perform& perform);

/// Empty unless I have that part, and its place is taken.
std::optional<Prompt> prompt_to_join(const Editor& editor, BranchId from, const EntityId& part, WaysToJoin ways);

}  // namespace tandem
