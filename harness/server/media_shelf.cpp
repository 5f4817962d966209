#include "harness/server/media_shelf.hpp"

#include <fmt/format.h>

#include <charconv>
#include <optional>

#include "support/files.hpp"

namespace tandem {
namespace {

/// A reply must be sent within a time limit. A player that asks for the rest of a file asks again for what it lacks.
constexpr std::size_t longest_open_range = 4 << 20;

std::optional<std::size_t> whole_number_in(std::string_view text) {
  std::size_t number = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
  return error == std::errc{} && end == text.data() + text.size() ? std::optional{number} : std::nullopt;
}

/// The first byte and the one past the last of a single range. Any other header asks for the whole: RFC 9110, 14.2.
std::optional<std::pair<std::size_t, std::size_t>> bytes_in(std::string_view range, std::size_t size) {
  constexpr std::string_view unit = "bytes=";
  const std::size_t dash = range.find('-');
  if (!range.starts_with(unit) || dash == std::string_view::npos) return std::nullopt;
  const auto first = whole_number_in(range.substr(unit.size(), dash - unit.size()));
  const auto last = whole_number_in(range.substr(dash + 1));
  if (first && dash + 1 == range.size()) return std::pair{*first, std::min(size, *first + longest_open_range)};
  if (first && last && *first <= *last) return std::pair{*first, std::min(*last, size - 1) + 1};
  if (last && dash == unit.size()) return std::pair{size - std::min(*last, size), size};
  return std::nullopt;
}

}  // namespace

void MediaShelf::keep(const std::filesystem::path& study, const StudyFiles& files) const {
  for (const auto& [path, digest] : files) {
    if (!is_digested(path) || digest.empty() || std::filesystem::exists(folder_ / digest)) continue;
    const std::string bytes = *read_file(study / path, max_media_mb);
    if (media_digest(bytes) != digest) throw Refusal{path + ": The file changed while it was being read. Try again."};
    write_file(folder_ / digest, bytes);
  }
}

Reply MediaShelf::reply(std::string_view type, const std::string& digest, std::string_view range,
                        std::string_view known_tags) const {
  std::shared_ptr<const std::string>& bytes = loaded_[digest];
  if (!bytes) {
    Result<std::string> read = read_file(folder_ / digest, max_media_mb);
    if (!read) return notice(404, "The study no longer has this file.");
    bytes = std::make_shared<const std::string>(*std::move(read));
  }
  Reply reply = reply_of(std::string{type}, "no-cache", bytes);
  reply.headers["ETag"] = fmt::format("\"{}\"", digest);
  reply.headers["Accept-Ranges"] = "bytes";
  // An SVG that is opened by itself is a page, and could otherwise run scripts as the study.
  reply.headers["Content-Security-Policy"] =
      "default-src 'none'; media-src 'self'; img-src 'self' data:; style-src 'unsafe-inline'";
  if (known_tags.find(digest) != std::string_view::npos) {
    reply.status = 304;
    reply.body.reset();
  } else if (const auto part = bytes_in(range, bytes->size())) {
    const auto [from, to] = *part;
    reply.status = from < to ? 206 : 416;
    reply.from = std::min(from, to);
    reply.length = to - reply.from;
    reply.headers["Content-Range"] =
        fmt::format("bytes {}/{}", from < to ? fmt::format("{}-{}", from, to - 1) : "*", bytes->size());
  }
  return reply;
}

}  // namespace tandem
