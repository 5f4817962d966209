#pragma once

#include "harness/client/forms/composition.hpp"

namespace tandem::form {

/// A page of a questionnaire or of a quiz. `typing_in` is the field that was last typed in, where a number may be only
/// half typed.
void compose_questions(const Composing& to, const screen::Questions& questions, std::string_view typing_in);

}  // namespace tandem::form
