#include "harness/study/recruitment.hpp"

#include <fmt/format.h>

#include <cctype>

namespace tandem {
namespace {

void fill_blank(std::string& url, std::string_view blank, std::string_view value) {
  for (auto at = url.find(blank); at != std::string::npos; at = url.find(blank)) {
    url.replace(at, blank.size(), percent_encoded(value));
  }
}

}  // namespace

std::string return_url(const Farewell& farewell, std::string_view outside_id) {
  if (outside_id.empty() && farewell.url.find("{id}") != std::string::npos) return {};
  std::string url = farewell.url;
  fill_blank(url, "{code}", farewell.code);
  fill_blank(url, "{id}", outside_id);
  return url;
}

std::string percent_encoded(std::string_view text) {
  std::string encoded;
  for (const char letter : text) {
    const auto byte = static_cast<unsigned char>(letter);
    const bool plain = std::isalnum(byte) != 0 || letter == '-' || letter == '_' || letter == '.';
    encoded += plain ? std::string{letter} : fmt::format("%{:02X}", byte);
  }
  return encoded;
}

}  // namespace tandem
