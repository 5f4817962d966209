#include "support/markdown.hpp"

#include <fmt/format.h>
#include <md4c-html.h>

#include <algorithm>

#include "support/media.hpp"
#include "support/text.hpp"
#include "support/web_text.hpp"

namespace tandem {
namespace {

/// Every "<" in the result opens a tag of MD4C's own, whose attributes are escaped and in double quotes.
std::string rendered(std::string_view markdown, Tables tables) {
  std::string html;
  const auto append = [](const MD_CHAR* text, MD_SIZE size, void* out) {
    static_cast<std::string*>(out)->append(text, size);
  };
  const unsigned flags = MD_FLAG_NOHTML | MD_FLAG_PERMISSIVEAUTOLINKS | (tables == Tables::yes ? MD_FLAG_TABLES : 0);
  md_html(markdown.data(), static_cast<MD_SIZE>(markdown.size()), append, &html, flags, 0);
  return html;
}

/// As it is written in the tag.
std::string_view attribute(std::string_view tag, std::string_view name) {
  const std::string opening = fmt::format(" {}=\"", name);
  tag.remove_prefix(tag.find(opening) + opening.size());
  return tag.substr(0, tag.find('"'));
}

std::string path_in(std::string_view image) {
  std::string address{attribute(image, "src")};
  for (std::size_t at = 0; (at = address.find("&amp;", at)) != std::string::npos; ++at) address.erase(at + 1, 4);
  return media_path(address);
}

std::string with_tags(std::string_view html, const std::function<std::string(std::string_view tag)>& rewrite) {
  std::string result;
  for (std::size_t open = html.find('<'); open != std::string_view::npos; open = html.find('<')) {
    const std::size_t after = html.find('>', open) + 1;
    result.append(html.substr(0, open)).append(rewrite(html.substr(open, after - open)));
    html.remove_prefix(after);
  }
  return result.append(html);
}

std::string media_element(std::string_view image, const MediaFinder& find) {
  const std::string path = path_in(image);
  const std::string_view words = attribute(image, "alt");
  const MediaType* type = media_type_of(path);
  const MediaSource source = find && type != nullptr ? find(path) : MediaSource{};
  if (source.file.empty()) return fmt::format("[{}]", words);
  const std::string file = html_escaped(source.file);
  if (type->kind == MediaKind::picture) return fmt::format(R"(<img src="{}" alt="{}">)", file, words);
  const std::string track = source.captions.empty() ? ""
                                                    : fmt::format(R"(<track kind="captions" src="{}" default>)",
                                                                  html_escaped(source.captions));
  return fmt::format(R"(<{0} src="{1}" aria-label="{2}" controls preload="metadata">{3}</{0}>)",
                     type->kind == MediaKind::sound ? "audio" : "video", file, words, track);
}

}  // namespace

std::string markdown_html(std::string_view markdown, const MediaFinder& find, Tables tables) {
  return with_tags(rendered(markdown, tables), [&](std::string_view tag) -> std::string {
    if (tag.starts_with("<img ")) return media_element(tag, find);
    if (!tag.starts_with("<a ")) return std::string{tag};
    const std::string_view address = attribute(tag, "href");
    return is_web_link(address) ? fmt::format(R"(<a href="{}" target="_blank" rel="noopener">)", address) : "<a>";
  });
}

std::vector<MediaUse> media_in(std::string_view markdown) {
  std::vector<MediaUse> uses;
  with_tags(rendered(markdown, Tables::no), [&](std::string_view tag) {
    if (tag.starts_with("<img ")) uses.push_back({.path = path_in(tag), .described = !is_blank(attribute(tag, "alt"))});
    return "";
  });
  return uses;
}

std::string media_path(std::string_view address) {
  std::string path = percent_decoded(address);
  std::ranges::replace(path, '\\', '/');
  return path.erase(0, path.find_first_not_of("./"));
}

std::string captions_path(std::string_view video) { return fmt::format("{}.vtt", video.substr(0, video.rfind('.'))); }

bool is_web_link(std::string_view address) {
  return address.starts_with("https://") || address.starts_with("http://") || address.starts_with("mailto:");
}

}  // namespace tandem
