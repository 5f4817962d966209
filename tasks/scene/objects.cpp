#include "tasks/scene/objects.hpp"

#include <algorithm>

#include "support/translation.hpp"

namespace tandem {

std::span<const Prefab> prefabs() {
  static const std::vector<Prefab> all{
      {.id = "wall",
       .name = translatable("Wall"),
       .size = {4, 0.5},
       .help = translatable("Blocks sight and movement. Turn it and stretch it."),
       .counted = [](std::size_t count) { return count == 1 ? tr("1 wall") : tr("{} walls", count); }},
      {.id = "crate",
       .name = translatable("Crate"),
       .size = {1.5, 1.5},
       .help = translatable("A small block to hide behind."),
       .counted = [](std::size_t count) { return count == 1 ? tr("1 crate") : tr("{} crates", count); }},
      {.id = "guard",
       .name = translatable("Guard"),
       .use = Use::guard,
       .help =
           translatable("Sees 7 m ahead. It stands and looks one way, or walks to each waypoint under it and back."),
       .counted = [](std::size_t count) { return count == 1 ? tr("1 guard") : tr("{} guards", count); }},
      {.id = "waypoint",
       .name = translatable("Waypoint"),
       .use = Use::waypoint,
       .size = {0.7, 0.7},
       .help = translatable("A point of a guard's route. Select the guard before you add it."),
       .counted = [](std::size_t count) { return count == 1 ? tr("1 waypoint") : tr("{} waypoints", count); }},
      {.id = "coin",
       .name = translatable("Coin"),
       .use = Use::coin,
       .size = {0.7, 0.7},
       .help = translatable("The player picks it up."),
       .counted = [](std::size_t count) { return count == 1 ? tr("1 coin") : tr("{} coins", count); }},
      {.id = "start",
       .name = translatable("Start"),
       .use = Use::start,
       .size = {1.2, 1.2},
       .help = translatable("Where the player begins."),
       .counted = [](std::size_t count) { return count == 1 ? tr("1 start") : tr("{} starts", count); }},
      {.id = "exit",
       .name = translatable("Exit"),
       .use = Use::exit,
       .size = {1.5, 1.5},
       .help = translatable("Reaching it unseen wins the game."),
       .counted = [](std::size_t count) { return count == 1 ? tr("1 exit") : tr("{} exits", count); }},
      {.id = "group",
       .name = translatable("Group"),
       .use = Use::group,
       .help = translatable("Holds objects, to move and turn them together."),
       .counted = [](std::size_t count) { return count == 1 ? tr("1 group") : tr("{} groups", count); }}};
  return all;
}

const Prefab* find_prefab(std::string_view id) {
  const auto found = std::ranges::find(prefabs(), id, &Prefab::id);
  return found == prefabs().end() ? nullptr : &*found;
}

const Prefab& prefab_of(const Document& document, const EntityId& object) {
  static const Prefab unknown{.name = translatable("Unknown object"), .use = Use::group};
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
