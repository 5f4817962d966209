#pragma once

#include <optional>
#include <span>

#include "conditions/sharing.hpp"
#include "support/result.hpp"
#include "tasks/document/rights.hpp"

namespace tandem {

/// All that anyone may change in such a condition and document.
Rights rights_offered(const Features& features, const Document& document);

/// Why an author with these rights may not make these admissible writes. Anyone may arrange the canvas.
std::optional<Refusal> beyond_rights(Rights rights, const Document& document, std::span<const Write> writes);

}  // namespace tandem
