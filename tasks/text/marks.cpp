#include "tasks/text/marks.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>

#include "tasks/text/kinds.hpp"

namespace tandem::prose {
namespace {

/// Far from overflowing, and more than anyone can press Undo.
constexpr std::uint32_t most_strikes = 9'999'999;

/// Takes a number off the front, and then `after` unless the text has ended.
std::optional<std::uint32_t> take_number(std::string_view& text, char after) {
  std::uint32_t number = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
  text.remove_prefix(static_cast<std::size_t>(end - text.data()));
  if (error != std::errc{} || (!text.empty() && text.front() != after)) return std::nullopt;
  text.remove_prefix(text.empty() ? 0 : 1);
  return number;
}

}  // namespace

std::string Mark::text() const { return fmt::format("{}/{}", run.text, offset); }

std::optional<Mark> Mark::read(std::string_view text) {
  const std::size_t slash = text.find('/');
  if (slash == std::string_view::npos) return std::nullopt;
  EntityId run{std::string{text.substr(0, slash)}};
  text.remove_prefix(slash + 1);
  const std::optional<std::uint32_t> offset = take_number(text, '/');
  if (!run.is(kind::run) || !offset || *offset >= longest_run || !text.empty()) return std::nullopt;
  return Mark{std::move(run), *offset};
}

std::string Origin::text() const { return beside ? (before ? "before " : "after ") + beside->text() : "start"; }

std::optional<Origin> Origin::read(std::string_view text) {
  if (text == "start") return Origin{};
  const bool before = text.starts_with("before ");
  if (!before && !text.starts_with("after ")) return std::nullopt;
  std::optional<Mark> beside = Mark::read(text.substr(text.find(' ') + 1));
  return beside ? std::optional{Origin{std::move(beside), before}} : std::nullopt;
}

void Strikes::raise(std::size_t offset, std::uint32_t count) {
  if (count <= (*this)[offset]) return;
  counts.resize(std::max(counts.size(), offset + 1));
  counts[offset] = count;
}

std::string Strikes::text() const {
  std::string stretches;
  for (std::size_t begin = 0, end = 1; end <= counts.size(); ++end) {
    if (end < counts.size() && counts[end] == counts[begin]) continue;
    if (counts[begin] > 0)
      stretches += fmt::format("{}{}-{}:{}", stretches.empty() ? "" : " ", begin, end, counts[begin]);
    begin = end;
  }
  return stretches;
}

std::optional<Strikes> Strikes::read(std::string_view text) {
  Strikes strikes;
  while (!text.empty()) {
    const auto begin = take_number(text, '-');
    const auto end = take_number(text, ':');
    const auto count = take_number(text, ' ');
    if (!begin || !end || !count || *begin < strikes.counts.size() || *begin >= *end || *end > longest_run ||
        *count > most_strikes)
      return std::nullopt;
    strikes.counts.resize(*begin);
    strikes.counts.resize(*end, *count);
  }
  return strikes;
}

}  // namespace tandem::prose
