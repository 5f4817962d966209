#include "harness/server/edge/waiting.hpp"

#include <boost/asio/redirect_error.hpp>
#include <boost/asio/use_awaitable.hpp>
#include <boost/beast/core.hpp>
#include <vector>

namespace tandem::edge {
namespace {

/// How long a client that is being refused may go on sending, before it reads why.
constexpr std::chrono::seconds linger_timeout{10};

}  // namespace

Awaitable<> wait_until(SteadyClock::time_point time) {
  if (time <= SteadyClock::now()) co_return;
  asio::steady_timer timer{co_await asio::this_coro::executor, time};
  co_await timer.async_wait(asio::use_awaitable);
}

Awaitable<> linger(Socket socket) {
  beast::tcp_stream stream{std::move(socket)};
  stream.expires_after(linger_timeout);
  beast::error_code error;
  std::ignore = stream.socket().shutdown(Socket::shutdown_send, error);
  std::vector<char> ignored(16'384);
  while (!error) {
    co_await stream.async_read_some(asio::buffer(ignored), asio::redirect_error(asio::use_awaitable, error));
  }
}

}  // namespace tandem::edge
