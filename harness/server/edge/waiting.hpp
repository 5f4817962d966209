#pragma once

#include <chrono>

#include "harness/server/edge/beast_fwd.hpp"

namespace tandem::edge {

using SteadyClock = std::chrono::steady_clock;

/// For an HTTP request to arrive, and for a WebSocket to open or close.
constexpr std::chrono::seconds request_timeout{30};

Awaitable<> wait_until(SteadyClock::time_point time);

/// Closing a socket with unread bytes resets the connection, and the client may then lose our last words. This waits
/// for the client to close its side instead.
Awaitable<> linger(Socket socket);

}  // namespace tandem::edge
