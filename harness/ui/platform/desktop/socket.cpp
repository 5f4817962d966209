#include "harness/ui/platform/desktop/socket.hpp"

#include <fmt/format.h>

#include <boost/asio/co_spawn.hpp>
#include <boost/asio/io_context.hpp>
#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/redirect_error.hpp>
#include <boost/asio/ssl.hpp>
#include <boost/asio/use_awaitable.hpp>
#include <boost/beast/core/buffers_to_string.hpp>
#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/core/tcp_stream.hpp>
#include <boost/beast/websocket/ssl.hpp>
#include <boost/beast/websocket/stream.hpp>
#include <boost/url/parse.hpp>
#include <deque>
#include <mutex>
#include <thread>
#include <utility>

namespace tandem::ui {

namespace asio = boost::asio;
namespace beast = boost::beast;
namespace websocket = beast::websocket;
using asio::awaitable;
using asio::use_awaitable;
using asio::ip::tcp;

Result<SocketAddress> socket_address(std::string_view link) {
  using boost::urls::scheme;
  const auto url = boost::urls::parse_uri(link);
  if (!url || url->host().empty() || (url->scheme_id() != scheme::http && url->scheme_id() != scheme::https)) {
    return Refusal{
        fmt::format("\"{}\" is not a link. Give the whole of the participants' link or the console's, such as "
                    "http://127.0.0.1:8080/.",
                    link)};
  }
  SocketAddress address{.secure = url->scheme_id() == scheme::https,
                        .authority = std::string{url->encoded_host_and_port()},
                        .host = url->host_address(),
                        .port = std::string{url->port()}};
  if (address.port.empty()) address.port = address.secure ? "443" : "80";
  for (const auto& parameter : url->params()) address.query.emplace(parameter.key, parameter.value);

  std::vector<std::string> folders;
  for (const auto segment : url->encoded_segments()) {
    if (!segment.empty() && segment != "index.html") folders.emplace_back(segment);
  }
  if (folders.size() >= 2 && folders[folders.size() - 2] == "console") folders.pop_back();  // The secret.
  folders.emplace_back("ws");
  address.path = fmt::format("/{}", fmt::join(folders, "/"));
  return address;
}

class Socket::Connection {
 public:
  Connection(SocketAddress address, std::function<void()> notify)
      : address_{std::move(address)}, notify_{std::move(notify)} {
    asio::co_spawn(io_, connect(), [this](const std::exception_ptr&) { close(); });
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
      outbox_filled_.cancel();
    });
  }

  std::vector<Event> take_events() {
    const std::scoped_lock lock{mutex_};
    return std::exchange(events_, {});
  }

 private:
  using SecureStream = asio::ssl::stream<beast::tcp_stream>;

  /// A server that is silent for this long, even when pinged, is taken to be gone.
  static constexpr std::chrono::seconds patience{20};

  awaitable<void> connect() {
    tcp::resolver resolver{io_};
    const auto endpoints = co_await resolver.async_resolve(address_.host, address_.port, use_awaitable);
    beast::tcp_stream plain{io_};
    plain.expires_after(patience);
    co_await plain.async_connect(endpoints, use_awaitable);
    plain.socket().set_option(tcp::no_delay{true});
    if (!address_.secure) co_return co_await converse(std::move(plain));

    asio::ssl::context tls{asio::ssl::context::tls_client};
    tls.set_default_verify_paths();  // The system's authorities, or those of SSL_CERT_FILE.
    tls.set_verify_mode(asio::ssl::verify_peer);
    SecureStream secure{std::move(plain), tls};
    co_await verify_server(secure);
    co_await converse(std::move(secure));
  }

  awaitable<void> verify_server(SecureStream& stream) {
    SSL* session = stream.native_handle();
    if (SSL_set1_host(session, address_.host.c_str()) != 1) throw std::bad_alloc{};
    SSL_set_tlsext_host_name(session, address_.host.c_str());
    beast::error_code error;
    co_await stream.async_handshake(asio::ssl::stream_base::client, asio::redirect_error(use_awaitable, error));
    if (const long verdict = SSL_get_verify_result(session); verdict != X509_V_OK) {
      fault_ = fmt::format(
          "The certificate of {} cannot be trusted: {}. Check the link and this computer's date. If the server has an "
          "authority of its own, set SSL_CERT_FILE to that authority's certificate.",
          address_.host, X509_verify_cert_error_string(verdict));
    } else if (error) {
      fault_ = fmt::format("{} did not agree to HTTPS: {}. Check whether the link should start with http://.",
                           address_.authority, error.message());
    }
    if (error) throw beast::system_error{error};
  }

  template <typename Transport>
  awaitable<void> converse(Transport transport) {
    beast::get_lowest_layer(transport).expires_never();
    const auto stream = std::make_shared<websocket::stream<Transport, false>>(std::move(transport));
    stream->set_option(websocket::stream_base::timeout{
        .handshake_timeout = patience, .idle_timeout = patience, .keep_alive_pings = true});
    stream->read_message_max(0);  // The console is sent a watched room whole.
    websocket::response_type response;
    beast::error_code error;
    co_await stream->async_handshake(response, address_.authority, address_.path,
                                     asio::redirect_error(use_awaitable, error));
    if (error == websocket::error::upgrade_declined && response.result_int() < 500) {
      fault_ = fmt::format("{} has no study at this link (HTTP {}). Check that you copied all of it, from http on.",
                           address_.authority, response.result_int());
    }
    if (error) co_return;

    report(Event::Kind::opened, {});
    asio::co_spawn(io_, write_outbox(stream), [this](const std::exception_ptr&) { close(); });
    for (beast::flat_buffer inbox;; inbox.clear()) {
      co_await stream->async_read(inbox, use_awaitable);
      report(Event::Kind::received, beast::buffers_to_string(inbox.data()));
    }
  }

  template <typename Stream>
  awaitable<void> write_outbox(std::shared_ptr<Stream> stream) {
    for (beast::error_code woken;;) {
      for (; !outbox_.empty(); outbox_.pop_front()) {
        co_await stream->async_write(asio::buffer(outbox_.front()), use_awaitable);
      }
      co_await outbox_filled_.async_wait(asio::redirect_error(use_awaitable, woken));
    }
  }

  void close() {
    if (io_.stopped()) return;
    io_.stop();
    report(Event::Kind::closed, {});
  }

  void report(Event::Kind kind, std::string frame) {
    const std::scoped_lock lock{mutex_};
    events_.push_back({.kind = kind, .frame = std::move(frame), .fault = fault_});
    notify_();
  }

  SocketAddress address_;
  std::function<void()> notify_;
  asio::io_context io_;
  std::deque<std::string> outbox_;                                                ///< Beast allows one write at a time.
  asio::steady_timer outbox_filled_{io_, asio::steady_timer::time_point::max()};  ///< Signals by being cancelled.
  std::string fault_;
  std::mutex mutex_;  ///< Guards the events.
  std::vector<Event> events_;
  std::thread thread_;
};

Socket::Socket(const SocketAddress& address, std::function<void()> notify)
    : connection_{std::make_unique<Connection>(address, std::move(notify))} {}

Socket::~Socket() = default;

void Socket::send(std::string frame) { connection_->send(std::move(frame)); }

std::vector<Socket::Event> Socket::take_events() { return connection_->take_events(); }

}  // namespace tandem::ui
