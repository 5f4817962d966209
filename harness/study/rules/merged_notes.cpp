#include "harness/study/rules/merged_notes.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstdint>
#include <ranges>
#include <set>
#include <vector>

namespace tandem {
namespace {

using LineBag = std::multiset<std::string_view>;

enum class LineFate : std::uint8_t { kept, removed, added_by_them, added_by_me };

struct NoteLine {
  std::string_view text;
  LineFate fate = LineFate::kept;
};

std::vector<std::string_view> note_lines(std::string_view notes) {
  std::vector<std::string_view> lines;
  for (const auto line : std::views::split(notes, '\n')) lines.emplace_back(line.begin(), line.end());
  return lines;
}

bool take_line(LineBag& bag, std::string_view line) { return !bag.extract(line).empty(); }

/// Puts each line that I added after the one of mine before it, and after any that they added there.
void weave_in(const std::vector<NoteLine>& my_lines, std::vector<NoteLine>& lines) {
  auto next = lines.begin();
  for (const NoteLine& line : my_lines) {
    // The start of a line that I add is what I sent earlier, if the answer to that was lost.
    const auto stands_for_it = [&](const NoteLine& other) {
      if (line.fate == LineFate::kept) return other.fate == LineFate::kept && other.text == line.text;
      return other.fate == LineFate::added_by_them && line.text.starts_with(other.text) &&
             other.text.empty() == line.text.empty();
    };
    if (const auto found = std::find_if(next, lines.end(), stands_for_it); found != lines.end()) {
      *found = line;
      next = found + 1;
    } else if (line.fate == LineFate::added_by_me) {
      const auto is_theirs = [](const NoteLine& other) { return other.fate == LineFate::added_by_them; };
      next = lines.insert(std::find_if_not(next, lines.end(), is_theirs), line) + 1;
    }
  }
}

}  // namespace

std::string merged_notes(std::string_view before, std::string_view mine, std::string_view theirs) {
  if (theirs == before || theirs == mine) return std::string{mine};
  const std::vector<std::string_view> old_lines = note_lines(before);
  LineBag removed(old_lines.begin(), old_lines.end());
  LineBag kept;
  std::vector<NoteLine> my_lines;
  for (const std::string_view text : note_lines(mine)) {
    const bool old = take_line(removed, text);
    if (old) kept.insert(text);
    my_lines.push_back({.text = text, .fate = old ? LineFate::kept : LineFate::added_by_me});
  }
  std::vector<NoteLine> lines;
  for (const std::string_view text : note_lines(theirs)) {
    lines.push_back({.text = text});
    if (!take_line(kept, text))
      lines.back().fate = take_line(removed, text) ? LineFate::removed : LineFate::added_by_them;
  }

  weave_in(my_lines, lines);
  std::erase_if(lines, [](const NoteLine& line) { return line.fate == LineFate::removed; });
  return fmt::to_string(fmt::join(lines | std::views::transform(&NoteLine::text), "\n"));
}

}  // namespace tandem
