#include "harness/server/site.hpp"

#include <fmt/format.h>

#include "harness/server/secrets.hpp"
#include "support/files.hpp"

namespace tandem {
namespace {

namespace fs = std::filesystem;

constexpr std::uintmax_t max_web_file_mb = 100;

std::string media_type(const fs::path& file) {
  static const std::map<fs::path, std::string> types{{".html", "text/html; charset=utf-8"},
                                                     {".js", "text/javascript; charset=utf-8"},
                                                     {".css", "text/css; charset=utf-8"},
                                                     {".svg", "image/svg+xml"},
                                                     {".wasm", "application/wasm"}};
  const auto found = types.find(file.extension());
  return found == types.end() ? "application/octet-stream" : found->second;
}

Reply reply_of(std::string type, std::string caching, std::shared_ptr<const std::string> body) {
  return {.headers = {{"Content-Type", std::move(type)},
                      {"Cache-Control", std::move(caching)},
                      {"X-Content-Type-Options", "nosniff"},
                      {"Referrer-Policy", "no-referrer"}},
          .body = std::move(body)};
}

bool mentions(std::string_view header, std::string_view word) { return header.find(word) != std::string_view::npos; }

}  // namespace

Reply notice(unsigned status, std::string text) {
  Reply reply =
      reply_of("text/plain; charset=utf-8", "no-store", std::make_shared<std::string>(std::move(text) + '\n'));
  reply.status = status;
  return reply;
}

Site::Site(const fs::path& web, std::string_view console_secret)
    : console_path_{fmt::format("/console/{}", console_secret)} {
  if (!fs::exists(web)) return;
  for (const auto& entry : fs::recursive_directory_iterator{web}) {
    if (!entry.is_regular_file()) continue;
    const auto bytes = std::make_shared<const std::string>(*read_file(entry, max_web_file_mb));
    files_["/" + entry.path().lexically_relative(web).string()] = {
        .bytes = bytes, .tag = fmt::format("\"{:x}\"", std::hash<std::string>{}(*bytes))};
  }
}

Reply Site::reply_to(const Fetch& fetch) const {
  if (fetch.method != "GET" && fetch.method != "HEAD") {
    Reply reply = notice(405, "These pages can only be read.");
    reply.headers["Allow"] = "GET, HEAD";
    return reply;
  }
  if (equal_in_constant_time(fetch.path, console_path_)) {
    if (has_client()) return file_reply("/index.html", fetch);
  }
  if (fetch.path == "/" && !has_client()) {
    return notice(503,
                  "This Tandem was built without its browser client.\n\n"
                  "To take part now, run `tandem join` with this page's address.\n"
                  "To build the browser client, run scripts/run and follow what it says; then restart the server.");
  }
  const std::string path{fetch.path == "/" ? "/index.html" : fetch.path};
  if (!files_.contains(path)) return notice(404, "There is no such page. Check that you copied the whole link.");
  return file_reply(path, fetch);
}

Reply Site::file_reply(const std::string& path, const Fetch& fetch) const {
  const bool zipped = mentions(fetch.encodings, "gzip") && files_.contains(path + ".gz");
  const File& file = files_.at(zipped ? path + ".gz" : path);
  const bool current = mentions(fetch.known_tags, file.tag);
  Reply reply = reply_of(media_type(path), "no-cache", current ? nullptr : file.bytes);
  if (current) reply.status = 304;
  reply.headers["ETag"] = file.tag;
  reply.headers["Vary"] = "Accept-Encoding";
  if (zipped) reply.headers["Content-Encoding"] = "gzip";
  return reply;
}

}  // namespace tandem
