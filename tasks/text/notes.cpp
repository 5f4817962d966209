#include "tasks/text/notes.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <set>
#include <sstream>

#include "support/text.hpp"
#include "tasks/document/apply.hpp"
#include "tasks/document/wording.hpp"
#include "tasks/document/writes.hpp"
#include "tasks/text/runs.hpp"

namespace tandem::prose {
namespace {

constexpr std::size_t most_notes = 1000;
/// The server makes clashes, so they have writer 0's ids, from a block for each seat.
constexpr std::uint32_t clashes_of_a_seat = 100'000;

double closings_of(const Document& document, const EntityId& note) { return document.get<double>(note, key::closings); }
bool is_odd(double count) { return std::fmod(count, 2) == 1; }

Writes set_closed(const Document& document, const EntityId& note, bool closed) {
  const double count = closings_of(document, note);
  return is_odd(count) == closed ? Writes{} : set_field(note, key::closings, count + 1);
}

Writes undoing_in_note(const Document& head, const Change& change) {
  if (change.field == field::deleted) return close_note(head, change.entity);
  return change.field == key::closings ? set_closed(head, change.entity, !is_odd(std::get<double>(change.after.value)))
                                       : Writes{};
}

std::string fault_in_note(const Document& document, const Write& write, Writer /*writer*/) {
  bool sound = write.entity.is(kind::comment);
  if (write.field == key::closings) {
    const double count = std::get<double>(write.value);
    sound = count >= 0 && count == std::floor(count) && count <= closings_of(document, write.entity) + 1;
  } else if (write.field == key::first || write.field == key::last) {
    const std::optional<Mark> mark = Mark::read(std::get<std::string>(write.value));
    sound = sound && mark && writer_of(mark->run);
  }
  return sound ? "" : tr("That change does not fit the text.");
}

std::string tell_of_note(const Document& after, const Changes& changes) {
  const Change& first = changes.front();
  if (std::ranges::any_of(changes, makes) && first.entity.is(kind::comment))
    return fmt::format("Commented “{}”", excerpt(after.get<std::string>(first.entity, key::words)));
  const bool closed = first.field == key::closings && is_odd(std::get<double>(first.after.value));
  return fmt::format("{} a {}", closed ? "Resolved" : "Opened", find_kind(first.entity)->noun);
}

constexpr Lasting note_rules{
    .removal = close_note, .undoing = undoing_in_note, .fault = fault_in_note, .told = tell_of_note};

Value more_closings(const Value& held, const Value& written) {
  return std::max(std::get<double>(held), std::get<double>(written));
}

EntityKind note_kind(Kind kind, const char* noun, Right right, std::vector<FieldSpec> fields) {
  fields.push_back(marks_field(key::first));
  fields.push_back(marks_field(key::last));
  fields.push_back(
      {.id = key::closings, .shape = Shape::number, .blank = 0.0, .merging = Merging{.merged = more_closings}});
  return {.kind = kind,
          .noun = noun,
          .fields = fields_of(std::move(fields)),
          .most = most_notes,
          .lasting = &note_rules,
          .right = right};
}

Writes pinned(const EntityId& id, const Sequence& sequence, std::size_t first, std::size_t last) {
  const auto mark = [&](std::size_t index) { return sequence.mark_of(sequence.letters().at(index)).text(); };
  return {{id, field::deleted, false}, {id, key::first, mark(first)}, {id, key::last, mark(last)}};
}

std::optional<std::size_t> index_named(const Sequence& sequence, std::string_view text) {
  const std::optional<Mark> mark = Mark::read(text);
  return mark ? sequence.index_of(*mark) : std::nullopt;
}

struct Side {
  Author author = nobody;
  std::set<std::size_t> indexes;
};

std::string side_text(const Sequence& sequence, const Side& side) {
  std::string text = std::to_string(side.author);
  const auto& letters = sequence.letters();
  const std::vector<std::size_t> indexes{side.indexes.begin(), side.indexes.end()};
  for (std::size_t begin = 0, end = 1; end <= indexes.size(); ++end) {
    const Sequence::Letter& last = letters[indexes[end - 1]];
    if (end < indexes.size() && letters[indexes[end]].run == last.run &&
        letters[indexes[end]].offset == last.offset + 1)
      continue;
    text += fmt::format(" {} {}", sequence.mark_of(letters[indexes[begin]]).text(), sequence.mark_of(last).text());
    begin = end;
  }
  return text;
}

Side side_of(const Document& document, const Sequence& sequence, const EntityId& clash, const char* field) {
  std::istringstream words{document.get<std::string>(clash, field)};
  Side side;
  words >> side.author;
  for (std::string first, last; words >> first >> last;) {
    const std::uint32_t end = Mark::read(last).value_or(Mark{}).offset;
    for (Mark mark = Mark::read(first).value_or(Mark{}); mark.offset <= end; ++mark.offset) {
      if (const auto index = sequence.index_of(mark)) side.indexes.insert(*index);
    }
  }
  return side;
}

std::optional<Note> note_at(const Document& document, const Sequence& sequence, const EntityId& id) {
  const auto first = index_named(sequence, document.get<std::string>(id, key::first));
  const auto last = index_named(sequence, document.get<std::string>(id, key::last));
  if (!first || !last || *first > *last || is_odd(closings_of(document, id))) return std::nullopt;
  Note note{.id = id, .begin = *first, .end = *last + 1};
  if (id.is(kind::comment)) {
    note.said.push_back({document.get<std::string>(id, key::words), author_of(document, id)});
    return note;
  }
  for (const char* field : key::sides) {
    const Side side = side_of(document, sequence, id, field);
    Text words;
    for (const std::size_t index : side.indexes) words += sequence.letters()[index].value;
    note.said.push_back({std::string{trimmed(encoded(words))}, side.author});
  }
  return note;
}

/// A letter of a merged text, with the strikes that each side had for it. Those are empty if it lacked the letter.
struct Merged {
  std::size_t index = 0;
  std::array<std::optional<std::uint32_t>, 2> strikes;

  bool shown_by(std::size_t side) const { return strikes.at(side).value_or(1) % 2 == 0; }
  bool changed_by(std::size_t side) const {
    return shown_by(0) != shown_by(1) && strikes.at(side) > strikes.at(1 - side);
  }
};

/// The letters that either side showed.
std::vector<Merged> shown_by_either(const Sequence& all, const std::array<Sequence, 2>& sides) {
  std::vector<Merged> letters;
  for (std::size_t index = 0; index < all.letters().size(); ++index) {
    const Mark mark = all.mark_of(all.letters()[index]);
    Merged letter{.index = index};
    for (const std::size_t side : {0U, 1U}) {
      if (const auto there = sides.at(side).index_of(mark))
        letter.strikes.at(side) = sides.at(side).letters()[*there].strikes;
    }
    if (letter.shown_by(0) || letter.shown_by(1)) letters.push_back(letter);
  }
  return letters;
}

bool both_changed(const Sequence& all, std::span<const Merged> passage) {
  const auto changed = [&](std::size_t side) {
    return std::ranges::any_of(
        passage, [&](const Merged& one) { return one.changed_by(side) && !is_space(all.letters()[one.index].value); });
  };
  return changed(0) && changed(1);
}

Writes add_clash(const EntityId& id, const Sequence& all, std::span<const Merged> passage,
                 std::array<Author, 2> authors) {
  Writes writes = pinned(id, all, passage.front().index, passage.back().index);
  for (const std::size_t which : {0U, 1U}) {
    Side side{.author = authors.at(which)};
    for (const Merged& letter : passage) {
      if (letter.shown_by(which)) side.indexes.insert(letter.index);
    }
    writes.push_back({id, key::sides.at(which), side_text(all, side)});
  }
  return writes;
}

}  // namespace

EntityKind comment_kind() {
  return note_kind(kind::comment, translatable("comment"), right::comments,
                   {{.id = key::words, .blank = std::string{}, .at_creation = true}});
}

EntityKind clash_kind() {
  return note_kind(kind::clash, translatable("conflict"), right::text,
                   {marks_field(key::sides[0]), marks_field(key::sides[1])});
}

std::vector<Note> open_notes(const Document& document, const Sequence& sequence) {
  std::vector<Note> notes;
  for (const Kind kind : {kind::clash, kind::comment}) {
    for (const EntityId& id : in_order_made(document, kind)) {
      if (auto note = note_at(document, sequence, id)) notes.push_back(*std::move(note));
    }
  }
  std::ranges::stable_sort(notes, {}, &Note::begin);
  return notes;
}

Writes add_comment(const EntityId& id, const Sequence& sequence, std::size_t from, std::size_t to, std::string words) {
  return pinned(id, sequence, sequence.index_at(from), sequence.index_at(to - 1)) +
         set_field(id, key::words, std::move(words));
}

Writes close_note(const Document& document, const EntityId& note) { return set_closed(document, note, true); }

Writes take_side(const Document& document, const EntityId& clash, std::size_t side) {
  Sequence sequence{document};
  const std::optional<Note> note = note_at(document, sequence, clash);
  if (!note) return {};
  const std::set<std::size_t> wanted = side_of(document, sequence, clash, key::sides.at(side)).indexes;
  std::vector<std::size_t> turning;
  for (std::size_t index = note->begin; index < note->end; ++index) {
    if (sequence.letters()[index].shown() != wanted.contains(index)) turning.push_back(index);
  }
  return sequence.turn(turning) + close_note(document, clash);
}

Writes clashes(OwnedWork mine, OwnedWork theirs, std::span<const Write> pulled) {
  if (pulled.empty()) return {};
  Document merged = mine.work;
  apply(merged, pulled, {});
  const Sequence all{merged};
  const std::vector<Note> open = open_notes(merged, all);
  const std::vector<Merged> letters = shown_by_either(all, {Sequence{mine.work}, Sequence{theirs.work}});
  Text text;
  for (const Merged& letter : letters) text += all.letters()[letter.index].value;

  Writes writes;
  std::size_t count = merged.count(kind::clash);
  for (std::span<const Merged> rest = letters; const TextView words : passages_of(text, is_code(merged))) {
    const std::span<const Merged> passage = std::exchange(rest, rest.subspan(words.size())).first(words.size());
    const auto covers = [&](const Note& note) {
      return note.id.is(kind::clash) && note.begin <= passage.back().index && passage.front().index < note.end;
    };
    if (count >= most_notes || !both_changed(all, passage) || std::ranges::any_of(open, covers)) continue;
    const auto number = (mine.owner * clashes_of_a_seat) + static_cast<std::uint32_t>(++count);
    writes = std::move(writes) +
             add_clash(EntityId::counted(kind::clash, 0, number), all, passage, {mine.owner, theirs.owner});
  }
  return writes;
}

}  // namespace tandem::prose
