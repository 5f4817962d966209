#pragma once

#include <cstdint>
#include <map>
#include <vector>

#include "tasks/craft.hpp"

namespace tandem::prose {

/// Each author's own characters, deleted ones included, cut into sentences or lines of code. Others' characters play no
/// part, so a sentence stays the same when those are blotted out.
std::vector<Sentence> sentences_by_author(const Document& document, const std::map<std::int64_t, Changes>& edits);

/// Whether the write had any of the sentence's characters.
bool blot_out_sentence(Write& write, const Sentence& sentence);

}  // namespace tandem::prose
