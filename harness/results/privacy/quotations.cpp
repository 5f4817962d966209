#include "harness/results/privacy/quotations.hpp"

#include <algorithm>
#include <iterator>

#include "harness/results/privacy/censor.hpp"
#include "harness/results/privacy/composition.hpp"
#include "harness/results/records.hpp"
#include "support/one_of.hpp"

namespace tandem::results {
namespace {

const Craft& craft_that_declares(const EntityId& entity) {
  for (const Craft* craft : crafts()) {
    if (std::ranges::any_of(craft->kinds, [&](const EntityKind& one) { return entity.is(one.kind); })) return *craft;
  }
  return default_craft();
}

}  // namespace

std::set<std::string> fresh_texts(const Record& record) {
  Fact fact = event_from(record).fact;
  std::set<std::string> texts;
  if (const auto* transacted = std::get_if<event::Transacted>(&fact)) {
    if (transacted->transaction.cause != Cause::edit) return {};
    for (const Write& write : transacted->transaction.writes)
      texts.merge(craft_that_declares(write.entity).typed_in(write));
    return texts;
  }
  censor_fact(fact, [&](const std::string& text, Typed sort) {
    if (sort == Typed::prose) texts.insert(text);
  });
  return texts;
}

void QuotationFinder::learn(const Record& record, const std::set<std::string>& staying) {
  // These are in a program's words or the researcher's, which everyone's events have.
  const Fact fact = event_from(record).fact;
  const auto* letter = std::get_if<event::LetterSent>(&fact);
  if (is_one_of<event::Rejected, event::Graded, event::ToolReported>(fact)) return;
  if (letter != nullptr && letter->from_researcher) return;

  for (const std::string& text : fresh_texts(record)) {
    if (!staying.contains(text)) words_.learn(text);
  }
}

void QuotationFinder::learn(const Sentence& sentence) {
  words_.learn(sentence.text);
  for (const std::string& text : sentence.readings) words_.learn(text);
}

bool QuotationFinder::may_quote(const Record& record) const {
  return std::ranges::any_of(fresh_texts(record), [&](const std::string& text) { return words_.found_in(text); });
}

bool QuotationFinder::may_quote(const Sentence& sentence) const {
  return words_.found_in(sentence.text) ||
         std::ranges::any_of(sentence.readings, [&](const std::string& text) { return words_.found_in(text); });
}

std::vector<Quotation> quotations_in(const Record& record, std::span<const Sentence> sentences) {
  const std::string owner = record.participant == 0 ? team_name(record.team) : participant_name(record.participant);
  const std::string whose = owner + " " + record.kind;
  std::vector<Quotation> found;
  for (const std::string& text : fresh_texts(record)) found.push_back({record.sequence, whose, text});
  for (const Sentence& sentence : sentences) {
    if (sentence.edits.contains(record.sequence)) found.push_back({record.sequence, whose, sentence.text});
  }
  return found;
}

std::vector<Quotation> listed_quotations(const Flow& flow, const Store& store, const Participant& person) {
  if (person.quotations.empty()) return {};
  TeamSentences written{flow.study(flow.team(person.team).version)};
  std::vector<Record> records;
  const auto see = [&](const Record& record) {
    written.see(record);
    if (person.quotations.contains(record.sequence)) records.push_back(record);
  };
  store.read(see, {.team = person.team});
  const std::vector<Sentence> sentences = written.take();
  std::vector<Quotation> listed;
  for (const Record& record : records) std::ranges::move(quotations_in(record, sentences), std::back_inserter(listed));
  return listed;
}

}  // namespace tandem::results
