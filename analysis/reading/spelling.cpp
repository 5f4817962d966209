#include "analysis/reading/spelling.hpp"

#include <fmt/format.h>
#include <utf8proc.h>

#include <algorithm>
#include <cstdlib>
#include <memory>
#include <vector>

#include "support/result.hpp"

namespace tandem::analysis {
namespace {

bool is_ascii(char byte) { return static_cast<unsigned char>(byte) < 0x80; }
bool is_ascii_space(char byte) { return byte == ' ' || (byte >= '\t' && byte <= '\r'); }

/// Unicode's NFKC_Casefold, which also turns every kind of space into a plain one.
std::string case_folded(std::string text) {
  if (std::ranges::all_of(text, is_ascii)) {  // Many times faster, for a column of a million ids.
    for (char& byte : text) byte = byte >= 'A' && byte <= 'Z' ? static_cast<char>(byte - 'A' + 'a') : byte;
    return text;
  }
  const std::unique_ptr<utf8proc_uint8_t, void (*)(void*)> result{
      utf8proc_NFKC_Casefold(reinterpret_cast<const utf8proc_uint8_t*>(text.c_str())), std::free};
  return result ? std::string{reinterpret_cast<const char*>(result.get())} : text;
}

}  // namespace

std::string folded(std::string_view text) {
  std::string key = case_folded(std::string{text});
  std::erase_if(key, is_ascii_space);
  if (key.size() > 1 && key.ends_with('.')) key.pop_back();
  return key;
}

std::size_t position_of_column(std::span<const std::string> names, std::string_view name) {
  const bool exact = std::ranges::find(names, name) != names.end();
  const std::string key = folded(name);
  const auto matches = [&](const std::string& one) { return exact ? one == name : folded(one) == key; };
  const auto count = std::ranges::count_if(names, matches);
  if (count == 0)
    throw Refusal{fmt::format(R"(There is no column "{}". The columns are {}.)", name, quoted_list(names))};
  if (count > 1) throw Refusal{fmt::format(R"(More than one column is named "{}". Rename the others.)", name)};
  return static_cast<std::size_t>(std::ranges::find_if(names, matches) - names.begin());
}

std::string quoted_list(std::span<const std::string> names) {
  constexpr std::size_t most_names = 60;
  std::vector<std::string> quoted;
  for (const std::string& name : names.first(std::min(names.size(), most_names))) {
    const std::string start = fmt::format("{:.60}", name);
    quoted.push_back(fmt::format(R"("{}{}")", start, start == name ? "" : "…"));
  }
  if (names.size() > most_names) quoted.push_back(fmt::format("and {} more", names.size() - most_names));
  return fmt::to_string(fmt::join(quoted, ", "));
}

}  // namespace tandem::analysis
