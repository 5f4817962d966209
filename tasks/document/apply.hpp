#pragma once

#include <optional>
#include <span>

#include "support/result.hpp"
#include "tasks/document/document.hpp"

namespace tandem {

/// Makes one transaction's writes, keeps the document well formed as its kinds declare, and returns the cells that
/// changed. It is deterministic and total: a place that cannot be had leaves the node where it was, or else loose.
Changes apply(Document& document, std::span<const Write> writes, const Stamp& stamp);

/// Takes back the latest changes exactly, blanks included. This is for looking back; undo is a new transaction.
void roll_back(Document& document, std::span<const Change> changes);

/// What keeps a node from hanging under a parent. `full` means that nothing else does.
enum class Blocker : std::uint8_t { none, parent_gone, childless, cycle, too_deep, full };
Blocker blocker(const Document& document, const EntityId& node, const EntityId& parent);

/// Why the node cannot hang under this parent, in words for a participant.
std::optional<Refusal> obstacle(const Document& document, const EntityId& node, const EntityId& parent);

/// Why writes from outside must not be applied: an unknown field or type, a value of the wrong shape, a number that
/// is not finite, a new id that is not this writer's, deleting an anchor, or a limit.
std::optional<Refusal> inadmissible(const Document& document, std::span<const Write> writes, Writer writer);

}  // namespace tandem
