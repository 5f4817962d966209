#pragma once

// What the log is told of each intent. An intent that has no entry here does not compile.

#include "harness/client/participant/client.hpp"

namespace tandem {

/// Call with every intent, before it is carried out.
void log_intent(Recorder& recorder, const Intent& intent, ClientTime at);

/// Call after anything may have changed the model.
void log_states(Recorder& recorder, const Model& model, ClientTime at);

}  // namespace tandem
