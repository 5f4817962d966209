#include "harness/results/privacy/erasure.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cctype>
#include <iterator>

#include "harness/results/logged_course.hpp"
#include "harness/results/privacy/composition.hpp"
#include "harness/results/privacy/redaction.hpp"
#include "harness/results/records.hpp"
#include "harness/study/flow/course.hpp"

namespace tandem::results {
namespace {

ParticipantId person_called(const Flow& flow, std::string_view who) {
  std::string name{who};
  if (!name.empty()) name[0] = static_cast<char>(std::toupper(static_cast<unsigned char>(name[0])));
  for (const Participant& person : flow.participants()) {
    if (participant_name(person.id) == name || (!who.empty() && person.outside_id.participant == who)) return person.id;
  }
  throw Refusal{
      fmt::format("No participant is called \"{}\". Give a name from participants.csv or the console, or "
                  "an outside id.",
                  who)};
}

/// A name that two members gave goes once both have been erased.
std::set<ParticipantId> with_erased_partners(const Flow& flow, const Participant& person) {
  std::set<ParticipantId> ids{person.id};
  if (person.team == 0) return ids;
  for (const ParticipantId id : flow.team(person.team).members) {
    if (flow.participant(id).erased) ids.insert(id);
  }
  return ids;
}

void require_none(const std::set<std::int64_t>& unfound, const Participant& person) {
  for (const std::int64_t sequence : unfound) {
    if (person.quotations.contains(sequence)) continue;  // It has since gone with the partner who wrote it.
    throw Refusal{
        fmt::format("Event {} holds no text of {}'s partners, so nothing was erased. Give numbers from the "
                    "list of texts that may quote them, or from the column sequence of events.csv.",
                    sequence, participant_name(person.id))};
  }
}

}  // namespace

Erasure::Erasure(const Store& store, std::string_view who, Time now, const std::set<std::int64_t>& quotes)
    : flow_{logged_course(store)}, id_{person_called(flow_, who)} {
  plan(store, quotes);
  blank_booking(store);
  end_their_part(store.last_alive().value_or(now), now);
}

void Erasure::plan(const Store& store, const std::set<std::int64_t>& quotes) {
  const std::set<ParticipantId> leavers = with_erased_partners(flow_, person());
  const Redaction redaction{flow_, store, leavers, quotes};
  const Study& study = flow_.study(person().team == 0 ? person().version : flow_.team(person().team).version);
  TeamSentences before{study};
  TeamSentences after{study};
  QuotationFinder finder;
  std::vector<Record> of_others;
  std::set<std::int64_t> unfound = quotes;
  store.read([&](const Record& record) {
    if (!redaction.concerns(record)) return;
    std::optional<Record> kept = redaction.kept(record);
    if (record.participant == id_) finder.learn(record, kept ? fresh_texts(*kept) : std::set<std::string>{});
    before.see(record);
    if (!kept) {
      rewrite_.removed.push_back(record.sequence);
      return;
    }
    after.see(*kept);
    if (kept->details != record.details) rewrite_.details[record.sequence] = kept->details;
    if (leavers.contains(record.participant)) return;
    const bool has_text = !fresh_texts(record).empty();
    if (has_text && unfound.erase(record.sequence) != 0) return;
    if (has_text || record.kind == event::Transacted::kind) of_others.push_back(*std::move(kept));
  });
  for (const Sentence& sentence : before.take()) {
    if (sentence.author == person().seat) {
      finder.learn(sentence);
    } else {
      std::erase_if(unfound, [&](std::int64_t sequence) { return sentence.edits.contains(sequence); });
    }
  }
  require_none(unfound, person());
  list_quotations(finder, of_others, after.take());
}

/// What an earlier erasure listed stays on the list, under the same number, until it is erased.
void Erasure::list_quotations(const QuotationFinder& finder, const std::vector<Record>& of_others,
                              const std::vector<Sentence>& sentences) {
  std::set<std::int64_t> listed = person().quotations;
  for (const Sentence& sentence : sentences) {
    const auto is_listed = [&](std::int64_t edit) { return listed.contains(edit); };
    if (std::ranges::none_of(sentence.edits, is_listed) && finder.may_quote(sentence))
      listed.insert(*sentence.edits.begin());
  }
  for (const Record& record : of_others) {
    if (listed.contains(record.sequence) || finder.may_quote(record))
      std::ranges::move(quotations_in(record, sentences), std::back_inserter(quotations_));
  }
}

/// Its label is the researcher's, and usually has the members' names.
void Erasure::blank_booking(const Store& store) {
  if (person().booking == 0) return;
  BookingId bookings = 0;
  const auto see = [&](const Record& record) {
    if (++bookings != person().booking) return;
    Fact fact = event_from(record).fact;
    censor_fact(fact, [](std::string& text, Typed) { text = erased_text; });
    rewrite_.details[record.sequence] = details_of(fact);
  };
  store.read(see, {.kind = event::Booked::kind});
}

/// A session that is still open ends as of the server's last moment, so that no trial's time grows.
void Erasure::end_their_part(Time last_alive, Time now) {
  const auto append = [&](const Event& event, const Branch::Outcome&) { rewrite_.added.push_back(record_of(event)); };
  Course{flow_, person().ending ? now : last_alive, append}.withdraw(person());
  event::Erased erased;
  for (const Quotation& one : quotations_) erased.quotations.insert(one.sequence);
  if (!person().erased || flow_.erasures_due().contains(id_) || erased.quotations != person().quotations)
    Course{flow_, now, append}.record(person(), std::move(erased));
}

}  // namespace tandem::results
