#include "harness/server/edge.hpp"

#include <fmt/format.h>
#include <sys/resource.h>

#include <boost/asio/co_spawn.hpp>
#include <boost/asio/detached.hpp>
#include <boost/asio/ip/host_name.hpp>
#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/redirect_error.hpp>
#include <boost/asio/signal_set.hpp>
#include <boost/asio/thread_pool.hpp>
#include <boost/asio/use_awaitable.hpp>
#include <boost/beast/core.hpp>
#include <boost/beast/http.hpp>
#include <boost/beast/websocket.hpp>
#include <csignal>
#include <deque>
#include <iostream>
#include <optional>
#include <unordered_set>
#include <vector>

#include "harness/protocol/messages.hpp"
#include "harness/server/pace.hpp"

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
using HttpRequest = http::request<http::string_body>;
using ConnectionError = boost::system::system_error;

constexpr auto request_timeout = 30s;
/// Long enough to send the browser client over a poor line.
constexpr auto reply_timeout = 5min;
/// A silent connection is pinged halfway through this. The server keeps the pace, because a hidden tab's timers stall.
constexpr auto idle_timeout = 30s;
/// A client's first message is its hello, which it sends at once.
constexpr auto hello_timeout = 10s;
/// How long a client that is being refused may go on sending, before it reads why.
constexpr auto linger_timeout = 10s;
/// For an outside tool's events. Browsers allow a closing page a quarter of this.
constexpr std::uint64_t max_body_kib = 256;
/// A client that falls further behind is dropped, and catches up when it reconnects.
constexpr std::size_t max_queued_bytes = 4 * max_message_bytes;
/// Browsers send the cookies of every other program on the same host.
constexpr std::uint32_t max_header_bytes = 64 * 1024;

awaitable<void> wait_until(SteadyClock::time_point time) {
  if (time <= SteadyClock::now()) co_return;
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
  void end(std::string_view message) {
    if (!std::exchange(current_, {}).empty()) std::cerr << message << '\n';
  }

 private:
  std::string current_;
};

/// Closing a socket with unread bytes resets the connection, and the client may then lose our last words. This waits
/// for the client to close its side instead.
awaitable<void> linger(tcp::socket socket) {
  beast::tcp_stream stream{std::move(socket)};
  stream.expires_after(linger_timeout);
  beast::error_code error;
  std::ignore = stream.socket().shutdown(tcp::socket::shutdown_send, error);
  std::vector<char> ignored(16'384);
  while (!error) co_await stream.async_read_some(asio::buffer(ignored), asio::redirect_error(use_awaitable, error));
}

/// A socket that Beast leaves open when the WebSocket ends, because Beast's own teardown does not linger.
struct KeptSocket : tcp::socket {
  explicit KeptSocket(tcp::socket socket) : tcp::socket{std::move(socket)} {}

  template <typename Handler>
  friend void async_teardown(beast::role_type, KeptSocket& socket, Handler&& handler) {
    asio::post(socket.get_executor(), beast::bind_front_handler(std::forward<Handler>(handler), beast::error_code{}));
  }
};

class Connection final : public Peer, public std::enable_shared_from_this<Connection> {
 public:
  explicit Connection(tcp::socket socket) : stream_{std::move(socket)} {
    stream_.read_message_max(max_message_bytes);
    stream_.auto_fragment(false);
    stream_.set_option(websocket::stream_base::timeout{request_timeout, idle_timeout, true});
  }

  awaitable<void> accept(const HttpRequest& request) {
    co_await stream_.async_accept(request, use_awaitable);
    hello_deadline_.expires_after(hello_timeout);
    hello_deadline_.async_wait([self = shared_from_this()](beast::error_code cancelled) {
      if (!cancelled) self->drop();
    });
  }

  awaitable<std::string> receive() {
    co_await wait_until(pace_.take_turn(SteadyClock::now()));
    beast::flat_buffer buffer;
    co_await stream_.async_read(buffer, use_awaitable);
    hello_deadline_.cancel();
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

  /// Call once nothing more will be received.
  awaitable<void> end() {
    closing_ = true;
    hello_deadline_.cancel();
    tcp::socket socket = std::move(stream_.next_layer());
    beast::error_code already_closed;
    std::ignore = socket.cancel(already_closed);
    return linger(std::move(socket));
  }

 private:
  void drop() {
    closing_ = true;
    beast::close_socket(stream_.next_layer());
  }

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

  websocket::stream<KeptSocket, false> stream_;
  asio::steady_timer hello_deadline_{stream_.get_executor()};
  Pace pace_;
  std::deque<std::string> queue_;
  std::size_t queued_bytes_ = 0;
  bool writing_ = false;
  bool closing_ = false;
};

Fetch fetch_of(const HttpRequest& request) {
  const std::string_view target = request.target();
  return {.method = request.method_string(),
          .path = target.substr(0, target.find('?')),
          .known_tags = request[http::field::if_none_match],
          .encodings = request[http::field::accept_encoding],
          .host = request[http::field::host],
          .origin = request[http::field::origin],
          .upgrade = websocket::is_upgrade(request)};
}

/// The cause is for the server's own output: it names files.
Reply cannot_save() { return notice(503, "The study cannot be saved at the moment. Please try again shortly."); }

/// Without a request to answer, the reply is the connection's last.
awaitable<void> send_reply(beast::tcp_stream& stream, const HttpRequest* request, Reply reply) {
  http::response<http::span_body<const char>> response;
  if (request != nullptr) response.version(request->version());
  response.result(reply.status);
  response.keep_alive(request != nullptr && request->keep_alive());
  for (const auto& [name, value] : reply.headers) response.set(name, value);
  if (reply.body) response.content_length(reply.body->size());
  const bool only_head = request != nullptr && request->method() == http::verb::head;
  if (reply.body && !only_head) response.body() = {reply.body->data(), reply.body->size()};
  stream.expires_after(reply_timeout);
  co_await http::async_write(stream, response, use_awaitable);
}

awaitable<void> refuse(beast::tcp_stream stream, Reply reply) {
  co_await send_reply(stream, nullptr, for_any_site(std::move(reply)));
  co_await linger(stream.release_socket());
}

class Server {
 public:
  Server(tcp::acceptor& acceptor, int max_connections, Hub& hub, const Site& site)
      : acceptor_{acceptor}, max_connections_{max_connections}, hub_{hub}, site_{site} {}

  awaitable<void> accept_connections() {
    for (Trouble trouble;;) {
      beast::error_code error;
      tcp::socket socket = co_await acceptor_.async_accept(asio::redirect_error(use_awaitable, error));
      if (error) {  // Most likely out of descriptors, which connections that end will free.
        trouble.report(fmt::format("New connections have to wait: {}.", error.message()));
        co_await wait_until(SteadyClock::now() + 100ms);
      } else {
        admit(beast::tcp_stream{std::move(socket)});
      }
    }
  }

  awaitable<void> keep_time(std::function<void()> each_tick) {
    for (;;) {
      co_await wait_until(SteadyClock::now() + 1s);
      hub_.tick();
      if (each_tick) each_tick();
      flush_soon();
    }
  }

  void finish() {
    for (Connection* connection : connections_) hub_.closed(*connection);
    if (const auto failure = hub_.flush()) throw Refusal{*failure};
  }

 private:
  /// Empty if it succeeded, or has not been tried yet.
  using CommitFailure = std::optional<Refusal>;

  void admit(beast::tcp_stream stream) {
    if (admitted_ < max_connections_) {
      ++admitted_;
      asio::co_spawn(acceptor_.get_executor(), serve_http(std::move(stream)),
                     [this](const std::exception_ptr&) { --admitted_; });
      return;
    }
    crowding_.report(fmt::format("Connections past {} are being refused. See --max-connections.", max_connections_));
    Reply full =
        notice(503, fmt::format("The study's server is at its limit of {} connections. Please try again shortly.",
                                max_connections_));
    asio::co_spawn(acceptor_.get_executor(), refuse(std::move(stream), std::move(full)), asio::detached);
  }

  /// Ends with an exception when the client leaves, falls silent or breaks the protocol.
  awaitable<void> serve_http(beast::tcp_stream stream) {
    stream.socket().set_option(tcp::no_delay{true});
    beast::flat_buffer buffer;
    for (Pace pace;;) {
      co_await wait_until(pace.take_turn(SteadyClock::now()));
      http::request_parser<http::string_body> parser;
      parser.header_limit(max_header_bytes);
      parser.body_limit(max_body_kib * 1024);
      stream.expires_after(request_timeout);
      beast::error_code error;
      co_await http::async_read(stream, buffer, parser, asio::redirect_error(use_awaitable, error));
      if (error == http::error::body_limit) {
        Reply too_large = notice(413, fmt::format("The body is larger than the limit of {} KiB.", max_body_kib));
        co_return co_await refuse(std::move(stream), std::move(too_large));
      }
      if (error) co_return;
      const HttpRequest& request = parser.get();
      const Route route = site_.route(fetch_of(request));
      if (std::holds_alternative<OpenSocket>(route)) co_return co_await serve_socket(stream.release_socket(), request);
      Reply reply = co_await answer(route, request);
      co_await send_reply(stream, &request, std::move(reply));
      if (!request.keep_alive()) co_return;
    }
  }

  awaitable<Reply> answer(const Route& route, const HttpRequest& request) {
    if (const auto* download = std::get_if<Download>(&route)) co_return co_await hand_over(*download);
    if (std::holds_alternative<PostEvents>(route)) co_return for_any_site(co_await log_events(request.body()));
    co_return std::get<Reply>(route);
  }

  awaitable<Reply> log_events(std::string_view body) {
    co_await wait_until(tools_pace_.take_turn(SteadyClock::now()));
    if (hub_.stalled()) co_return cannot_save();
    if (const auto refusal = hub_.posted(body)) co_return notice(400, refusal->what());
    Reply stored{.status = 204};
    co_return co_await once_stored(std::move(stored));
  }

  awaitable<Reply> hand_over(Download download) {
    const auto make = [&]() -> awaitable<Reply> { co_return prepare(download, site_.database()); };
    Reply reply = co_await asio::co_spawn(downloads_thread_, make(), use_awaitable);
    if (reply.status != 200) co_return reply;
    if (hub_.stalled()) co_return cannot_save();
    hub_.downloaded(std::string{download.name});
    co_return co_await once_stored(std::move(reply));
  }

  /// Holds a reply back until all that the hub has just heard is on disk.
  awaitable<Reply> once_stored(Reply reply) {
    flush_soon();
    const std::shared_ptr<const CommitFailure> failure = next_commit_;
    co_await asio::post(acceptor_.get_executor(), use_awaitable);  // This queues behind the commit.
    if (*failure) co_return cannot_save();
    co_return reply;
  }

  awaitable<void> serve_socket(tcp::socket socket, const HttpRequest& request) {
    const auto connection = std::make_shared<Connection>(std::move(socket));
    co_await connection->accept(request);
    connections_.insert(connection.get());
    hub_.opened(*connection);
    try {
      for (;;) {
        const std::string text = co_await connection->receive();
        hub_.received(*connection, text);
        flush_soon();
      }
    } catch (const std::exception& error) {
      if (dynamic_cast<const ConnectionError*>(&error) == nullptr) {
        std::cerr << "A connection was closed, because its message could not be handled: " << error.what() << '\n';
      }
    }
    hub_.closed(*connection);
    connections_.erase(connection.get());
    flush_soon();
    co_await connection->end();
  }

  /// Messages that have already arrived are handled first, and share the commit.
  void flush_soon() {
    if (next_commit_) return;
    next_commit_ = std::make_shared<CommitFailure>();
    asio::post(acceptor_.get_executor(), [this] {
      const auto outcome = std::exchange(next_commit_, nullptr);
      CommitFailure& failure = *outcome;
      failure = hub_.flush();
      if (failure) {
        storage_.report(fmt::format("The study is waiting, because it cannot be saved. {}", failure->what()));
      } else {
        storage_.end("The study can be saved again, and carries on.");
      }
    });
  }

  tcp::acceptor& acceptor_;
  int max_connections_;
  Hub& hub_;
  const Site& site_;
  int admitted_ = 0;
  std::unordered_set<Connection*> connections_;
  Pace tools_pace_;  ///< One for all tools, which could otherwise evade it by connecting anew.
  std::shared_ptr<CommitFailure> next_commit_;  ///< Null unless one is queued.
  Trouble storage_;
  Trouble crowding_;
  asio::thread_pool downloads_thread_{1};
};

tcp::acceptor listen_on(asio::io_context& io, const EdgeOptions& address) {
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
  explicit Listener(const EdgeOptions& options)
      : acceptor{listen_on(io, options)}, max_connections{options.max_connections} {}

  asio::io_context io{1};
  asio::signal_set stop_signals{io, SIGINT, SIGTERM};
  tcp::acceptor acceptor;
  int max_connections;
};

Edge::Edge(const EdgeOptions& options) : listener_{std::make_unique<Listener>(options)} {}
Edge::~Edge() = default;

std::string Edge::origin() const {
  const tcp::endpoint local = listener_->acceptor.local_endpoint();
  const asio::ip::address address = local.address();
  if (address.is_unspecified()) return fmt::format("http://{}:{}", asio::ip::host_name(), local.port());
  if (address.is_v6()) return fmt::format("http://[{}]:{}", address.to_string(), local.port());
  return fmt::format("http://{}:{}", address.to_string(), local.port());
}

void Edge::run(Hub& hub, const Site& site, const std::function<void()>& each_tick) {
  allow_many_connections();
  // A closed stderr or a limit on file size then fails one write, and does not end the study.
  std::signal(SIGPIPE, SIG_IGN);
  std::signal(SIGXFSZ, SIG_IGN);
  asio::io_context& io = listener_->io;
  Server server{listener_->acceptor, listener_->max_connections, hub, site};
  asio::co_spawn(io, server.accept_connections(), rethrow);
  asio::co_spawn(io, server.keep_time(each_tick), rethrow);
  listener_->stop_signals.async_wait([&io](beast::error_code, int) { io.stop(); });
  io.run();
  server.finish();
}

}  // namespace tandem
