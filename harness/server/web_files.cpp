#include "harness/server/web_files.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <sstream>
#include <utility>

#include "support/media.hpp"

namespace tandem {

namespace {

namespace fs = std::filesystem;

bool mentions(std::string_view header, std::string_view word) { return header.find(word) != std::string_view::npos; }

/// A smaller file is not worth a descriptor.
constexpr std::uintmax_t large_file_bytes = 1'000'000;

struct Packing {
  const char* encoding;
  const char* suffix;
};
/// The smallest first. Browsers take Brotli only over HTTPS, or from their own computer.
constexpr std::array<Packing, 2> packings{{{"br", ".br"}, {"gzip", ".gz"}}};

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
    if (!entry.is_regular_file()) continue;
    File& file = files_["/" + entry.path().lexically_relative(web).string()];
    file.opened.open(entry.path());
    if (entry.file_size() < large_file_bytes) file.loaded();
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
  const auto packing = std::ranges::find_if(packings, [&](const Packing& one) {
    return mentions(fetch.encodings, one.encoding) && files_.contains(path + one.suffix);
  });
  const bool packed = packing != packings.end();
  const File& file = files_.at(packed ? path + packing->suffix : path).loaded();
  const bool current = mentions(fetch.known_tags, file.tag);
  Reply reply = reply_of(media_type(path), "no-cache", current ? nullptr : file.bytes);
  if (current) reply.status = 304;
  reply.headers["ETag"] = file.tag;
  reply.headers["Vary"] = "Accept-Encoding";
  if (packed) reply.headers["Content-Encoding"] = packing->encoding;
  return reply;
}

}  // namespace tandem
