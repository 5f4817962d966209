#pragma once

#include <string>
#include <vector>

#include "tasks/craft/measures.hpp"
#include "tasks/craft/picture.hpp"

namespace tandem::prose {

std::vector<CraftMeasure> text_measures();
Measured measure_text(const Authoring& trial);
/// See Craft::counted.
std::vector<std::string> counted_in_text(const Document& after, const Changes& changes);

/// Its sentences or lines, each with whoever wrote most of it.
std::vector<Passage> passages_by_author(const Document& document);

}  // namespace tandem::prose
