#pragma once

#include <functional>
#include <set>
#include <span>
#include <string>

#include "harness/study/events/events.hpp"

namespace tandem::results {

/// The sorts of thing that people type.
enum class Typed : std::uint8_t {
  variable,  ///< A variable's name. What replaces it must be a valid one.
  name,      ///< Of a tree, a stub or a setting. Likewise.
  value,     ///< Any other text in a tree.
  prose      ///< Messages, answers, notes, labels, and sentences of Tandem's that may quote any of these.
};

/// Is shown each typed text, and may change it. Texts in trees that differ must still differ afterwards, or the
/// trees' histories would not.
using Censor = std::function<void(std::string& text, Typed sort)>;

/// Each event declares which of its fields hold typed text. Empty texts are not shown, nor what was chosen from a list
/// of the editor's.
void censor_fact(Fact& fact, const Censor& censor);
void censor_writes(std::span<Write> writes, const Censor& censor);

/// Resets the fields that are declared `personal`.
void clear_personal_fields(Fact& fact);

/// The texts and names in trees that are the study's or the editor's own, and so tell nothing of who chose them.
std::set<std::string> public_words(const Study& study);

}  // namespace tandem::results
