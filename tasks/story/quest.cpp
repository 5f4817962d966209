#include "tasks/story/quest.hpp"

#include <algorithm>
#include <utility>

namespace tandem::story {
namespace {

/// How long a watcher is shown each deed, reply or wait.
constexpr arena::Steps beat_length = 75;
/// Walking further than this from a person ends the conversation.
constexpr double earshot = 2 * arena::reach;

std::int64_t as_ms(arena::Steps steps) { return std::int64_t{steps} * 1000 / arena::steps_per_second; }

}  // namespace

Quest::Quest(const Document& story, const Check* check)
    : adventure_{story}, body_{.at = adventure_.world.player().at, .facing = {0, 1}} {
  if (check != nullptr) scenario_.emplace(*check);
}

std::optional<Quest::Chance> Quest::chance_to(Action action) const {
  const World& world = adventure_.world;
  const arena::Terrain terrain = world.terrain();
  const arena::Vec at = world.player().at;
  const auto deed_for = [&](const Thing& thing) -> const Deed* {
    const auto fits = [&](const Deed& deed) {
      return deed.id != "enter" && (deed.id == "attack") == (action == Action::attack) &&
             std::ranges::count(deed.takes, thing.sort) > 0;
    };
    const auto found = std::ranges::find_if(deeds(), fits);
    return found == deeds().end() ? nullptr : &*found;
  };
  const Thing* object = world.nearest(at, [&](const Thing& thing) {
    return thing.id != player_key && !thing.open && distance(thing.at, at) <= arena::reach &&
           deed_for(thing) != nullptr && (thing.sort == Sort::door || terrain.in_sight(at, thing.at));
  });
  return object != nullptr ? std::optional{Chance{deed_for(*object), object}} : std::nullopt;
}

void Quest::step(arena::Input input) {
  World& world = adventure_.world;
  ++world.now;
  if (scenario_) {
    follow_script();
    return;
  }
  walk(input);
  act(input.action);
  adventure_.story.advance(world, as_ms(world.now) - as_ms(world.now - 1));
  body_.at = world.player().at;
}

bool Quest::over() const { return adventure_.story.exhausted() || (scenario_ && scenario_->next() == nullptr); }

std::optional<std::string> Quest::verdict() const {
  return scenario_ && scenario_->next() == nullptr ? std::optional{scenario_->reason()} : std::nullopt;
}

void Quest::walk(arena::Input input) {
  World& world = adventure_.world;
  if (input.x != 0 || input.y != 0) {
    body_.facing = direction(arena::Vec{1.0 * input.x, 1.0 * input.y}, body_.facing);
    body_.moved = world.now;
    world.player().at =
        world.terrain().slide(world.player().at, body_.facing * (arena::player_speed / arena::steps_per_second));
  }
  const Thing* partner = world.find(world.line.person);
  if (partner != nullptr && distance(partner->at, world.player().at) > earshot) adventure_.end_conversation();
  for (const Thing& area : world.things) {
    if (area.sort != Sort::area) continue;
    if (!area.shown || !area.outline().covers(world.player().at)) {
      areas_.erase(area.id);
    } else if (areas_.insert(area.id).second) {
      adventure_.act(deed_called("enter"), area.id);
    }
  }
}

void Quest::act(std::uint8_t action) {
  constexpr auto first_reply = static_cast<std::uint8_t>(Action::first_reply);
  if (action >= first_reply) adventure_.reply(action - first_reply);
  if (action == 0 || action >= first_reply) return;
  if (Action{action} == Action::attack) body_.swung = now();
  const std::optional<Chance> chance = chance_to(Action{action});
  if (chance && !Adventure::obstacle(*chance->deed, *chance->object)) adventure_.act(*chance->deed, chance->object->id);
}

void Quest::follow_script() {
  const World& world = adventure_.world;
  const Beat* beat = scenario_->next();
  const arena::Steps spent = now() - beat_began_;
  if (beat->observation != nullptr || spent >= beat_length) {
    scenario_->take_beat(adventure_);
    beat_began_ = now();
    body_.at = world.player().at;
  } else if (const Thing* goal = world.find(beat->object); goal != nullptr && 2 * spent > beat_length) {
    const arena::Vec way = spot_beside(world, *goal) - world.player().at;
    body_.at = world.player().at + (way * ((2.0 * spent / beat_length) - 1));
    body_.facing = direction(way, body_.facing);
    body_.moved = now();
  }
}

}  // namespace tandem::story
