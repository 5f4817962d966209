#include "harness/server/edge/web_sockets.hpp"

#include <boost/asio/use_awaitable.hpp>
#include <boost/beast/core.hpp>
#include <boost/beast/websocket.hpp>
#include <list>

#include "harness/protocol/messages.hpp"
#include "harness/server/edge/pace.hpp"
#include "harness/server/edge/waiting.hpp"

namespace tandem::edge {
namespace {

namespace websocket = beast::websocket;

/// A silent connection is pinged halfway through this. The server keeps the pace, because a hidden tab's timers stall.
constexpr std::chrono::seconds idle_timeout{30};
/// A client's first message is its hello, which it sends at once.
constexpr std::chrono::seconds hello_timeout{10};
/// A client that falls further behind is dropped, and catches up when it reconnects.
constexpr std::size_t max_queued_bytes = 4 * max_message_bytes;

/// Names its executor, because one that is erased costs every read and write an allocation or two.
using BoundSocket = asio::basic_stream_socket<asio::ip::tcp, asio::io_context::executor_type>;

BoundSocket bound(Socket socket) {
  const auto executor = *socket.get_executor().target<asio::io_context::executor_type>();
  const auto protocol = socket.local_endpoint().protocol();
  return {executor, protocol, socket.release()};
}

/// A socket that Beast leaves open when the WebSocket ends, because Beast's own teardown does not linger.
struct KeptSocket : BoundSocket {
  explicit KeptSocket(Socket socket) : BoundSocket{bound(std::move(socket))} {}

  template <typename Handler>
  friend void async_teardown(beast::role_type, KeptSocket& socket, Handler&& handler) {
    asio::post(socket.get_executor(), beast::bind_front_handler(std::forward<Handler>(handler), beast::error_code{}));
  }
};

class WebSocket final : public Peer, public std::enable_shared_from_this<WebSocket> {
 public:
  WebSocket(Socket socket, std::size_t most_message_bytes) : stream_{std::move(socket)} {
    stream_.read_message_max(most_message_bytes);
    stream_.auto_fragment(false);
    stream_.set_option(websocket::stream_base::timeout{request_timeout, idle_timeout, true});
  }

  Awaitable<> accept(HttpRequest request) {
    co_await stream_.async_accept(request, asio::use_awaitable);
    hello_deadline_.expires_after(hello_timeout);
    hello_deadline_.async_wait([self = shared_from_this()](beast::error_code cancelled) {
      if (!cancelled) self->drop();
    });
  }

  /// Hands over each message. Ends with an exception when the client leaves, falls silent or breaks the protocol.
  Awaitable<> receive_all(std::function<void(std::string_view)> take, Pace pace) {
    for (;;) {
      const SteadyClock::time_point now = SteadyClock::now();
      if (const auto turn = pace.take_turn(now); turn > now) co_await wait_until(turn);
      beast::flat_buffer buffer;
      co_await stream_.async_read(buffer, asio::use_awaitable);
      hello_deadline_.cancel();
      take({static_cast<const char*>(buffer.data().data()), buffer.size()});
    }
  }

  void send(std::string frame) override {
    if (queued_bytes_ > max_queued_bytes + excused_bytes_) drop();
    if (closing_) return;
    queued_bytes_ += frame.size();
    queue_.push_back(std::move(frame));
    if (queue_.size() == 1) write_next();
  }

  void send_pieces(std::vector<std::string> pieces) override {
    // Only one long frame is excused at a time, so that a client that reads nothing cannot fill the memory.
    if (excused_bytes_ == 0) {
      for (const std::string& piece : pieces) excused_bytes_ += piece.size();
    }
    Peer::send_pieces(std::move(pieces));
  }

  void close() override {
    if (!std::exchange(closing_, true) && queue_.empty()) write_next();
  }

  /// Call once nothing more will be received.
  Awaitable<> end() {
    closing_ = true;
    hello_deadline_.cancel();
    Socket socket{static_cast<BoundSocket&&>(stream_.next_layer())};
    beast::error_code already_closed;
    std::ignore = socket.cancel(already_closed);
    return linger(std::move(socket));
  }

  void drop() {
    closing_ = true;
    beast::close_socket(stream_.next_layer());
  }

 private:
  void write_next() {
    if (!queue_.empty()) {
      stream_.async_write(asio::buffer(queue_.front()),
                          beast::bind_front_handler(&WebSocket::wrote, shared_from_this()));
    } else if (closing_) {
      stream_.async_close(websocket::close_code::normal, [self = shared_from_this()](beast::error_code error) {
        if (error) self->drop();
      });
    }
  }

  void wrote(beast::error_code error, std::size_t bytes) {
    if (error) {
      drop();
      return;
    }
    queued_bytes_ -= bytes;
    excused_bytes_ -= std::min(excused_bytes_, bytes);
    queue_.pop_front();
    write_next();
  }

  websocket::stream<KeptSocket, false> stream_;
  asio::steady_timer hello_deadline_{stream_.get_executor()};
  std::list<std::string> queue_;  ///< The first is being written.
  std::size_t queued_bytes_ = 0;
  std::size_t excused_bytes_ = 0;
  bool closing_ = false;
};

}  // namespace

Awaitable<> WebSockets::serve(Socket socket, HttpRequest request) {
  const auto peer = std::make_shared<WebSocket>(std::move(socket), service_.most_message_bytes());
  co_await peer->accept(std::move(request));
  open_.insert(peer.get());
  service_.opened(*peer);
  const Idlers::Dismissal dismiss = [&] {
    if (service_.knows(*peer)) return false;
    peer->drop();
    return true;
  };
  const Idlers::Entry idle{idlers_, dismiss};
  const std::function<void(std::string_view)> take = [&](std::string_view text) {
    service_.received(*peer, text);
    commits_.soon();
  };
  try {
    co_await peer->receive_all(take, Pace{max_rate_});
  } catch (const std::exception& error) {
    if (dynamic_cast<const boost::system::system_error*>(&error) == nullptr) {
      std::cerr << "A connection was closed, because its message could not be handled: " << error.what() << '\n';
    }
  }
  service_.closed(*peer);
  open_.erase(peer.get());
  commits_.soon();
  co_await peer->end();
}

void WebSockets::abandon_all() {
  for (Peer* peer : open_) service_.closed(*peer);
}

}  // namespace tandem::edge
