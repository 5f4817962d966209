#include "harness/server/edge.hpp"

#include <fmt/format.h>
#include <sys/resource.h>

#include <boost/asio/co_spawn.hpp>
#include <boost/asio/detached.hpp>
#include <boost/asio/ip/host_name.hpp>
#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/redirect_error.hpp>
#include <boost/asio/signal_set.hpp>
#include <boost/asio/use_awaitable.hpp>
#include <boost/beast/core.hpp>
#include <boost/beast/http.hpp>
#include <boost/beast/websocket.hpp>
#include <csignal>
#include <deque>
#include <iostream>
#include <unordered_set>

#include "harness/protocol/messages.hpp"

namespace tandem {
namespace {

namespace asio = boost::asio;
namespace beast = boost::beast;
namespace http = beast::http;
namespace websocket = beast::websocket;
using namespace std::chrono_literals;
using asio::awaitable;
using asio::use_awaitable;
using asio::ip::tcp;
using SteadyClock = std::chrono::steady_clock;
using HttpRequest = http::request<http::empty_body>;
using ConnectionError = boost::system::system_error;

constexpr auto request_timeout = 30s;
/// Long enough to send the browser client over a poor line.
constexpr auto reply_timeout = 5min;
/// A silent connection is pinged halfway through this. The server keeps the pace, because a hidden tab's timers stall.
constexpr auto idle_timeout = 30s;
/// 200 messages a second, of which a second's worth may come at once.
constexpr auto message_interval = 5ms;
constexpr auto message_burst = 1s;
/// A client that falls further behind is dropped, and catches up when it reconnects.
constexpr std::size_t max_queued_bytes = 4 * max_message_bytes;
/// Browsers send the cookies of every other program on the same host.
constexpr std::uint32_t max_header_bytes = 64 * 1024;

awaitable<void> wait_until(SteadyClock::time_point time) {
  asio::steady_timer timer{co_await asio::this_coro::executor, time};
  co_await timer.async_wait(use_awaitable);
}

void rethrow(const std::exception_ptr& error) {
  if (error) std::rethrow_exception(error);
}

/// Reports a trouble that lasts when it begins, and not at each attempt.
class Trouble {
 public:
  void report(const std::string& message) {
    if (std::exchange(current_, message) != message) std::cerr << message << '\n';
  }
  void clear() { current_.clear(); }

 private:
  std::string current_;
};

class Connection final : public Peer, public std::enable_shared_from_this<Connection> {
 public:
  explicit Connection(tcp::socket socket) : stream_{std::move(socket)} {
    stream_.read_message_max(max_message_bytes);
    stream_.auto_fragment(false);
    stream_.set_option(websocket::stream_base::timeout{request_timeout, idle_timeout, true});
  }

  awaitable<void> accept(const HttpRequest& request) { return stream_.async_accept(request, use_awaitable); }

  awaitable<std::string> receive() {
    const auto now = SteadyClock::now();
    next_turn_ = std::max(next_turn_, now - message_burst) + message_interval;
    if (next_turn_ > now) co_await wait_until(next_turn_);
    beast::flat_buffer buffer;
    co_await stream_.async_read(buffer, use_awaitable);
    co_return beast::buffers_to_string(buffer.data());
  }

  void send(std::string frame) override {
    if (queued_bytes_ > max_queued_bytes) drop();
    if (closing_) return;
    queued_bytes_ += frame.size();
    queue_.push_back(std::move(frame));
    start_writing();
  }

  void close() override {
    if (!std::exchange(closing_, true)) start_writing();
  }

  void drop() {
    closing_ = true;
    beast::close_socket(stream_.next_layer());
  }

 private:
  void start_writing() {
    if (std::exchange(writing_, true)) return;
    asio::co_spawn(stream_.get_executor(), write_queue(), [self = shared_from_this()](const std::exception_ptr& error) {
      if (error) self->drop();
    });
  }

  awaitable<void> write_queue() {
    for (; !queue_.empty(); queue_.pop_front()) {
      co_await stream_.async_write(asio::buffer(queue_.front()), use_awaitable);
      queued_bytes_ -= queue_.front().size();
    }
    if (closing_) co_await stream_.async_close(websocket::close_code::normal, use_awaitable);
    writing_ = false;
  }

  websocket::stream<tcp::socket, false> stream_;
  SteadyClock::time_point next_turn_;
  std::deque<std::string> queue_;
  std::size_t queued_bytes_ = 0;
  bool writing_ = false;
  bool closing_ = false;
};

/// Stops a page from another site from connecting in a visitor's name. Only browsers send an Origin.
bool from_our_own_page(const HttpRequest& request) {
  const std::string_view origin = request[http::field::origin];
  const std::size_t scheme_end = origin.find("://");
  return origin.empty() || (scheme_end != std::string_view::npos &&
                            beast::iequals(origin.substr(scheme_end + 3), request[http::field::host]));
}

std::string_view path_of(const HttpRequest& request) {
  const std::string_view target = request.target();
  return target.substr(0, target.find('?'));
}

awaitable<void> send_reply(beast::tcp_stream& stream, const HttpRequest& request, const Reply& reply) {
  http::response<http::span_body<const char>> response;
  response.version(request.version());
  response.result(reply.status);
  response.keep_alive(request.keep_alive());
  for (const auto& [name, value] : reply.headers) response.set(name, value);
  if (reply.body) response.content_length(reply.body->size());
  if (reply.body && request.method() != http::verb::head) response.body() = {reply.body->data(), reply.body->size()};
  stream.expires_after(reply_timeout);
  co_await http::async_write(stream, response, use_awaitable);
}

class Server {
 public:
  Server(tcp::acceptor& acceptor, Hub& hub, const Site& site) : acceptor_{acceptor}, hub_{hub}, site_{site} {}

  awaitable<void> accept_connections() {
    for (Trouble trouble;;) {
      beast::error_code error;
      tcp::socket socket = co_await acceptor_.async_accept(asio::redirect_error(use_awaitable, error));
      if (error) {  // Most likely out of descriptors, which connections that end will free.
        trouble.report(fmt::format("New connections have to wait: {}.", error.message()));
        co_await wait_until(SteadyClock::now() + 100ms);
      } else {
        asio::co_spawn(acceptor_.get_executor(), serve_http(std::move(socket)), asio::detached);
      }
    }
  }

  awaitable<void> keep_time() {
    for (;;) {
      co_await wait_until(SteadyClock::now() + 1s);
      hub_.tick();
      flush_soon();
    }
  }

  void finish() {
    for (Connection* connection : connections_) hub_.closed(*connection);
    if (const auto failure = hub_.flush()) throw Refusal{*failure};
  }

 private:
  /// Ends with an exception when the client leaves, falls silent or breaks the protocol.
  awaitable<void> serve_http(tcp::socket socket) {
    socket.set_option(tcp::no_delay{true});
    beast::tcp_stream stream{std::move(socket)};
    beast::flat_buffer buffer;
    for (;;) {
      http::request_parser<http::empty_body> parser;
      parser.header_limit(max_header_bytes);
      stream.expires_after(request_timeout);
      co_await http::async_read(stream, buffer, parser, use_awaitable);
      const HttpRequest& request = parser.get();
      if (path_of(request) == "/ws" && websocket::is_upgrade(request) && from_our_own_page(request)) {
        const auto connection = std::make_shared<Connection>(stream.release_socket());
        co_await connection->accept(request);
        co_return co_await serve_messages(*connection);
      }
      const Reply reply = reply_to(request);
      co_await send_reply(stream, request, reply);
      if (!request.keep_alive()) co_return;
    }
  }

  Reply reply_to(const HttpRequest& request) const {
    if (path_of(request) == "/ws") {
      return notice(403,
                    "This address takes only WebSockets from the study's own page. A proxy in front of Tandem "
                    "must pass on the Upgrade and Host headers.");
    }
    return site_.reply_to({.method = request.method_string(),
                           .path = path_of(request),
                           .known_tags = request[http::field::if_none_match],
                           .encodings = request[http::field::accept_encoding]});
  }

  awaitable<void> serve_messages(Connection& connection) {
    connections_.insert(&connection);
    hub_.opened(connection);
    try {
      for (;;) {
        const std::string text = co_await connection.receive();
        hub_.received(connection, text);
        flush_soon();
      }
    } catch (const ConnectionError&) {
      connection.drop();
    } catch (const std::exception& error) {
      std::cerr << "A connection was closed, because its message could not be handled: " << error.what() << '\n';
      connection.drop();
    }
    hub_.closed(connection);
    connections_.erase(&connection);
    flush_soon();
  }

  /// Messages that have already arrived are handled first, and share the commit.
  void flush_soon() {
    if (std::exchange(flush_due_, true)) return;
    asio::post(acceptor_.get_executor(), [this] {
      flush_due_ = false;
      if (const auto failure = hub_.flush()) {
        storage_.report(fmt::format("The study is waiting, because it cannot be saved. {}", failure->what()));
      } else {
        storage_.clear();
      }
    });
  }

  tcp::acceptor& acceptor_;
  Hub& hub_;
  const Site& site_;
  std::unordered_set<Connection*> connections_;
  bool flush_due_ = false;
  Trouble storage_;
};

tcp::acceptor listen_on(asio::io_context& io, const Address& address) {
  try {
    return {io,
            tcp::resolver{io}.resolve(address.host, std::to_string(address.port), tcp::resolver::passive)->endpoint()};
  } catch (const ConnectionError& error) {
    const bool port_at_fault =
        error.code() == asio::error::address_in_use || error.code() == asio::error::access_denied;
    throw Refusal{fmt::format("Cannot listen on port {} of {}: {}. {}", address.port, address.host,
                              error.code().message(),
                              port_at_fault ? "Choose another with --port; --port 0 picks a free one."
                                            : "Give --host an address of this computer, or 0.0.0.0 for all of them.")};
  }
}

/// The usual allowance of 1,024 descriptors would cap the number of participants.
void allow_many_connections() {
  rlimit limit{};
  getrlimit(RLIMIT_NOFILE, &limit);
  limit.rlim_cur = limit.rlim_max;
  setrlimit(RLIMIT_NOFILE, &limit);
}

}  // namespace

struct Edge::Listener {
  explicit Listener(const Address& address) : acceptor{listen_on(io, address)} {}

  asio::io_context io{1};
  asio::signal_set stop_signals{io, SIGINT, SIGTERM};
  tcp::acceptor acceptor;
};

Edge::Edge(const Address& address) : listener_{std::make_unique<Listener>(address)} {}
Edge::~Edge() = default;

std::string Edge::origin() const {
  const tcp::endpoint local = listener_->acceptor.local_endpoint();
  const asio::ip::address address = local.address();
  if (address.is_unspecified()) return fmt::format("http://{}:{}", asio::ip::host_name(), local.port());
  if (address.is_v6()) return fmt::format("http://[{}]:{}", address.to_string(), local.port());
  return fmt::format("http://{}:{}", address.to_string(), local.port());
}

void Edge::run(Hub& hub, const Site& site) {
  allow_many_connections();
  // A closed stderr or a limit on file size then fails one write, and does not end the study.
  std::signal(SIGPIPE, SIG_IGN);
  std::signal(SIGXFSZ, SIG_IGN);
  asio::io_context& io = listener_->io;
  Server server{listener_->acceptor, hub, site};
  asio::co_spawn(io, server.accept_connections(), rethrow);
  asio::co_spawn(io, server.keep_time(), rethrow);
  listener_->stop_signals.async_wait([&io](beast::error_code, int) { io.stop(); });
  io.run();
  server.finish();
}

}  // namespace tandem
