#include "harness/server/consoles.hpp"

#include <utility>

#include "harness/archive/recordings.hpp"
#include "harness/results/privacy/quotations.hpp"
#include "harness/server/console_views.hpp"
#include "harness/server/secrets.hpp"
#include "harness/study/rules/moderation.hpp"
#include "support/overloaded.hpp"

namespace tandem {
namespace {

/// Among thousands of people someone changes every second, and all of them would fill megabytes.
std::optional<console::Overview> changes_since(const console::Overview& before, const console::Overview& now) {
  if (before == now) return std::nullopt;
  console::Overview news = now;
  std::erase_if(news.people, [&](const console::Person& person) {
    const console::Person* earlier = find_by_id(before.people, person.id);
    return earlier != nullptr && *earlier == person;
  });
  return news;
}

/// Answers at once, because it tells only of what is stored.
void send_recording(Peer& peer, Course& course, const Store& store, const console::FetchRecording& asked) {
  RecordingPart part = recording_part(course.flow(), store, asked.team, asked.after);
  for (const ParticipantId id : part.setting.members) course.record(course.flow().participant(id), event::Watched{});
  peer.send(console::encode({std::move(part)}));
}

}  // namespace

void Consoles::admit(Peer& peer, Time now) {
  open_[&peer].unsent.emplace_back(console::Welcome{now});
  refresh();
}

bool Consoles::answer(Peer& peer, Course& course, const Store& store, const Asked& asked) {
  const auto found = open_.find(&peer);
  if (found == open_.end()) return false;
  Console& one = found->second;
  std::visit(Overloaded{[&](const console::Command& given) { command(one, course, given.action); },
                        [&](const console::FetchRecording& fetch) { send_recording(peer, course, store, fetch); },
                        [&](const console::SetTag& tag) { set_tag(one, course, tag); }},
             asked);
  return true;
}

void Consoles::command(Console& one, Course& course, const Action& action) {
  console::Answered answered;
  const auto refusal = moderate(course, action, [&] { return hash_of(answered.tokens.emplace_back(new_secret())); });
  if (refusal) answered.refusal = refusal->what();
  if (const auto* watch = std::get_if<action::Watch>(&action); watch != nullptr && !refusal) {
    one.watching = watch->participant;
    one.shown.reset();
  }
  one.unsent.emplace_back(std::move(answered));
  refresh();
}

void Consoles::set_tag(Console& one, Course& course, const console::SetTag& asked) {
  const std::optional<Refusal> refusal = why_not_tag(course.flow(), asked.team, asked.tag);
  if (!refusal) course.record(0, asked.team, asked.tag);
  one.unsent.emplace_back(console::TagAnswered{.asked = asked, .refusal = refusal ? refusal->what() : ""});
  refresh();
}

void Consoles::start_afresh() {
  for (auto& [peer, one] : open_) one.shown.reset();
  refresh();
}

void Consoles::deliver(const Flow& flow, const Store& store, Time now, const std::vector<std::string>& warnings) {
  stale_ = false;
  const console::Overview before = std::exchange(overview_, overview_of(flow, now));
  overview_.warnings.insert(overview_.warnings.end(), warnings.begin(), warnings.end());
  const std::optional<console::Overview> news = changes_since(before, overview_);
  for (auto& [peer, one] : open_) {
    if (!std::exchange(one.has_overview, true)) {
      one.unsent.emplace_back(overview_);
    } else if (news) {
      one.unsent.emplace_back(*news);
    }
    if (one.watching != 0) show_room(one, store, flow.participant(one.watching));
    if (!one.unsent.empty()) peer->send(console::encode(std::exchange(one.unsent, {})));
  }
}

void Consoles::show_room(Console& one, const Store& store, const Participant& person) {
  const RoomState state = person.room
                              ? RoomState{person.step, person.room->workspace.ledger().size(), person.room->chat.size()}
                              : RoomState{};
  if (std::exchange(one.shown, state) == state) return;
  console::Watched watched = watched_room(person);
  for (const results::Quotation& found : results::listed_quotations(store, person))
    watched.quotes.push_back({.sequence = found.sequence, .whose = found.whose, .text = found.text});
  one.unsent.emplace_back(std::move(watched));
}

}  // namespace tandem
