#include "harness/server/site.hpp"

#include <fmt/format.h>

#include <charconv>

#include "harness/server/secrets.hpp"
#include "harness/study/definition/embeds.hpp"
#include "support/files.hpp"
#include "support/media.hpp"
#include "support/web_text.hpp"

namespace tandem {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view console_folder = "/console/";
/// Even in a tab of its own, a page of the tool has no origin, and so cannot read a participant's token from the
/// browser's storage. It loads nothing from other sites, and sends them nothing.
constexpr auto tool_policy =
    "sandbox allow-scripts allow-forms allow-modals allow-downloads; default-src 'self' 'unsafe-inline' 'unsafe-eval' "
    "data: blob:; form-action 'none'";

std::string_view query_value(const Fetch& fetch, std::string_view name) {
  for (std::string_view rest = fetch.query; !rest.empty();) {
    const std::string_view pair = rest.substr(1, rest.find('&', 1) - 1);
    if (pair.starts_with(name) && pair.substr(name.size()).starts_with('=')) return pair.substr(name.size() + 1);
    rest.remove_prefix(pair.size() + 1);
  }
  return {};
}

Route events_route(const Fetch& fetch) {
  if (fetch.method == "POST") return PostEvents{};
  if (fetch.method != "OPTIONS") return for_any_site(allows_only("POST, OPTIONS"));
  return for_any_site({.status = 204,
                       .headers = {{"Access-Control-Allow-Methods", "POST"},
                                   {"Access-Control-Allow-Headers", "Content-Type"},
                                   {"Access-Control-Max-Age", "7200"}}});
}

Reader reader_with(const Flow& flow, std::string_view link) {
  if (link.empty()) return Reader::participant;
  return flow.raters().holder_of(RaterKind::judge, hash_of(link)) == 0 ? Reader::with_personal_link : Reader::judge;
}

}  // namespace

Site::Site(const fs::path& web, std::string_view console_secret, fs::path database, const Flow& flow)
    : files_{web},
      console_path_{fmt::format("{}{}", console_folder, console_secret)},
      database_{std::move(database)},
      flow_{flow} {}

Route Site::route(const Fetch& fetch) const {
  if (fetch.path == "/events") return events_route(fetch);
  if (fetch.method != "GET" && fetch.method != "HEAD") return allows_only("GET, HEAD");
  if (fetch.path == "/" || fetch.path == "/index.html")
    return files_.page(flow_, reader_with(flow_, query_value(fetch, "link")));
  if (fetch.path.substr(std::min<std::size_t>(1, fetch.path.size())).starts_with(media_folder))
    return media_reply(fetch);
  if (fetch.path.starts_with(fmt::format("/{}", tool_folder))) return for_any_site(tool_reply(fetch));
  if (equal_in_constant_time(fetch.path.substr(0, console_path_.size()), console_path_)) return console_route(fetch);
  if (fetch.path.starts_with(console_folder) &&
      flow_.raters().holder_of(RaterKind::coder, hash_of(fetch.path.substr(console_folder.size()))) != 0)
    return files_.page(flow_, Reader::researcher);
  const std::string path{fetch.path.substr(fetch.path.starts_with(console_folder) ? console_folder.size() - 1 : 0)};
  if (path == "/ws") return socket_route(fetch);
  return files_.reply(path, fetch);
}

Route Site::console_route(const Fetch& fetch) const {
  const std::string_view rest = fetch.path.substr(console_path_.size());
  if (rest.empty()) return files_.page(flow_, Reader::researcher);
  if (rest == "/") {  // The page's relative addresses would miss from here.
    Reply reply = notice(302, "The console's link has no slash at its end.");
    reply.headers["Location"] = "../.." + console_path_;
    return reply;
  }
  const Download* download = rest.starts_with('/') ? download_named(rest.substr(1)) : nullptr;
  if (download == nullptr) return not_found();
  if (fetch.method != "GET") return allows_only("GET");
  return *download;
}

Reply Site::media_reply(const Fetch& fetch) const {
  const std::string_view asked = query_value(fetch, "v");
  std::size_t version = flow_.latest_version();
  std::from_chars(asked.data(), asked.data() + asked.size(), version);
  if (version == 0 || version > flow_.latest_version()) return not_found();
  const auto& media = flow_.study(version).media;
  const auto file = media.find(percent_decoded(fetch.path.substr(1)));
  return file == media.end() || file->second.empty()
             ? not_found()
             : media_.reply(media_type_of(file->first)->mime, file->second, fetch.range, fetch.known_tags);
}

Reply Site::tool_reply(const Fetch& fetch) const {
  const std::string_view rest = fetch.path.substr(1 + tool_folder.size());
  std::size_t version = 0;
  const char* end = std::from_chars(rest.data(), rest.data() + rest.size(), version).ptr;
  const std::string_view name{end, rest.data() + rest.size()};
  if (version == 0 || version > flow_.latest_version() || !name.starts_with('/')) return not_found();
  const auto& files = flow_.study(version).tool_files;
  const auto file = files.find(fmt::format("{}{}", tool_folder, percent_decoded(name.substr(1))));
  if (file == files.end()) {
    const std::string script = "/tandem.js";
    return name.ends_with(script) ? files_.reply(script, fetch) : not_found();
  }
  Reply reply = media_.reply(media_type(file->first), file->second, fetch.range, fetch.known_tags);
  reply.headers["Content-Security-Policy"] = tool_policy;
  return reply;
}

}  // namespace tandem
