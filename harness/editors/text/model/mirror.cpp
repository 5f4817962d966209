#include "harness/editors/text/model/mirror.hpp"

#include <algorithm>
#include <ranges>
#include <span>
#include <utility>

#include "tasks/document/writes.hpp"

namespace tandem {
namespace {

std::size_t units_of(const prose::Sequence::Letter& letter) {
  constexpr char32_t last_in_one_unit = 0xFFFF;
  if (!letter.shown()) return 0;
  return letter.value > last_in_one_unit ? 2 : 1;
}

/// By identity and not by likeness, so that a caret stays beside the very character that it was beside.
std::vector<PageChange> changes_between(const prose::Sequence& before, const prose::Sequence& now) {
  std::vector<PageChange> changes;
  PageChange open;
  std::size_t next = 0;
  const auto close = [&](std::size_t index) {
    prose::Text text;
    for (; next < index; ++next) {
      if (now.letters()[next].shown()) text += now.letters()[next].value;
    }
    if (open.from < open.to || !text.empty()) changes.push_back({open.from, open.to, prose::encoded(text)});
  };
  const prose::Sequence::Run* run = nullptr;
  std::span<const std::uint32_t> indexes;
  for (const prose::Sequence::Letter& letter : before.letters()) {
    if (!letter.shown()) continue;
    if (std::exchange(run, &before.run_of(letter)) != &before.run_of(letter)) indexes = now.indexes_of(run->id);
    const prose::Sequence::Letter* same =
        letter.offset < indexes.size() ? &now.letters()[indexes[letter.offset]] : nullptr;
    const bool stays =
        same != nullptr && same->shown() && same->value == letter.value && indexes[letter.offset] >= next;
    if (stays) close(indexes[letter.offset]);
    open.to += units_of(letter);
    if (!stays) continue;
    open.from = open.to;
    ++next;
  }
  close(now.letters().size());
  return changes;
}

}  // namespace

std::vector<PageChange> Mirror::follow(const Document& document) {
  const prose::Sequence before = std::exchange(sequence_, prose::Sequence{document});
  units_ = {0};
  for (const prose::Sequence::Letter& letter : sequence_.letters()) units_.push_back(units_.back() + units_of(letter));
  return changes_between(before, sequence_);
}

std::size_t Mirror::position_at(std::size_t unit) const {
  const auto index = std::ranges::lower_bound(units_, std::min(unit, units_.back())) - units_.begin();
  return sequence_.position_of(static_cast<std::size_t>(index));
}

Result<Writes> Mirror::take(const std::vector<PageChange>& changes, const prose::Pen& pen) {
  std::vector<std::pair<std::size_t, std::size_t>> ranges;
  ranges.reserve(changes.size());
  for (const PageChange& change : changes)
    ranges.emplace_back(position_at(change.from), position_at(std::max(change.from, change.to)));
  const std::size_t length_before = position_at(units_.back());
  Writes writes;
  for (std::size_t index = changes.size(); index-- > 0;) {
    const auto [from, to] = ranges[index];
    writes = std::move(writes) + sequence_.splice(from, to - from, prose::decoded(changes[index].text), pen);
  }
  if (sequence_.position_of(sequence_.letters().size()) > std::max(length_before, prose::most_characters))
    return Refusal{tr("Text may have {} characters.", prose::most_characters)};
  return writes;
}

}  // namespace tandem
