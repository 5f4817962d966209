#pragma once

#include "harness/client/forms/composition.hpp"

namespace tandem::form {

/// Contact the researcher, the consent form and Withdraw, each where it applies.
void compose_rights(const Composing& to);
/// What a researcher has in a preview.
void compose_preview_tools(const Composing& to);

}  // namespace tandem::form
