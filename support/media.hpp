#pragma once

#include <cstdint>
#include <span>
#include <string_view>

namespace tandem {

enum class MediaKind : std::uint8_t { picture, sound, video, captions };

/// A kind of file that every current browser can show.
struct MediaType {
  std::string_view extension;
  std::string_view mime;
  MediaKind kind;
};

std::span<const MediaType> media_types();
/// By the extension, in either case. Null if it is none of them.
const MediaType* media_type_of(std::string_view path);
/// Whether a file begins as some file of that kind does. Browsers go by this, and not by its extension.
bool begins_as(MediaKind kind, std::string_view bytes);

}  // namespace tandem
