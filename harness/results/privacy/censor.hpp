#pragma once

#include <set>
#include <string>

#include "harness/study/events/events.hpp"
#include "tasks/document/typed_text.hpp"

namespace tandem::results {

/// Each event declares which of its fields hold typed text. Empty texts are not shown, nor what was chosen from a list
/// of the editor's.
void censor_fact(Fact& fact, const Censor& censor);

/// Resets the fields that are declared `personal`.
void clear_personal_fields(Fact& fact);

/// The texts and names in documents that are the study's or the editor's own, and so tell nothing of who chose them.
std::set<std::string> public_words(const Study& study);

}  // namespace tandem::results
