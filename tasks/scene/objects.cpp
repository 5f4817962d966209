#include "tasks/scene/objects.hpp"

#include <algorithm>

namespace tandem {

std::span<const Prefab> prefabs() {
  static const std::vector<Prefab> all{
      {.id = "wall", .name = "Wall", .size = {4, 0.5}, .help = "Blocks sight and movement. Turn it and stretch it."},
      {.id = "crate", .name = "Crate", .size = {1.5, 1.5}, .help = "A small block to hide behind."},
      {.id = "guard",
       .name = "Guard",
       .use = Use::guard,
       .help = "Sees 7 m ahead. It stands and looks one way, or walks to each waypoint under it and back."},
      {.id = "waypoint",
       .name = "Waypoint",
       .use = Use::waypoint,
       .size = {0.7, 0.7},
       .help = "A point of a guard's route. Select the guard before you add it."},
      {.id = "coin", .name = "Coin", .use = Use::coin, .size = {0.7, 0.7}, .help = "The player picks it up."},
      {.id = "start", .name = "Start", .use = Use::start, .size = {1.2, 1.2}, .help = "Where the player begins."},
      {.id = "exit", .name = "Exit", .use = Use::exit, .size = {1.5, 1.5}, .help = "Reaching it unseen wins the game."},
      {.id = "group", .name = "Group", .use = Use::group, .help = "Holds objects, to move and turn them together."}};
  return all;
}

const Prefab* find_prefab(std::string_view id) {
  const auto found = std::ranges::find(prefabs(), id, &Prefab::id);
  return found == prefabs().end() ? nullptr : &*found;
}

const Prefab& prefab_of(const Document& document, const EntityId& object) {
  static const Prefab unknown{.name = "Unknown object", .use = Use::group};
  const Prefab* prefab = find_prefab(document.get<std::string>(object, field::type));
  return prefab != nullptr ? *prefab : unknown;
}

std::vector<EntityId> objects_in_order(const Document& document) {
  std::vector<EntityId> objects;
  for (const EntityId& top : loose(document, kind::object))
    std::ranges::move(subtree(document, top), std::back_inserter(objects));
  return objects;
}

std::vector<EntityId> notes_on(const Document& document, const EntityId& object) {
  std::vector<EntityId> notes = document.users(object);
  std::ranges::stable_sort(notes, {}, [&](const EntityId& note) {
    return std::pair{document.cell(note, field::about)->stamp.time, note.text.size()};
  });
  return notes;
}

}  // namespace tandem
