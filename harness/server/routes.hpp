#pragma once

#include <filesystem>
#include <functional>
#include <string>
#include <string_view>
#include <variant>

#include "harness/server/downloads.hpp"
#include "harness/server/reply.hpp"

namespace tandem {

/// What matters of an HTTP request.
struct Fetch {
  std::string_view method = "GET";
  std::string_view path;        ///< Without the query.
  std::string_view known_tags;  ///< If-None-Match
  std::string_view encodings;   ///< Accept-Encoding
  std::string_view host;
  std::string_view origin;
  bool upgrade = false;    ///< It asks for a WebSocket.
  std::string_view query;  ///< With its question mark.
  std::string_view range;
};

struct OpenSocket {};
struct PostEvents {};

/// A reply, or the slower work that a request is allowed to start.
using Route = std::variant<Reply, OpenSocket, PostEvents, Download>;

struct Routes {
  std::function<Route(const Fetch&)> route;
  std::filesystem::path database;  ///< What the downloads are made from.
};

Reply not_found();
Reply allows_only(std::string methods);
/// Only for a WebSocket from our own page.
Route socket_route(const Fetch& fetch);

}  // namespace tandem
