#pragma once

#include "harness/client/forms/composition.hpp"

namespace tandem::form {

void compose_chat(const Composing& to, const Editor& editor);

}  // namespace tandem::form
