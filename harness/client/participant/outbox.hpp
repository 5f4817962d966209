#pragma once

// What a client has numbered, and the server has yet to acknowledge.

#include <functional>
#include <string>

#include "harness/protocol/keepsake.hpp"

namespace tandem {

/// Past a stated size, the oldest batch goes.
void keep_telemetry(Keepsake& kept, TelemetryBatch batch);

/// Requests and telemetry, in the order of their numbers, since the server takes an earlier number for a repeat.
void send_again(const Keepsake& kept, const std::function<void(const std::string&)>& send);

void forget_acknowledged(Keepsake& kept, Origin origin);

}  // namespace tandem
