#include "support/json.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <nlohmann/json.hpp>

namespace tandem {
namespace {

/// Room for the deepest tree allowed, which takes two levels a node.
constexpr int max_nesting = 500;

/// A first pass that builds nothing. (The parser's own callback would serve, but is quadratic in long lists.)
struct NestingGuard : nlohmann::detail::json_sax_acceptor<Json> {
  int depth = 0;
  // NOLINTBEGIN(bugprone-derived-method-shadowing-base-method): the parser is a template, and calls these by name.
  bool start_object(std::size_t) { return ++depth <= max_nesting; }
  bool start_array(std::size_t) { return ++depth <= max_nesting; }
  bool end_object() { return --depth, true; }
  bool end_array() { return --depth, true; }
  // NOLINTEND(bugprone-derived-method-shadowing-base-method)
};

}  // namespace

Result<Json> parse_json(std::string_view text) {
  constexpr bool allow_comments = true;
  NestingGuard guard;
  if (std::ranges::count(text, '[') + std::ranges::count(text, '{') > max_nesting) {
    Json::sax_parse(text, &guard, Json::input_format_t::json, true, allow_comments);
  }
  if (guard.depth > max_nesting) {
    return Refusal{fmt::format("The JSON is nested more than {} deep. A tree may be 200 nodes deep.", max_nesting)};
  }
  try {
    return Json::parse(text, nullptr, true, allow_comments);
  } catch (const Json::exception& error) {
    const std::string_view message = error.what();  // "[json.exception.parse_error.101] parse error at line 1, ..."
    return Refusal{fmt::format("This is not valid JSON: {}.", message.substr(message.find("] ") + 2))};
  }
}

}  // namespace tandem
