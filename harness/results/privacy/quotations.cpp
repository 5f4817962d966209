#include "harness/results/privacy/quotations.hpp"

#include <algorithm>
#include <cctype>
#include <iterator>
#include <sstream>

#include "harness/results/privacy/censor.hpp"
#include "harness/results/records.hpp"
#include "support/one_of.hpp"
#include "tasks/document/kinds.hpp"

namespace tandem::results {
namespace {

/// In bytes. Shorter words are in nearly every sentence.
constexpr std::size_t shortest_telling_word = 4;

/// In lower case, with spaces for punctuation.
std::string bare_words(std::string text) {
  for (char& letter : text) {
    const auto byte = static_cast<unsigned char>(letter);
    if (byte < 0x80) letter = std::isalnum(byte) != 0 ? static_cast<char>(std::tolower(byte)) : ' ';
  }
  return text;
}

}  // namespace

std::set<std::string> fresh_texts(const Record& record) {
  Fact fact = event_from(record).fact;
  auto* transacted = std::get_if<event::Transacted>(&fact);
  if (transacted != nullptr) {
    if (transacted->transaction.cause != Cause::edit) return {};
    // What is logged a keystroke at a time cannot be blanked in one event.
    std::erase_if(transacted->transaction.writes, [](const Write& write) {
      return lasting(write.entity) != nullptr && find_field(write.entity, write.field)->merging;
    });
  }
  std::set<std::string> texts;
  censor_fact(fact, [&](const std::string& text, Typed sort) {
    if (transacted != nullptr || sort == Typed::prose) texts.insert(text);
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
    if (staying.contains(text)) continue;
    std::istringstream words{bare_words(text)};
    for (std::string word; words >> word;) {
      if (word.size() >= shortest_telling_word) words_.insert(word);
    }
  }
}

bool QuotationFinder::may_quote(const Record& record) const {
  return std::ranges::any_of(fresh_texts(record), [&](const std::string& text) {
    // Within words too, since not every script has spaces.
    const std::string bare = bare_words(text);
    return std::ranges::any_of(words_, [&](const std::string& word) { return bare.find(word) != std::string::npos; });
  });
}

std::vector<Quotation> quotations_in(const Record& record) {
  const std::string owner = record.participant == 0 ? team_name(record.team) : participant_name(record.participant);
  std::vector<Quotation> found;
  for (const std::string& text : fresh_texts(record))
    found.push_back({record.sequence, owner + " " + record.kind, text});
  return found;
}

std::vector<Quotation> listed_quotations(const Store& store, const Participant& person) {
  std::vector<Quotation> listed;
  for (const std::int64_t sequence : person.quotations) {
    const auto see = [&](const Record& record) {
      if (record.sequence == sequence) std::ranges::move(quotations_in(record), std::back_inserter(listed));
    };
    store.read(see, {.after = sequence - 1, .limit = 1});
  }
  return listed;
}

}  // namespace tandem::results
