#include "harness/server/web_files.hpp"

#include <fmt/format.h>

#include <sstream>
#include <utility>

#include "support/media.hpp"

namespace tandem {

namespace {

namespace fs = std::filesystem;

bool mentions(std::string_view header, std::string_view word) { return header.find(word) != std::string_view::npos; }

}  // namespace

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

WebFiles::WebFiles(const fs::path& web) {
  if (!fs::exists(web)) return;
  for (const auto& entry : fs::recursive_directory_iterator{web}) {
    if (entry.is_regular_file()) files_["/" + entry.path().lexically_relative(web).string()].opened.open(entry.path());
  }
}

const WebFiles::File& WebFiles::File::loaded() {
  if (bytes) return *this;
  bytes = std::make_shared<const std::string>((std::ostringstream{} << std::exchange(opened, {}).rdbuf()).str());
  tag = fmt::format("\"{:x}\"", std::hash<std::string>{}(*bytes));
  return *this;
}

Reply WebFiles::page(const Flow& flow, Reader reader) const {
  if (has_client()) return first_page(*files_.at("/index.html").loaded().bytes, flow, reader);
  return notice(503,
                "This Tandem was built without its browser client.\n\n"
                "To go on now, run `tandem join` with this page's address.\n"
                "To build the browser client, run scripts/run and follow what it says; then restart the server.");
}

Reply WebFiles::reply(const std::string& path, const Fetch& fetch) const {
  if (!files_.contains(path)) return not_found();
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
