#include "tasks/text/runs.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <tuple>

#include "support/text.hpp"
#include "tasks/document/wording.hpp"
#include "tasks/document/writes.hpp"

namespace tandem::prose {
namespace {

Strikes strikes_in(const Value& value) { return Strikes::read(std::get<std::string>(value)).value_or(Strikes{}); }

const std::string& held_before(const Change& change) {
  return std::get<std::string>(change.before ? change.before->value : blank_value(change.entity, change.field));
}

Value longer_text(const Value& held, const Value& written) {
  const auto& one = std::get<std::string>(held);
  const auto& other = std::get<std::string>(written);
  return std::pair{character_count(one), std::string_view{one}} <
                 std::pair{character_count(other), std::string_view{other}}
             ? written
             : held;
}

Value more_strikes(const Value& held, const Value& written) {
  Strikes all = strikes_in(held);
  for (std::size_t offset = 0; const std::uint32_t count : strikes_in(written).counts) all.raise(offset++, count);
  return all.text();
}

/// Other characters are found by their offsets in it, so it keeps its length.
void blot_out(const FieldSpec& /*spec*/, Value& value, const Censor& censor) {
  auto& text = std::get<std::string>(value);
  std::string censored = text;
  censor_text(censored, Typed::value, censor);
  if (censored != text) text = encoded(Text(character_count(text), blot));
}

Writes turning(const Document& head, const EntityId& run, const Turned& wanted) {
  const Strikes held = strikes_in(head.read(run, key::strikes));
  Strikes more;
  for (const std::size_t offset : wanted.hidden) more.raise(offset, held.hides(offset) ? 0 : held[offset] + 1);
  for (const std::size_t offset : wanted.shown) more.raise(offset, held.hides(offset) ? held[offset] + 1 : 0);
  return more.counts.empty() ? Writes{} : set_field(run, key::strikes, more.text());
}

Writes undoing_in_run(const Document& head, const Change& change) {
  const auto [hidden, shown] = turned_by(change);
  return turning(head, change.entity, {.hidden = shown, .shown = hidden});
}

Writes hiding_run(const Document& head, const EntityId& run) {
  return undoing_in_run(head, {.entity = run, .field = key::text, .after = *head.cell(run, key::text)});
}

/// One undo takes back a word with the space after it, or a row of deletions.
bool goes_on(const Changes& last, const Changes& next) {
  const Change& latest = last.back();  // A run's text is its last field.
  const Change& change = next.front();
  if (next.size() != 1 || latest.entity != change.entity || latest.field != change.field) return false;
  if (change.field == key::text) return change.before && !is_space(decoded(held_before(change)).back());
  const std::vector<std::size_t> before = turned_by(latest).hidden;
  const std::vector<std::size_t> now = turned_by(change).hidden;
  return last.size() == 1 && !before.empty() && !now.empty() &&
         (now.back() + 1 == before.front() || before.back() + 1 == now.front());
}

bool may_write_text(const Document& document, const Write& write, Writer writer) {
  const auto& written = std::get<std::string>(write.value);
  const auto& held = document.get<std::string>(write.entity, key::text);
  if (written.empty() || character_count(written) > longest_run || written.find('\0') != std::string::npos)
    return false;
  return held.starts_with(written) || (written.starts_with(held) && writer_of(write.entity) == writer);
}

std::string fault_in_run(const Document& document, const Write& write, Writer writer) {
  const auto* text = std::get_if<std::string>(&write.value);
  bool sound = true;
  if (write.field == key::text) sound = may_write_text(document, write, writer);
  if (write.field == key::strikes) sound = Strikes::read(*text).has_value();
  if (write.field == key::origin) {
    const std::optional<Origin> origin = Origin::read(*text);
    sound = origin && (!origin->beside || writer_of(origin->beside->run));
  }
  return sound ? "" : tr("That change does not fit the text.");
}

std::string tell_of_runs(const Document& after, const Changes& changes) {
  Text added;
  Text deleted;
  Text restored;
  How how = How::typed;
  for (const Change& change : changes) {
    if (!change.entity.is(kind::run)) continue;
    const Text text = decoded(after.get<std::string>(change.entity, key::text));
    const auto [hidden, shown] = turned_by(change);
    for (const std::size_t offset : hidden) deleted += text.substr(std::min(offset, text.size()), 1);
    if (change.field == key::text) {
      added += text.substr(0, character_count(std::get<std::string>(change.after.value)));
      how = how_of(after, change.entity);
    } else {
      for (const std::size_t offset : shown) restored += text.substr(std::min(offset, text.size()), 1);
    }
  }
  constexpr std::array verbs{"Typed", "Pasted", "Accepted"};
  const auto told = [](const char* verb, const Text& text) {
    return fmt::format("{} “{}”", verb, excerpt(encoded(text)));
  };
  if (!added.empty()) return told(verbs.at(static_cast<std::size_t>(how)), added);
  return deleted.empty() ? told("Brought back", restored) : told("Deleted", deleted);
}

constexpr Lasting run_rules{.removal = hiding_run,
                            .undoing = undoing_in_run,
                            .continues = goes_on,
                            .fault = fault_in_run,
                            .told = tell_of_runs};

}  // namespace

FieldSpec marks_field(const char* id) {
  return {
      .id = id, .blank = std::string{}, .at_creation = true, .censor = [](const FieldSpec&, Value&, const Censor&) {}};
}

EntityKind run_kind() {
  FieldSpec strikes = marks_field(key::strikes);
  strikes.at_creation = false;
  strikes.merging = Merging{.merged = more_strikes};
  return {.kind = kind::run,
          .noun = translatable("passage"),
          .fields = fields_of({marks_field(key::origin),
                               choice_field(key::how, {how_names.begin(), how_names.end()}),
                               strikes,
                               {.id = key::text,
                                .blank = std::string{},
                                .at_creation = true,
                                .merging = Merging{.merged = longer_text},
                                .censor = blot_out}}),
          .lasting = &run_rules,
          .right = right::text,
          .title = [](const Document& document, const EntityId& run) {
            return tr("“{}”", trimmed(first_characters(document.get<std::string>(run, key::text), 40)));
          }};
}

How how_of(const Document& document, const EntityId& run) {
  return static_cast<How>(std::ranges::find(how_names, document.get<std::string>(run, key::how)) - how_names.begin());
}

Turned turned_by(const Change& change) {
  Turned turned;
  if (change.field == key::text) {
    const std::size_t length = character_count(std::get<std::string>(change.after.value));
    for (std::size_t offset = character_count(held_before(change)); offset < length; ++offset)
      turned.shown.push_back(offset);
  } else if (change.field == key::strikes) {
    const Strikes before = strikes_in(held_before(change));
    const Strikes after = strikes_in(change.after.value);
    for (std::size_t offset = 0; offset < after.counts.size(); ++offset) {
      if (before.hides(offset) != after.hides(offset))
        (after.hides(offset) ? turned.hidden : turned.shown).push_back(offset);
    }
  }
  return turned;
}

}  // namespace tandem::prose
