#include "analysis/reading/spelling.hpp"

#include <fmt/format.h>
#include <utf8proc.h>

#include <algorithm>
#include <cstdlib>
#include <memory>
#include <vector>

#include "analysis/table/table.hpp"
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

std::vector<std::size_t> positions_named(std::span<const std::string> names, std::string_view name) {
  const bool exact = std::ranges::find(names, name) != names.end();
  const std::string key = folded(name);
  std::vector<std::size_t> positions;
  for (std::size_t position = 0; position < names.size(); ++position) {
    if (exact ? names[position] == name : folded(names[position]) == key) positions.push_back(position);
  }
  return positions;
}

}  // namespace

std::string folded(std::string_view text) {
  std::string key = case_folded(std::string{text});
  std::erase_if(key, is_ascii_space);
  if (key.size() > 1 && key.ends_with('.')) key.pop_back();
  return key;
}

std::size_t position_of_column(std::span<const std::string> names, std::string_view name) {
  std::vector<std::size_t> positions = positions_named(names, name);
  if (positions.size() == 1) return positions.front();
  if (positions.size() > 1) {
    throw Refusal{fmt::format(R"(More than one column is named "{0}". In --dv or any other option, write "{0}#1" for )"
                              R"(the first, up to "{0}#{1}" for the last.)",
                              name, positions.size())};
  }
  if (const std::string_view stem = without_ordinal(name); stem != name) {
    positions = positions_named(names, stem);
    const double ordinal = to_number(name.substr(stem.size() + 1)).value_or(0);
    if (ordinal >= 1 && ordinal <= static_cast<double>(positions.size())) {
      return positions[static_cast<std::size_t>(ordinal) - 1];
    }
  }
  throw Refusal{fmt::format(R"(There is no column "{}". The columns are {}.)", name, quoted_list(names))};
}

std::string_view without_ordinal(std::string_view name) {
  const std::size_t last = name.find_last_not_of("0123456789");
  const bool numbered = last != std::string_view::npos && last > 0 && last + 1 < name.size() && name[last] == '#';
  return numbered ? name.substr(0, last) : name;
}

std::string lines_named(std::span<const std::size_t> lines) {
  constexpr std::size_t most_lines = 30;
  return fmt::format("line{} {}{}", lines.size() == 1 ? "" : "s",
                     fmt::join(lines.first(std::min(lines.size(), most_lines)), ", "),
                     lines.size() > most_lines ? ", …" : "");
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
