#include "harness/study/definition/recruitment.hpp"

#include "support/random.hpp"
#include "support/web_text.hpp"

namespace tandem {
namespace {

void fill_blank(std::string& url, std::string_view blank, std::string_view value) {
  for (auto at = url.find(blank); at != std::string::npos; at = url.find(blank)) {
    url.replace(at, blank.size(), percent_encoded(value));
  }
}

}  // namespace

Codes codes_of_first_release(std::string_view title, std::uint64_t seed) {
  Codes codes;
  for (std::uint64_t ending = 0; ending < static_cast<std::uint64_t>(Ending::repeat); ++ending) {
    Random random = Random{seed}.branch(ending);
    for (const char letter : title) random = random.branch(static_cast<unsigned char>(letter));
    std::string& code = codes[std::string{ending_names.at(ending)}] = std::string(6, ' ');
    for (char& letter : code) letter = random.pick(code_alphabet);
  }
  return codes;
}

void fill_codes(Recruitment& rules, const Codes& drawn) {
  for (auto& [ending, farewell] : rules.farewells) {
    if (const auto found = drawn.find(farewell.drawn_code); found != drawn.end()) farewell.code = found->second;
  }
}

std::string return_url(const Farewell& farewell, std::string_view outside_id) {
  if (farewell.code.empty() && farewell.url.find("{code}") != std::string::npos) return {};
  if (outside_id.empty() && farewell.url.find("{id}") != std::string::npos) return {};
  std::string url = farewell.url;
  fill_blank(url, "{code}", farewell.code);
  fill_blank(url, "{id}", outside_id);
  return url;
}

}  // namespace tandem
