#include "harness/results/privacy/withdrawal_list.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <fstream>
#include <map>

#include "harness/results/logged_course.hpp"
#include "harness/results/privacy/erasure.hpp"
#include "harness/study/flow/course.hpp"
#include "support/files.hpp"

namespace tandem::results {
namespace {

/// Each goes further than the one before.
enum class Departure : std::uint8_t { none, withdrew, erased };

Departure departure_of(const Participant& person) {
  if (person.erased) return Departure::erased;
  return person.ending == Ending::withdrew ? Departure::withdrew : Departure::none;
}

/// A personal link gives the same token to whoever consents through it again after a restore, so the time counts too.
std::map<ParticipantId, std::string> consent_digests(const Store& store) {
  std::map<ParticipantId, std::string> digests;
  const auto see = [&](const Record& record) {
    const std::string token_hash = std::get<event::Consented>(event_from(record).fact).token_hash;
    digests[record.participant] = media_digest(token_hash + iso_8601(record.time));
  };
  store.read(see, {.kind = event::Consented::kind});
  return digests;
}

std::string line_for(Departure departure, const std::string& digest) {
  return (departure == Departure::erased ? "erased " : "withdrew ") + digest;
}

std::map<ParticipantId, Departure> departures_missing(const Store& store, const std::set<std::string>& lines) {
  if (lines.empty()) return {};
  const Flow flow = logged_course(store);
  std::map<ParticipantId, Departure> missing;
  for (const auto& [id, digest] : consent_digests(store)) {
    for (const Departure listed : {Departure::withdrew, Departure::erased}) {
      if (listed > departure_of(flow.participant(id)) && lines.contains(line_for(listed, digest))) missing[id] = listed;
    }
  }
  return missing;
}

Rewrite withdrawal_of(ParticipantId id, const Store& store, Time now) {
  Flow flow = logged_course(store);
  Rewrite rewrite;
  const auto append = [&](const Event& event, const Branch::Outcome&) { rewrite.added.push_back(record_of(event)); };
  Course{flow, store.last_alive().value_or(now), append}.withdraw(flow.participant(id));
  return rewrite;
}

}  // namespace

void WithdrawalList::note(const Flow& flow, const Store& store) {
  std::size_t steps = 0;
  for (const Participant& person : flow.participants()) steps += static_cast<std::size_t>(departure_of(person));
  if (std::exchange(noted_, steps) == steps) return;
  std::set<std::string> all = lines();
  const std::size_t before = all.size();
  for (const auto& [id, digest] : consent_digests(store)) {
    const Departure departure = departure_of(flow.participant(id));
    if (departure != Departure::none) all.insert(line_for(departure, digest));
  }
  if (all.size() != before) write_file(file_, fmt::format("{}\n", fmt::join(all, "\n")));
}

bool WithdrawalList::is_ahead_of(const Store& store) const { return !departures_missing(store, lines()).empty(); }

void WithdrawalList::apply_to(Store& store, Time now) const {
  for (const auto& [id, departure] : departures_missing(store, lines())) {
    store.rewrite(departure == Departure::erased ? Erasure{store, participant_name(id), now}.rewrite()
                                                 : withdrawal_of(id, store, now));
  }
}

std::set<std::string> WithdrawalList::lines() const {
  std::set<std::string> all;
  std::ifstream file{file_};
  for (std::string word, digest; file >> word >> digest;) all.insert(word.append(" ").append(digest));
  return all;
}

}  // namespace tandem::results
