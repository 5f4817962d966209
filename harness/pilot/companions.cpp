#include "harness/pilot/companions.hpp"

#include <algorithm>
#include <random>

#include "harness/server/secrets.hpp"
#include "harness/study/rules/director.hpp"

namespace tandem::pilot {

Companions::Companion::Companion(Hub& hub, const Clock& clock, ParticipantId its_id, const std::string& token)
    : id{its_id},
      link{clock, Random{its_id}, {{"link", token}}},
      person{link.client(), hub.flow(), its_id, Random{std::random_device{}()}, {.builds = Builds::everything}} {}

void Companions::tick(bool come_to_lobby) {
  const Flow& flow = hub_.flow();
  std::erase_if(companions_, [&](const Companion& one) { return flow.participant(one.id).ending.has_value(); });
  const auto in_lobby =
      static_cast<std::size_t>(std::ranges::count_if(flow.lobby(), [&](auto id) { return is_companion(id); }));
  if (come_to_lobby && in_lobby < flow.lobby().size() && in_lobby + 1 < flow.study(flow.latest_version()).team_size)
    add();
  for (Companion& companion : companions_) {
    if (!companion.link.connected()) companion.link.connect(hub_);
    for (bool hurried = true; hurried;) {
      carry(companion);
      hurried = act(companion);
    }
    carry(companion);
  }
}

bool Companions::is_companion(ParticipantId id) const {
  return std::ranges::count(companions_, id, &Companion::id) > 0;
}

void Companions::add() {
  const ParticipantId id = hub_.flow().next_participant();
  Companion& companion = companions_.emplace_back(hub_, clock_, id, new_secret());
  companion.link.connect(hub_);
  carry(companion);
  companion.link.client().dispatch(intent::GiveConsent{});
  carry(companion);
}

ParticipantId Companions::enrol(Director& director) {
  const std::string token = new_secret();
  return companions_
      .emplace_back(hub_, clock_, director.consent(hash_of(token), {.device = {.browser = simulated_browser}}), token)
      .id;
}

bool Companions::act(Companion& companion) {
  const Flow& flow = hub_.flow();
  const Participant& person = flow.participant(companion.id);
  const Offer step = flow.step_of(person).offer();
  Client& client = companion.link.client();
  if (person.ending) return false;
  if (step != Offer::lobby && step != Offer::trial) {
    client.dispatch(intent::Skip{});
    return true;
  }
  if (person.passed_over) client.dispatch(intent::StillHere{});
  const auto waits = [&](const Participant* member) { return !is_companion(member->id) && flow.done(*member); };
  if (!flow.done(person) && std::ranges::any_of(flow.remaining(person), waits)) {
    client.dispatch(intent::SetDone{true});
  } else if (step == Offer::trial && !person.ready) {
    client.dispatch(intent::Continue{});
  } else {
    companion.person.act();
  }
  return false;
}

void Companions::carry(Companion& companion) {
  while (companion.link.carry_up()) {
  }
  if (const auto failure = hub_.flush()) throw Failure{*failure};
  while (companion.link.carry_down()) {
  }
}

}  // namespace tandem::pilot
