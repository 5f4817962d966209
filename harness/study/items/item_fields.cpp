#include "harness/study/items/item_fields.hpp"

#include "support/text.hpp"

namespace tandem {

std::pair<std::string, std::string> split_media(std::string text) {
  std::string media;
  std::string description;
  for (;;) {
    const std::size_t open = text.find("![");
    const std::size_t middle = text.find("](", open);
    const std::size_t close = text.find(')', middle);
    if (close == std::string::npos) break;
    if (media.empty()) description = text.substr(open + 2, middle - open - 2);
    media += text.substr(open, close + 1 - open) + "\n";
    text.erase(open, close + 1 - open);
  }
  if (media.empty()) return {text, media};
  return {is_blank(text) ? description : std::string{trimmed(text)}, media};
}

}  // namespace tandem
