#include "harness/results/privacy/authorship.hpp"

#include <ranges>

#include "tasks/document/kinds.hpp"

namespace tandem::results {
namespace {

struct TextsOfWrite {
  std::set<std::string> values;
  std::set<TypedName> names;
};

TextsOfWrite texts_of(const Write& write) {
  TextsOfWrite texts;
  Writes one{write};
  censor_writes(one, [&](const std::string& text, Typed sort) {
    if (sort == Typed::value) {
      texts.values.insert(text);
    } else {
      texts.names.emplace(sort, text);
    }
  });
  return texts;
}

bool creates_by_name(const Document& head, const Write& write) {
  if (write.field != field::deleted || write.value != Value{false}) return false;
  const EntityKind* kind = find_kind(write.entity);
  return kind == nullptr || !kind->named_after || !head.living(EntityId::named(*kind->named_after, write.entity.key()));
}

const Cell* cell_before(const Version* version, const Write& write) {
  if (version == nullptr) return nullptr;
  for (const Change& change : version->changes) {
    if (change.before && change.entity == write.entity && change.field == write.field) return &*change.before;
  }
  return nullptr;
}

}  // namespace

Authorship::Authorship(const Document& start) : heads_{start} {
  for (const Write& cell : contents(start)) {
    const TextsOfWrite texts = texts_of(cell);
    for (const std::string& text : texts.values)
      typings_[{cell.entity, cell.field, text}].push_back({.stamp = cell.stamp.value_or(Stamp{})});
    for (const TypedName& name : texts.names) {
      start_.names.insert(name);
      givers_[name].insert(nobody);
    }
  }
}

std::vector<Authorship::Typists> Authorship::add(const Transaction& transaction, Author typist) {
  Line& line = branches_.try_emplace(transaction.branch, start_).first->second;
  std::vector<Typists> all;
  for (const Write& write : transaction.writes) {
    Typists& typists = all.emplace_back();
    for (const std::string& text : texts_of(write).values) {
      typists[text] = earlier_typist(line, transaction, write, text).value_or(typist);
      if (!write.stamp || transaction.cause == Cause::edit)
        typings_[{write.entity, write.field, text}].push_back({write.stamp.value_or(transaction.stamp), typists[text]});
    }
  }
  note_names(line, transaction, typist);
  line.history.record(heads_.apply(transaction));
  return all;
}

std::optional<Author> Authorship::typist_under(const Stamp& stamp, const Write& write, const std::string& text) const {
  const auto found = typings_.find({write.entity, write.field, text});
  if (found == typings_.end()) return std::nullopt;
  for (const Typing& typing : std::views::reverse(found->second)) {
    if (typing.stamp == stamp) return typing.typist;
  }
  return std::nullopt;
}

std::optional<Author> Authorship::earlier_typist(const Line& line, const Transaction& transaction, const Write& write,
                                                 const std::string& text) const {
  // A suggestion may repeat what its accepter told the model, and so counts as typed by them.
  if (write.stamp && transaction.cause != Cause::edit)
    return typist_under(*write.stamp, write, text).value_or(write.stamp->author);
  if (transaction.cause == Cause::edit) {
    // A value with several parts is written whole, with the parts that were not touched.
    const Cell* held = heads_.of(transaction.branch).cell(write.entity, write.field);
    if (held == nullptr || write.value == Value{text}) return std::nullopt;
    return typist_under(held->stamp, write, text);
  }
  if (const Cell* before = cell_before(line.history.reverted_by(transaction.cause, transaction.stamp.author), write)) {
    if (const std::optional<Author> typist = typist_under(before->stamp, write, text)) return typist;
  }
  // Their client had not heard of a partner's change when it undid, so it brought back an older value of the cell.
  const auto older = typings_.find({write.entity, write.field, text});
  return older == typings_.end() ? std::nullopt : std::optional{older->second.back().typist};
}

void Authorship::note_names(Line& line, const Transaction& transaction, Author typist) {
  for (const Write& write : transaction.writes) {
    for (const TypedName& name : texts_of(write).names) {
      const bool arrives = line.names.insert(name).second;
      if (transaction.cause == Cause::edit && (arrives || creates_by_name(heads_.of(transaction.branch), write)))
        givers_[name].insert(typist);
    }
  }
}

}  // namespace tandem::results
