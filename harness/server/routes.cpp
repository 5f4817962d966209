#include "harness/server/routes.hpp"

#include <fmt/format.h>
#include <strings.h>

namespace tandem {

namespace {

/// Stops a page from another site from connecting in a visitor's name. Only browsers send an Origin.
bool from_our_own_page(const Fetch& fetch) {
  const std::size_t scheme_end = fetch.origin.find("://");
  if (scheme_end == std::string_view::npos) return fetch.origin.empty();
  return strcasecmp(std::string{fetch.origin.substr(scheme_end + 3)}.c_str(), std::string{fetch.host}.c_str()) == 0;
}

}  // namespace

Reply not_found() { return notice(404, "There is no such page. Check that you copied the whole link."); }

Reply allows_only(std::string methods) {
  Reply reply = notice(405, fmt::format("This address takes only {}.", methods));
  reply.headers["Allow"] = std::move(methods);
  return reply;
}

Route socket_route(const Fetch& fetch) {
  if (fetch.upgrade && from_our_own_page(fetch)) return OpenSocket{};
  return notice(403,
                "This address takes only WebSockets from the study's own page. A proxy in front of Tandem must pass "
                "on the Upgrade and Host headers.");
}

}  // namespace tandem
