#include "harness/ui/platform/desktop/socket.hpp"

#include <fmt/format.h>

#include <boost/asio/connect.hpp>
#include <boost/asio/io_context.hpp>
#include <boost/asio/ip/tcp.hpp>
#include <boost/beast/core/buffers_to_string.hpp>
#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/websocket/stream.hpp>
#include <deque>
#include <mutex>
#include <thread>
#include <utility>

namespace tandem::ui {

namespace asio = boost::asio;
namespace websocket = boost::beast::websocket;
using asio::ip::tcp;
using boost::beast::error_code;

Result<SocketAddress> socket_address(std::string_view link) {
  constexpr std::string_view scheme = "http://";
  const std::string_view rest = link.starts_with(scheme) ? link.substr(scheme.size()) : "";
  const std::string_view place = rest.substr(0, rest.find_first_of("?#"));
  const std::string_view authority = place.substr(0, place.find('/'));
  if (authority.empty()) {
    return Refusal{
        fmt::format("\"{}\" is not a link that the desktop window can open. Give the participants' link, such as "
                    "http://127.0.0.1:8080/, or open an https link in a browser.",
                    link)};
  }
  const std::size_t colon = authority.ends_with(']') ? std::string_view::npos : authority.rfind(':');
  std::string_view host = authority.substr(0, colon);
  if (host.starts_with('[')) host = host.substr(1, host.size() - 2);
  const std::string_view path = place.substr(authority.size());
  return SocketAddress{.authority = std::string{authority},
                       .host = std::string{host},
                       .port = std::string{colon == std::string_view::npos ? "80" : authority.substr(colon + 1)},
                       .path = fmt::format("{}/ws", path.substr(0, path.rfind('/')))};
}

class Socket::Connection {
 public:
  Connection(SocketAddress address, std::function<void()> notify)
      : address_{std::move(address)}, notify_{std::move(notify)} {
    stream_.set_option(websocket::stream_base::timeout{
        .handshake_timeout = patience, .idle_timeout = patience, .keep_alive_pings = true});
    stream_.read_message_max(0);  // A room's whole history arrives in one frame.
    resolver_.async_resolve(address_.host, address_.port,
                            [this](error_code error, const auto& endpoints) { error ? close() : connect(endpoints); });
    thread_ = std::thread{[this] { io_.run(); }};
  }
  Connection(const Connection&) = delete;
  Connection& operator=(const Connection&) = delete;
  ~Connection() {
    io_.stop();
    thread_.join();
  }

  void send(std::string frame) {
    asio::post(io_, [this, frame = std::move(frame)]() mutable {
      outbox_.push_back(std::move(frame));
      if (outbox_.size() == 1) write();
    });
  }

  std::vector<Event> take_events() {
    const std::scoped_lock lock{mutex_};
    return std::exchange(events_, {});
  }

 private:
  /// A server that is silent for this long, even when pinged, is taken to be gone.
  static constexpr std::chrono::seconds patience{20};

  /// Erasing a handler's type breaks what would look like recursion between an operation and its handler.
  using Handler = std::function<void(error_code, std::size_t)>;

  void connect(const tcp::resolver::results_type& endpoints) {
    asio::async_connect(stream_.next_layer(), endpoints,
                        [this](error_code error, const auto&) { error ? close() : shake_hands(); });
  }

  void shake_hands() {
    stream_.next_layer().set_option(tcp::no_delay{true});
    stream_.async_handshake(address_.authority, address_.path, [this](error_code error) {
      if (error) {
        close();
        return;
      }
      report({.kind = Event::Kind::opened});
      read();
    });
  }

  void read() {
    stream_.async_read(
        inbox_, Handler{[this](error_code error, std::size_t) {
          if (error) {
            close();
            return;
          }
          report({.kind = Event::Kind::received, .frame = boost::beast::buffers_to_string(inbox_.data())});
          inbox_.clear();
          read();
        }});
  }

  void write() {
    stream_.async_write(asio::buffer(outbox_.front()), Handler{[this](error_code error, std::size_t) {
                          if (error) {
                            close();
                            return;
                          }
                          outbox_.pop_front();
                          if (!outbox_.empty()) write();
                        }});
  }

  void close() {
    io_.stop();
    report({.kind = Event::Kind::closed});
  }

  void report(Event event) {
    const std::scoped_lock lock{mutex_};
    events_.push_back(std::move(event));
    notify_();
  }

  SocketAddress address_;
  std::function<void()> notify_;
  asio::io_context io_;
  tcp::resolver resolver_{io_};
  websocket::stream<tcp::socket, false> stream_{io_};
  boost::beast::flat_buffer inbox_;
  std::deque<std::string> outbox_;  ///< Beast allows one write at a time.
  std::mutex mutex_;                ///< Guards the events.
  std::vector<Event> events_;
  std::thread thread_;
};

Socket::Socket(const SocketAddress& address, std::function<void()> notify)
    : connection_{std::make_unique<Connection>(address, std::move(notify))} {}

Socket::~Socket() = default;

void Socket::send(std::string frame) { connection_->send(std::move(frame)); }

std::vector<Socket::Event> Socket::take_events() { return connection_->take_events(); }

}  // namespace tandem::ui
