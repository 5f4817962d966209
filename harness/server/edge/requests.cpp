#include "harness/server/edge/requests.hpp"

#include <fmt/format.h>

#include <boost/asio/co_spawn.hpp>
#include <boost/asio/redirect_error.hpp>
#include <boost/asio/thread_pool.hpp>
#include <boost/asio/use_awaitable.hpp>
#include <boost/beast/core.hpp>
#include <boost/beast/http.hpp>
#include <boost/beast/websocket/rfc6455.hpp>

#include "harness/server/edge/waiting.hpp"

namespace tandem::edge {
namespace {

/// Long enough to send the browser client over a poor line.
constexpr std::chrono::minutes reply_timeout{5};
/// For an outside tool's events. Browsers allow a closing page a quarter of this.
constexpr std::uint64_t max_body_kib = 256;
/// Browsers send the cookies of every other program on the same host.
constexpr std::uint32_t max_header_bytes = 64 * 1024;

Fetch fetch_of(const HttpRequest& request) {
  const std::string_view target = request.target();
  return {.method = request.method_string(),
          .path = target.substr(0, target.find('?')),
          .known_tags = request[http::field::if_none_match],
          .encodings = request[http::field::accept_encoding],
          .host = request[http::field::host],
          .origin = request[http::field::origin],
          .upgrade = beast::websocket::is_upgrade(request),
          .query = target.substr(std::min(target.find('?'), target.size())),
          .range = request[http::field::range]};
}

/// The cause is for the server's own output: it names files.
Reply cannot_save() { return notice(503, "The study cannot be saved at the moment. Please try again shortly."); }

/// Without a request to answer, the reply is the connection's last.
Awaitable<> send_reply(beast::tcp_stream& stream, const HttpRequest* request, Reply reply) {
  http::response<http::span_body<const char>> response;
  if (request != nullptr) response.version(request->version());
  response.result(reply.status);
  response.keep_alive(request != nullptr && request->keep_alive());
  for (const auto& [name, value] : reply.headers) response.set(name, value);
  if (reply.body) response.content_length(reply.sent().size());
  const bool only_head = request != nullptr && request->method() == http::verb::head;
  if (reply.body && !only_head) response.body() = {reply.sent().data(), reply.sent().size()};
  stream.expires_after(reply_timeout);
  co_await http::async_write(stream, response, asio::use_awaitable);
}

}  // namespace

Requests::Requests(const Routes& routes, Service& service, Commits& commits, Idlers& idlers)
    : routes_{routes},
      service_{service},
      commits_{commits},
      idlers_{idlers},
      downloads_thread_{std::make_unique<asio::thread_pool>(1)} {}

Requests::~Requests() = default;

Awaitable<std::optional<HttpRequest>> Requests::serve(Socket& socket) {
  beast::tcp_stream stream{std::move(socket)};
  beast::flat_buffer buffer;
  const Idlers::Dismissal dismiss = [&] {
    stream.close();
    return true;
  };
  for (Pace pace;;) {
    co_await wait_until(pace.take_turn(SteadyClock::now()));
    http::request_parser<http::string_body> parser;
    parser.header_limit(max_header_bytes);
    parser.body_limit(max_body_kib * 1024);
    stream.expires_after(request_timeout);
    beast::error_code error;
    {
      const Idlers::Entry idle{idlers_, dismiss};
      co_await http::async_read(stream, buffer, parser, asio::redirect_error(asio::use_awaitable, error));
    }
    if (error == http::error::body_limit) {
      Reply too_large = notice(413, fmt::format("The body is larger than the limit of {} KiB.", max_body_kib));
      co_await refuse(stream.release_socket(), std::move(too_large));
    }
    if (error) co_return std::nullopt;
    const HttpRequest& request = parser.get();
    const Route route = routes_.route(fetch_of(request));
    if (std::holds_alternative<OpenSocket>(route)) {
      socket = stream.release_socket();
      co_return parser.release();
    }
    Reply reply = co_await answer(route, request);
    co_await send_reply(stream, &request, std::move(reply));
    if (!request.keep_alive()) co_return std::nullopt;
  }
}

Awaitable<> Requests::refuse(Socket socket, Reply reply) {
  beast::tcp_stream stream{std::move(socket)};
  co_await send_reply(stream, nullptr, for_any_site(std::move(reply)));
  co_await linger(stream.release_socket());
}

Awaitable<Reply> Requests::answer(const Route& route, const HttpRequest& request) {
  if (const auto* download = std::get_if<Download>(&route)) co_return co_await hand_over(*download);
  if (std::holds_alternative<PostEvents>(route)) co_return for_any_site(co_await log_events(request.body()));
  co_return std::get<Reply>(route);
}

Awaitable<Reply> Requests::log_events(std::string_view body) {
  co_await wait_until(tools_pace_.take_turn(SteadyClock::now()));
  if (service_.stalled()) co_return cannot_save();
  if (const auto refusal = service_.posted(body)) co_return notice(400, refusal->what());
  if (!commits_.now()) co_return cannot_save();
  Reply stored{.status = 204};
  co_return stored;
}

Awaitable<Reply> Requests::hand_over(Download download) {
  const auto make = [&]() -> Awaitable<Reply> { co_return prepare(download, routes_.database); };
  ++downloads_in_hand_;
  Reply reply = co_await asio::co_spawn(*downloads_thread_, make(), asio::use_awaitable);
  --downloads_in_hand_;
  if (reply.status != 200) co_return reply;
  if (service_.stalled()) co_return cannot_save();
  service_.downloaded(std::string{download.name});
  if (!commits_.now()) co_return cannot_save();
  co_return reply;
}

}  // namespace tandem::edge
