#include "harness/server/consoles.hpp"

#include <utility>

#include "harness/server/console_views.hpp"
#include "harness/server/secrets.hpp"
#include "harness/study/moderation.hpp"

namespace tandem {

void Consoles::admit(Peer& peer, Time now) {
  open_[&peer].unsent.emplace_back(console::Welcome{now});
  refresh();
}

void Consoles::command(Peer& peer, Course& course, const Action& action) {
  Console& one = open_.at(&peer);
  console::Answered answer;
  const auto refusal = moderate(course, action, [&] { return hash_of(answer.tokens.emplace_back(new_secret())); });
  if (refusal) answer.refusal = refusal->what();
  if (const auto* watch = std::get_if<action::Watch>(&action); watch != nullptr && !refusal) {
    one.watching = watch->participant;
    one.shown.reset();
  }
  one.unsent.emplace_back(std::move(answer));
  refresh();
}

void Consoles::deliver(const Flow& flow, Time now) {
  if (!std::exchange(stale_, false) || open_.empty()) return;
  console::Overview overview = overview_of(flow, now);
  const bool changed = overview != overview_;
  overview_ = std::move(overview);
  for (auto& [peer, one] : open_) {
    if (!std::exchange(one.has_overview, true) || changed) one.unsent.emplace_back(overview_);
    if (one.watching != 0) show_room(one, flow.participant(one.watching));
    if (!one.unsent.empty()) peer->send(console::encode(std::exchange(one.unsent, {})));
  }
}

void Consoles::show_room(Console& one, const Participant& person) {
  const RoomState state =
      person.room ? RoomState{person.step, person.room->transactions.size(), person.room->chat.size()} : RoomState{};
  if (std::exchange(one.shown, state) != state) one.unsent.emplace_back(watched_room(person));
}

}  // namespace tandem
