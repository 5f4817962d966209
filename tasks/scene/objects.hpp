#pragma once

// A scene is a ground, objects made from prefabs, and notes on them. All are entities of the document.

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "tasks/scene/kinds.hpp"

namespace tandem {

/// With the next two, this keeps the search for a way past the guards quick enough to follow every edit.
constexpr std::size_t max_objects = 200;
constexpr double max_ground_m = 40;
constexpr std::size_t max_guards = 12;
constexpr double min_ground_m = 4;

/// What an object is for in the game.
enum class Use : std::uint8_t { solid, guard, waypoint, coin, start, exit, group };

/// The one declaration of a kind of object, from which the library, the files and the game derive.
struct Prefab {
  std::string id;
  std::string name;
  Use use = Use::solid;
  Point size{1, 1};  ///< In metres, before it is scaled.
  std::string help;
  std::string (*counted)(std::size_t) = nullptr;  ///< "2 walls"

  bool holds_objects() const { return use == Use::guard || use == Use::group; }
  bool scales() const { return use == Use::solid; }
  bool turns() const { return use == Use::solid || use == Use::guard; }
};

std::span<const Prefab> prefabs();
const Prefab* find_prefab(std::string_view id);
const Prefab& prefab_of(const Document& document, const EntityId& object);

inline EntityId ground() { return {"l:ground"}; }
/// A document with a ground is edited as a scene.
inline bool has_scene(const Document& document) { return document.living(ground()); }

/// Every living object, each before those under it.
std::vector<EntityId> objects_in_order(const Document& document);

/// The living notes on an object, oldest first.
std::vector<EntityId> notes_on(const Document& document, const EntityId& object);
inline EntityId subject_of(const Document& document, const EntityId& note) {
  return {document.get<std::string>(note, field::about)};
}

}  // namespace tandem
