#include "tasks/story/world.hpp"

#include <algorithm>

#include "tasks/document/wording.hpp"

namespace tandem::story {
namespace {

arena::Vec metres_in(const Document& story, const EntityId& id, const char* cell) {
  const auto& [x, y] = story.get<Point>(id, cell);
  return {x, y};
}

}  // namespace

World::World(const Document& story) : size{metres_in(story, scene(), field::size)} {
  for (const EntityId& object : story.all(kind::object)) {
    things.push_back({.id = std::string{object.key()},
                      .name = title(story, object),
                      .sort = sort_of_object(story, object),
                      .at = metres_in(story, object, field::position),
                      .size = metres_in(story, object, field::size),
                      .shown = !story.get<bool>(object, field::hidden),
                      .locked = story.get<bool>(object, field::locked)});
  }
  // Only a story with no scene at all lacks one.
  if (find(player_key) == nullptr) things.push_back({.id = player_key, .name = tr("You"), .at = size * 0.5});
}

void World::show_line(const std::string& person, const std::string& text) {
  line = {person, text};
  heard.push_back(line);
}

Thing* World::find(std::string_view id) {
  const auto found = std::ranges::find(things, id, &Thing::id);
  return found == things.end() ? nullptr : &*found;
}

const Thing* World::find(std::string_view id) const {
  const auto found = std::ranges::find(things, id, &Thing::id);
  return found == things.end() ? nullptr : &*found;
}

const Thing* World::nearest(arena::Vec to, const std::function<bool(const Thing&)>& wanted) const {
  const Thing* best = nullptr;
  for (const Thing& thing : things) {
    if (!thing.present() || thing.dead || !wanted(thing)) continue;
    if (best == nullptr || distance(thing.at, to) < distance(best->at, to)) best = &thing;
  }
  return best;
}

arena::Vec World::place_of(const Thing& thing) const {
  return thing.holder.empty() ? thing.at : find(thing.holder)->at;
}

arena::Terrain World::terrain() const {
  const arena::Vec standing = player().at;
  std::vector<arena::Wall> walls;
  for (const Thing& thing : things) {
    const bool solid = thing.shown && (thing.sort == Sort::wall || (thing.sort == Sort::door && !thing.open));
    if (solid && !thing.outline().covers(standing, arena::body_radius)) walls.push_back(thing.outline());
  }
  return {size, std::move(walls), arena::Terrain::Ways::straight};
}

void World::say(Thing& speaker, const std::string& text) {
  speaker.speech = {text, now};
  heard.push_back({speaker.id, text});
}

}  // namespace tandem::story
