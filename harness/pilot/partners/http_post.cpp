#include "harness/pilot/partners/http_post.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <boost/asio/co_spawn.hpp>
#include <boost/asio/connect.hpp>
#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/ssl.hpp>
#include <boost/asio/use_awaitable.hpp>
#include <boost/beast/core.hpp>
#include <boost/beast/http.hpp>
#include <boost/url/parse.hpp>
#include <cctype>
#include <utility>

namespace tandem::pilot {
namespace {

namespace asio = boost::asio;
namespace http = boost::beast::http;
using asio::use_awaitable;
using asio::ip::tcp;

/// Many times the longest reply that a model gives.
constexpr std::uint64_t max_answer_bytes = std::uint64_t{1} << 20U;

template <typename Stream>
asio::awaitable<HttpAnswer> exchange_over(Stream& stream, const HttpPost& post, boost::urls::url_view url) {
  http::request<http::string_body> request{http::verb::post, std::string_view{url.encoded_target()}, 11, post.body};
  request.set(http::field::host, std::string_view{url.encoded_host_and_port()});
  request.set(http::field::content_type, "application/json");
  request.set(http::field::user_agent, "Tandem");
  if (!post.key.empty()) request.set(http::field::authorization, "Bearer " + post.key);
  request.prepare_payload();
  co_await http::async_write(stream, request, use_awaitable);

  boost::beast::flat_buffer buffer;
  http::response_parser<http::string_body> parser;
  parser.body_limit(max_answer_bytes);
  co_await http::async_read(stream, buffer, parser, use_awaitable);
  HttpAnswer answer{.status = parser.get().result_int(), .body = parser.get().body()};
  for (const auto& header : parser.get()) {
    std::string name{header.name_string()};
    std::ranges::transform(name, name.begin(), [](unsigned char letter) { return std::tolower(letter); });
    answer.headers[name] = header.value();
  }
  co_return answer;
}

asio::awaitable<HttpAnswer> connect_and_post(asio::io_context& io, const HttpPost& post) {
  const boost::urls::url_view url = boost::urls::parse_uri(post.url).value();
  const std::string host = url.host_address();
  const std::string service{url.has_port() ? url.port() : url.scheme()};
  tcp::resolver resolver{io};
  tcp::socket socket{io};
  const auto endpoints = co_await resolver.async_resolve(host, service, use_awaitable);
  co_await asio::async_connect(socket, endpoints, use_awaitable);
  if (url.scheme_id() == boost::urls::scheme::http) co_return co_await exchange_over(socket, post, url);

  asio::ssl::context tls{asio::ssl::context::tls_client};
  tls.set_default_verify_paths();  // The system's authorities, or those of SSL_CERT_FILE.
  tls.set_verify_mode(asio::ssl::verify_peer);
  asio::ssl::stream<tcp::socket> secure{std::move(socket), tls};
  if (SSL_set1_host(secure.native_handle(), host.c_str()) != 1) throw std::bad_alloc{};
  SSL_set_tlsext_host_name(secure.native_handle(), host.c_str());
  co_await secure.async_handshake(asio::ssl::stream_base::client, use_awaitable);
  co_return co_await exchange_over(secure, post, url);
}

}  // namespace

HttpAnswer http_post(const HttpPost& post, const std::stop_token& stop) try {
  HttpAnswer answer{.body = fmt::format("it took more than {:g} s", in_seconds(post.timeout))};
  asio::io_context io{1};
  asio::co_spawn(io, connect_and_post(io, post), [&](const std::exception_ptr& error, HttpAnswer given) {
    if (error) std::rethrow_exception(error);
    answer = std::move(given);
  });
  const std::stop_callback on_stop{stop, [&] { io.stop(); }};
  io.run_for(post.timeout);
  return answer;
} catch (const boost::system::system_error& error) {
  return {.body = error.code().message()};
}

}  // namespace tandem::pilot
