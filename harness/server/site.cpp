#include "harness/server/site.hpp"

#include <fmt/format.h>
#include <strings.h>

#include <charconv>

#include "harness/server/secrets.hpp"
#include "harness/study/definition/embeds.hpp"
#include "support/files.hpp"
#include "support/media.hpp"
#include "support/web_text.hpp"

namespace tandem {
namespace {

namespace fs = std::filesystem;

constexpr std::uintmax_t max_web_file_mb = 100;
constexpr std::string_view console_folder = "/console/";
/// Even in a tab of its own, a page of the tool has no origin, and so cannot read a participant's token from the
/// browser's storage. It loads nothing from other sites, and sends them nothing.
constexpr auto tool_policy =
    "sandbox allow-scripts allow-forms allow-modals allow-downloads; default-src 'self' 'unsafe-inline' 'unsafe-eval' "
    "data: blob:; form-action 'none'";

std::string media_type(const fs::path& file) {
  static const std::map<fs::path, std::string> types{{".txt", "text/plain; charset=utf-8"},
                                                     {".js", "text/javascript; charset=utf-8"},
                                                     {".css", "text/css; charset=utf-8"},
                                                     {".html", "text/html; charset=utf-8"},
                                                     {".mjs", "text/javascript; charset=utf-8"},
                                                     {".json", "application/json"},
                                                     {".svg", "image/svg+xml"},
                                                     {".wasm", "application/wasm"}};
  const auto found = types.find(file.extension());
  if (found != types.end()) return found->second;
  const MediaType* media = media_type_of(file.string());
  return media == nullptr ? "application/octet-stream" : std::string{media->mime};
}

bool mentions(std::string_view header, std::string_view word) { return header.find(word) != std::string_view::npos; }

std::string_view query_value(const Fetch& fetch, std::string_view name) {
  for (std::string_view rest = fetch.query; !rest.empty();) {
    const std::string_view pair = rest.substr(1, rest.find('&', 1) - 1);
    if (pair.starts_with(name) && pair.substr(name.size()).starts_with('=')) return pair.substr(name.size() + 1);
    rest.remove_prefix(pair.size() + 1);
  }
  return {};
}

Reply not_found() { return notice(404, "There is no such page. Check that you copied the whole link."); }

Reply allows_only(std::string methods) {
  Reply reply = notice(405, fmt::format("This address takes only {}.", methods));
  reply.headers["Allow"] = std::move(methods);
  return reply;
}

/// Stops a page from another site from connecting in a visitor's name. Only browsers send an Origin.
bool from_our_own_page(const Fetch& fetch) {
  const std::size_t scheme_end = fetch.origin.find("://");
  if (scheme_end == std::string_view::npos) return fetch.origin.empty();
  return strcasecmp(std::string{fetch.origin.substr(scheme_end + 3)}.c_str(), std::string{fetch.host}.c_str()) == 0;
}

Route socket_route(const Fetch& fetch) {
  if (fetch.upgrade && from_our_own_page(fetch)) return OpenSocket{};
  return notice(403,
                "This address takes only WebSockets from the study's own page. A proxy in front of Tandem must pass "
                "on the Upgrade and Host headers.");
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
    : console_path_{fmt::format("{}{}", console_folder, console_secret)}, database_{std::move(database)}, flow_{flow} {
  if (!fs::exists(web)) return;
  for (const auto& entry : fs::recursive_directory_iterator{web}) {
    if (!entry.is_regular_file()) continue;
    File& file = files_["/" + entry.path().lexically_relative(web).string()] = {.path = entry};
    if (!fs::exists(entry.path().string() + ".gz") || entry.path().extension() == ".html") file.loaded();
  }
}

const Site::File& Site::File::loaded() {
  if (bytes) return *this;
  bytes = std::make_shared<const std::string>(*read_file(path, max_web_file_mb));
  tag = fmt::format("\"{:x}\"", std::hash<std::string>{}(*bytes));
  return *this;
}

Route Site::route(const Fetch& fetch) const {
  if (fetch.path == "/events") return events_route(fetch);
  if (fetch.method != "GET" && fetch.method != "HEAD") return allows_only("GET, HEAD");
  if (fetch.path == "/" || fetch.path == "/index.html")
    return page_reply(reader_with(flow_, query_value(fetch, "link")));
  if (fetch.path.substr(std::min<std::size_t>(1, fetch.path.size())).starts_with(media_folder))
    return media_reply(fetch);
  if (fetch.path.starts_with(fmt::format("/{}", tool_folder))) return for_any_site(tool_reply(fetch));
  if (equal_in_constant_time(fetch.path.substr(0, console_path_.size()), console_path_)) return console_route(fetch);
  if (fetch.path.starts_with(console_folder) &&
      flow_.raters().holder_of(RaterKind::coder, hash_of(fetch.path.substr(console_folder.size()))) != 0)
    return page_reply(Reader::researcher);
  const std::string path{fetch.path.substr(fetch.path.starts_with(console_folder) ? console_folder.size() - 1 : 0)};
  if (path == "/ws") return socket_route(fetch);
  return files_.contains(path) ? file_reply(path, fetch) : not_found();
}

Route Site::console_route(const Fetch& fetch) const {
  const std::string_view rest = fetch.path.substr(console_path_.size());
  if (rest.empty()) return page_reply(Reader::researcher);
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
    return name.ends_with(script) && files_.contains(script) ? file_reply(script, fetch) : not_found();
  }
  Reply reply = media_.reply(media_type(file->first), file->second, fetch.range, fetch.known_tags);
  reply.headers["Content-Security-Policy"] = tool_policy;
  return reply;
}

Reply Site::page_reply(Reader reader) const {
  if (has_client()) return first_page(*files_.at("/index.html").bytes, flow_, reader);
  return notice(503,
                "This Tandem was built without its browser client.\n\n"
                "To go on now, run `tandem join` with this page's address.\n"
                "To build the browser client, run scripts/run and follow what it says; then restart the server.");
}

Reply Site::file_reply(const std::string& path, const Fetch& fetch) const {
  const bool zipped = mentions(fetch.encodings, "gzip") && files_.contains(path + ".gz");
  const File& file = files_.at(zipped ? path + ".gz" : path).loaded();
  const bool current = mentions(fetch.known_tags, file.tag);
  Reply reply = reply_of(media_type(path), "no-cache", current ? nullptr : file.bytes);
  if (current) reply.status = 304;
  reply.headers["ETag"] = file.tag;
  reply.headers["Vary"] = "Accept-Encoding";
  if (zipped) reply.headers["Content-Encoding"] = "gzip";
  return reply;
}

}  // namespace tandem
