#pragma once

#include <cstdint>
#include <functional>
#include <span>
#include <string>

#include "tasks/document/document.hpp"

namespace tandem {

/// The sorts of thing that people type.
enum class Typed : std::uint8_t {
  variable,  ///< A variable's name. What replaces it must be a valid one.
  name,      ///< Of any other entity, or of a setting. Likewise.
  value,     ///< Any other text in a document.
  prose      ///< Messages, answers, notes, labels, and sentences of Tandem's that may quote any of these.
};

/// Is shown each typed text, and may change it. Texts in documents that differ must still differ afterwards, or the
/// documents' histories would not.
using Censor = std::function<void(std::string& text, Typed sort)>;

/// Each shows the censor what a person typed. That is not an empty text, nor what was chosen from a list.
void censor_text(std::string& text, Typed sort, const Censor& censor);
void censor_id(EntityId& id, const Censor& censor);
void censor_attributes(Attributes& attributes, const Censor& censor);
void censor_writes(std::span<Write> writes, const Censor& censor);

}  // namespace tandem
