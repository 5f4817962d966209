#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

namespace tandem {

/// Where a page finds a file of media/. Both are addresses, and may be empty.
struct MediaSource {
  std::string file;
  std::string captions;
};
/// Takes a path within the study: "media/map.png".
using MediaFinder = std::function<MediaSource(const std::string& path)>;

enum class Tables : bool { no, yes };

/// HTML that is safe in any page: the text's own tags stay text, and only web and mail addresses become links. What
/// is written as an image becomes a picture, a sound or a video, or its description where that has no source.
std::string markdown_html(std::string_view markdown, const MediaFinder& find = {}, Tables tables = Tables::no);

/// ![words](path)
struct MediaUse {
  std::string path;
  bool described = false;
};
std::vector<MediaUse> media_in(std::string_view markdown);

/// An address as people write it in an image, as a path within the study: "../media/a%20b.png" is "media/a b.png".
std::string media_path(std::string_view address);
/// "media/tour.vtt" for "media/tour.webm".
std::string captions_path(std::string_view video);
bool is_web_link(std::string_view address);

}  // namespace tandem
