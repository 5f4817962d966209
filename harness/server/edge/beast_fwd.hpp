#pragma once

// Names the types of Asio and Beast that the edge's sources hand each other. Their own headers are slow to compile.

#include <memory>
#include <string>

// NOLINTBEGIN(readability-identifier-naming): the names are Boost's.
namespace boost::asio {
class any_io_executor;
class io_context;
class thread_pool;
template <typename Protocol, typename Executor>
class basic_stream_socket;
template <typename T, typename Executor>
class awaitable;
namespace ip {
class tcp;
}  // namespace ip
}  // namespace boost::asio

namespace boost::beast::http {
template <bool IsRequest, typename Body, typename Fields>
class message;
template <typename Char, typename Traits, typename Allocator>
struct basic_string_body;
template <typename Allocator>
class basic_fields;
}  // namespace boost::beast::http
// NOLINTEND(readability-identifier-naming)

namespace tandem::edge {

namespace asio = boost::asio;
namespace beast = boost::beast;
namespace http = beast::http;

template <typename T = void>
using Awaitable = asio::awaitable<T, asio::any_io_executor>;
using Socket = asio::basic_stream_socket<asio::ip::tcp, asio::any_io_executor>;
using HttpRequest = http::message<true, http::basic_string_body<char, std::char_traits<char>, std::allocator<char>>,
                                  http::basic_fields<std::allocator<char>>>;

}  // namespace tandem::edge
