#pragma once

#include <span>
#include <string>
#include <vector>

#include "tasks/text/sequence.hpp"

namespace tandem::prose {

/// Makes a text read as `wanted`. The words that stay keep their authors.
Writes revise(Sequence sequence, TextView wanted, const Pen& pen);

/// What these writes would do, a line for each place.
std::vector<std::string> revision_in_words(const Document& document, std::span<const Write> writes);

}  // namespace tandem::prose
