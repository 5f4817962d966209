#include "support/media.hpp"

#include <algorithm>
#include <array>
#include <boost/algorithm/string/predicate.hpp>

namespace tandem {
namespace {

struct Signature {
  MediaKind kind;
  std::size_t offset;
  std::string_view bytes;
};

/// https://mimesniff.spec.whatwg.org/
constexpr auto signatures = std::to_array<Signature>({{MediaKind::picture, 0, "\x89PNG"},
                                                      {MediaKind::picture, 0, "\xFF\xD8\xFF"},
                                                      {MediaKind::picture, 0, "GIF8"},
                                                      {MediaKind::picture, 8, "WEBP"},
                                                      {MediaKind::sound, 0, "ID3"},
                                                      {MediaKind::sound, 0, "\xFF\xFB"},
                                                      {MediaKind::sound, 0, "\xFF\xFA"},
                                                      {MediaKind::sound, 0, "\xFF\xF3"},
                                                      {MediaKind::sound, 0, "\xFF\xF2"},
                                                      {MediaKind::sound, 0, "\xFF\xE3"},
                                                      {MediaKind::sound, 0, "OggS"},
                                                      {MediaKind::sound, 8, "WAVE"},
                                                      {MediaKind::sound, 4, "ftyp"},
                                                      {MediaKind::video, 4, "ftyp"},
                                                      {MediaKind::video, 0, "\x1A\x45\xDF\xA3"},
                                                      {MediaKind::captions, 0, "WEBVTT"},
                                                      {MediaKind::captions, 3, "WEBVTT"}});
/// An SVG may open with a declaration and comments.
constexpr std::size_t longest_svg_preamble = 4096;

}  // namespace

std::span<const MediaType> media_types() {
  static constexpr auto types = std::to_array<MediaType>({{".png", "image/png", MediaKind::picture},
                                                          {".jpg", "image/jpeg", MediaKind::picture},
                                                          {".jpeg", "image/jpeg", MediaKind::picture},
                                                          {".gif", "image/gif", MediaKind::picture},
                                                          {".webp", "image/webp", MediaKind::picture},
                                                          {".svg", "image/svg+xml", MediaKind::picture},
                                                          {".mp3", "audio/mpeg", MediaKind::sound},
                                                          {".m4a", "audio/mp4", MediaKind::sound},
                                                          {".ogg", "audio/ogg", MediaKind::sound},
                                                          {".wav", "audio/wav", MediaKind::sound},
                                                          {".mp4", "video/mp4", MediaKind::video},
                                                          {".webm", "video/webm", MediaKind::video},
                                                          {".vtt", "text/vtt; charset=utf-8", MediaKind::captions}});
  return types;
}

const MediaType* media_type_of(std::string_view path) {
  const auto found = std::ranges::find_if(
      media_types(), [&](const MediaType& type) { return boost::iends_with(path, type.extension); });
  return found == media_types().end() ? nullptr : &*found;
}

bool begins_as(MediaKind kind, std::string_view bytes) {
  if (kind == MediaKind::picture && bytes.substr(0, longest_svg_preamble).find("<svg") != std::string_view::npos)
    return true;
  return std::ranges::any_of(signatures, [&](const Signature& one) {
    return one.kind == kind && bytes.substr(std::min(one.offset, bytes.size())).starts_with(one.bytes);
  });
}

}  // namespace tandem
