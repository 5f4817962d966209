#include "tasks/text/sequence.hpp"

#include <algorithm>
#include <map>
#include <ranges>
#include <tuple>

#include "tasks/document/writes.hpp"
#include "tasks/text/runs.hpp"

namespace tandem::prose {
namespace {

/// Each keystroke writes the whole of its run, so typing starts another after this many at the next word,
constexpr std::size_t usual_typed_run = 20;
/// and after this many anywhere.
constexpr std::size_t longest_typed_run = 64;

/// Where a run hangs. Those of one parent sort into the reverse of their order in the text.
struct Hook {
  std::uint32_t parent = 0;
  bool before = false;
  std::uint32_t offset = 0;
  std::uint32_t run = 0;

  /// What hangs after a letter follows the rest of its run, with all that hangs there.
  auto rank() const { return std::tuple{parent, before, before ? ~offset : offset, ~run}; }
};

/// Letters of one run, or with `whole` the run with all that hangs from it.
struct Stretch {
  std::uint32_t run = 0;
  std::uint32_t begin = 0;
  std::uint32_t end = 0;
  bool whole = false;
};

/// A run whose origin is missing hangs nowhere, and is not part of the text. The start is the run after the last.
std::vector<Hook> hooks_of(const std::vector<Sequence::Run>& runs, const std::vector<std::optional<Origin>>& origins) {
  std::unordered_map<std::string_view, std::uint32_t> numbers{runs.size()};
  for (std::uint32_t run = 0; run < runs.size(); ++run) numbers.emplace(runs[run].id.text, run);
  std::vector<Hook> hooks;
  for (std::uint32_t run = 0; run < runs.size(); ++run) {
    const std::optional<Origin>& origin = origins[run];
    if (!origin) continue;
    if (!origin->beside) {
      hooks.push_back({.parent = static_cast<std::uint32_t>(runs.size()), .run = run});
    } else if (const auto parent = numbers.find(origin->beside->run.text);
               parent != numbers.end() && origin->beside->offset < runs[parent->second].text.size()) {
      hooks.push_back(
          {.parent = parent->second, .before = origin->before, .offset = origin->beside->offset, .run = run});
    }
  }
  std::ranges::sort(hooks, {}, &Hook::rank);
  return hooks;
}

/// In the order of the text. It keeps its own stack, because each run may hang from the one before.
std::vector<Stretch> stretches_of(const std::vector<Sequence::Run>& runs, const std::vector<Hook>& hooks) {
  std::vector<Stretch> in_order;
  std::vector<Stretch> waiting{{.run = static_cast<std::uint32_t>(runs.size()), .whole = true}};
  while (!waiting.empty()) {
    Stretch next = waiting.back();
    waiting.pop_back();
    if (!std::exchange(next.whole, false)) {
      if (next.begin < next.end) in_order.push_back(next);
      continue;
    }
    for (const Hook& hook : std::ranges::equal_range(hooks, next.run, {}, &Hook::parent)) {
      if (hook.before)
        waiting.push_back({.run = next.run, .begin = hook.offset, .end = std::exchange(next.end, hook.offset)});
      waiting.push_back(
          {.run = hook.run, .end = static_cast<std::uint32_t>(runs[hook.run].text.size()), .whole = true});
    }
    waiting.push_back(next);
  }
  return in_order;
}

std::vector<const std::pair<const EntityId, Entity>*> runs_in(const Document& document) {
  std::vector<const std::pair<const EntityId, Entity>*> runs;
  const auto& all = document.entities();
  for (auto at = all.lower_bound(EntityId::named(kind::run, "")); at != all.end() && at->first.is(kind::run); ++at)
    runs.push_back(&*at);
  return runs;
}

std::string_view text_in(const Entity& run, std::string_view field) {
  const Cell* cell = run.find(field);
  return cell != nullptr ? std::string_view{std::get<std::string>(cell->value)} : std::string_view{};
}

}  // namespace

Sequence::Sequence(const Document& document) {
  const auto entities = runs_in(document);
  runs_.resize(entities.size());
  std::vector<Strikes> strikes(entities.size());
  std::vector<std::optional<Origin>> origins(entities.size());
  std::size_t length = 0;
  for (std::size_t number = 0; number < entities.size(); ++number) {
    // A long text's cells lie all over the memory, and waiting for each would be most of the time.
    constexpr std::size_t ahead = 8;
    for (const auto& cell : entities[std::min(number + ahead, entities.size() - 1)]->second) __builtin_prefetch(&cell);
    const auto& [id, entity] = *entities[number];
    runs_[number] = {.id = id,
                     .text = decoded(text_in(entity, key::text)),
                     .author = entity.find(field::deleted)->stamp.author,
                     .how = entity.find(key::how) != nullptr ? how_of(document, id) : How::typed};
    strikes[number] = Strikes::read(text_in(entity, key::strikes)).value_or(Strikes{});
    origins[number] = Origin::read(text_in(entity, key::origin));
    length += runs_[number].text.size();
  }
  const std::vector<Hook> hooks = hooks_of(runs_, origins);
  std::vector<bool> followed(runs_.size());
  for (const Hook& hook : hooks) {
    if (hook.parent < runs_.size() && !hook.before && hook.offset + 1 == runs_[hook.parent].text.size())
      followed[hook.parent] = true;
  }
  letters_.reserve(length);
  for (const auto& [run, begin, end, whole] : stretches_of(runs_, hooks)) {
    const Text& text = runs_[run].text;
    for (std::uint32_t offset = begin; offset < end; ++offset) {
      letters_.push_back({.value = text[offset],
                          .run = run,
                          .strikes = strikes[run][offset],
                          .offset = static_cast<std::uint16_t>(offset),
                          .followed = offset + 1 < text.size() || followed[run]});
    }
  }
}

Text Sequence::text() const {
  Text shown;
  for (const Letter& letter : letters_) {
    if (letter.shown()) shown += letter.value;
  }
  return shown;
}

std::size_t Sequence::index_at(std::size_t position) const {
  while (near_position_ > position) near_position_ -= letters_[--near_index_].shown() ? 1 : 0;
  while (near_index_ < letters_.size() && (near_position_ < position || !letters_[near_index_].shown()))
    near_position_ += letters_[near_index_++].shown() ? 1 : 0;
  return near_index_;
}

std::size_t Sequence::position_of(std::size_t index) const {
  return static_cast<std::size_t>(std::ranges::count_if(std::span{letters_}.first(index), &Letter::shown));
}

std::span<const std::uint32_t> Sequence::indexes_of(const EntityId& run) const {
  if (indexes_.empty()) {
    std::vector<std::vector<std::uint32_t>> by_run(runs_.size());
    for (std::uint32_t index = 0; index < letters_.size(); ++index) by_run[letters_[index].run].push_back(index);
    for (std::size_t one = 0; one < runs_.size(); ++one) indexes_.emplace(runs_[one].id, std::move(by_run[one]));
  }
  const auto found = indexes_.find(run);
  return found == indexes_.end() ? std::span<const std::uint32_t>{} : std::span<const std::uint32_t>{found->second};
}

std::optional<std::size_t> Sequence::index_of(const Mark& mark) const {
  const std::span<const std::uint32_t> indexes = indexes_of(mark.run);
  return mark.offset < indexes.size() ? std::optional<std::size_t>{indexes[mark.offset]} : std::nullopt;
}

Writes Sequence::turn(std::span<const std::size_t> indexes) {
  std::map<std::uint32_t, Strikes> by_run;
  for (const std::size_t index : indexes) {
    Letter& letter = letters_[index];
    by_run[letter.run].raise(letter.offset, ++letter.strikes);
    if (index < near_index_) letter.shown() ? ++near_position_ : --near_position_;
  }
  Writes writes;
  for (const auto& [run, strikes] : by_run) writes.push_back({runs_[run].id, key::strikes, strikes.text()});
  return writes;
}

Writes Sequence::splice(std::size_t position, std::size_t removed, TextView inserted, const Pen& pen) {
  std::vector<std::size_t> going;
  for (std::size_t count = 0; count < removed && index_at(position + count) < letters_.size(); ++count)
    going.push_back(near_index_);
  Writes writes = turn(going);
  // After any hidden letters, so that typing goes on in its run after a Backspace.
  for (std::size_t done = 0; done < inserted.size(); done += longest_run)
    writes = std::move(writes) + insert(index_at(position + done), inserted.substr(done, longest_run), pen);
  return writes;
}

std::optional<std::uint32_t> Sequence::run_to_lengthen(std::size_t index, std::size_t more, const Pen& pen) const {
  if (index == 0 || !pen.writer || pen.how != How::typed) return std::nullopt;
  const Letter& last = letters_[index - 1];
  const Run& run = run_of(last);
  const std::size_t length = run.text.size();
  const bool full = length + more > longest_typed_run || (length >= usual_typed_run && is_space(last.value));
  if (last.offset + 1U != length || full || run.how != How::typed || writer_of(run.id) != pen.writer)
    return std::nullopt;
  return last.run;
}

/// If something hangs after the letter on the left, then nothing hangs before the one on the right.
Origin Sequence::origin_at(std::size_t index) const {
  if (letters_.empty()) return {};
  if (index > 0 && !letters_[index - 1].followed) return {.beside = mark_of(letters_[index - 1])};
  return {.beside = mark_of(letters_.at(index)), .before = true};
}

Writes Sequence::insert(std::size_t index, TextView text, const Pen& pen) {
  Writes writes;
  const std::optional<std::uint32_t> lengthened = run_to_lengthen(index, text.size(), pen);
  if (!lengthened) {
    const EntityId id = runs_.emplace_back(Run{.id = pen.new_id(kind::run), .how = pen.how}).id;
    writes = {{id, field::deleted, false}, {id, key::origin, origin_at(index).text()}};
    if (pen.how != How::typed)
      writes.push_back({id, key::how, std::string{how_names.at(static_cast<std::size_t>(pen.how))}});
  }
  const std::uint32_t number = lengthened.value_or(static_cast<std::uint32_t>(runs_.size() - 1));
  Run& run = runs_[number];
  std::vector<Letter> fresh;
  for (const char32_t value : text) {
    fresh.push_back(
        {.value = value, .run = number, .offset = static_cast<std::uint16_t>(run.text.size()), .followed = true});
    run.text += value;
  }
  fresh.back().followed = false;
  if (index > 0) letters_[index - 1].followed = true;
  letters_.insert(letters_.begin() + static_cast<std::ptrdiff_t>(index), fresh.begin(), fresh.end());
  indexes_.clear();
  writes.push_back({run.id, key::text, encoded(run.text)});
  return writes;
}

}  // namespace tandem::prose
