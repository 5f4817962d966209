// Stories for tests, and seeded gestures on them.
#pragma once

#include <algorithm>
#include <array>
#include <iterator>
#include <set>
#include <string>
#include <utility>

#include "support/files.hpp"
#include "support/random.hpp"
#include "tasks/document/apply.hpp"
#include "tasks/document/writes.hpp"
#include "tasks/story/slots.hpp"
#include "tasks/story/story_edits.hpp"
#include "tasks/story/story_file.hpp"

namespace tandem {

/// The keys of a story file that has a scene, with two of most things.
constexpr auto story_scene = R"("scene": {"size": [12, 10], "objects": {
  "player": {"type": "person", "position": [1, 1]}, "guard": {"type": "person", "name": "Guard", "position": [6, 1]},
  "key": {"type": "item", "name": "Key", "position": [1, 5]}, "coin": {"type": "item", "position": [3, 8]},
  "gate": {"type": "door", "name": "Gate", "position": [9, 5], "size": [0.5, 10], "locked": true},
  "box": {"type": "chest", "position": [5, 5]}, "yard": {"type": "area", "position": [11, 5], "size": [2, 10]}}})";

inline std::string story_file_with(std::string_view keys) {
  return R"({"format": 1, )" + std::string{story_scene} + (keys.empty() ? "" : ", ") + std::string{keys} + "}";
}

/// Throws if the text has a mistake.
inline Document story_from(const std::string& text) {
  std::vector<Mistake> mistakes;
  Document document = story::read_story(text, "test.story.json", mistakes);
  if (!mistakes.empty()) throw refusal_for(mistakes);
  return document;
}

inline Document story_with(std::string_view keys = "") { return story_from(story_file_with(keys)); }
inline Document pirate_story() {
  return story_from(*read_file("studies/story-patterns/tasks/pirate/solution.story.json", 1));
}

/// Follows the arcs by itself, and so does not rest on the code that it checks.
inline bool has_no_cycle(const Document& document) {
  std::multiset<std::pair<EntityId, EntityId>> arcs;
  for (const EntityId& arc : document.all(story::kind::arc))
    arcs.emplace(ends_of(document, arc).from, ends_of(document, arc).to);
  for (std::size_t before = 0; std::exchange(before, arcs.size()) != arcs.size();) {
    std::set<EntityId> tails;
    for (const auto& [from, to] : arcs) tails.insert(from);
    std::erase_if(arcs, [&](const auto& arc) { return !tails.contains(arc.second); });
  }
  return arcs.empty();
}

/// One author's gestures on a story. They are admissible, but include arcs that close cycles and slots that are wrong.
class RandomStoryEdits {
 public:
  RandomStoryEdits(const Document& document, Random& random, NewId new_id)
      : story_{document}, random_{random}, new_id_{std::move(new_id)} {}

  /// One transaction's writes, which may be none.
  Writes next() {
    const EntityId part = any_of({story::kind::cause, story::kind::step, story::kind::line, story::kind::reply});
    if (part.empty() || random_.chance(0.45)) return growth();
    switch (random_.below(10)) {
      case 0: return story::delete_part(story_, part);
      case 1: return deletion();
      case 2:
      case 3: return or_nothing(story::move_component(story_, part, spot_for(find_kind(part)->kind)));
      case 4: return set_field(any_of({story::kind::point, story::kind::step}), field::name, words());
      case 5: return setting(part, random_.pick(slots_of(part)), true);
      default: return setting(part, random_.pick(slots_of(part)), false);
    }
  }

  /// One that adds something.
  Writes growth() {
    const EntityId point = any_of({story::kind::point});
    switch (random_.below(16)) {
      case 0: {
        const EntityId id = new_id_(story::kind::point);
        return story::add_point(id) + *story::add_arc(story_, new_id_(story::kind::arc), {point, id});
      }
      case 1: {
        const EntityId arc = new_id_(story::kind::arc);
        return {{arc, field::deleted, false},
                {arc, field::from, point.text},
                {arc, field::to, any_of({story::kind::point}).text}};
      }
      case 2: return set_field(point, story::field::needs, random_.chance(0.7) ? 1.0 : 2.0);
      default: break;
    }
    const story::Component& type =
        random_.chance(0.2) ? *story::find_component("succeed") : random_.pick(story::components());
    const story::Spot spot = spot_for(kind_of(type));
    return or_nothing(story::add_component(story_, new_id_(kind_of(type)), type, spot, new_id_));
  }

  /// With `recklessly`, whatever admission lets through.
  Writes setting(const EntityId& id, const story::Slot* slot, bool recklessly) {
    if (slot == nullptr) return {};
    const std::string cell = cell_of(*story::component_of(story_, id), *slot);
    if (slot->accepts(story::Sort::number))
      return set_field(id, cell, recklessly ? 0.0 : 1.0 + static_cast<double>(random_.below(3)));
    if (slot->accepts(story::Sort::choice)) return set_field(id, cell, random_.pick(slot->options));
    if (!slot->names()) return set_field(id, cell, words());
    if (recklessly) return set_field(id, cell, any_of(find_field(id, cell)->refers_to).text);
    const std::vector<EntityId> fillers = story::fillers_for(story_, id, *slot);
    return fillers.empty() ? Writes{} : set_field(id, cell, random_.pick(fillers).text);
  }

  /// What would end a quotation, start a comment or name a placeholder, if it were taken for code.
  std::string words() {
    constexpr std::array pieces{"a",  "b c", "\"", "\\", "\\\"",    "\n",   "\t",
                                "\r", "]]",  "--", "#",  "${text}", "%s",   "{}",
                                "'",  "é",   "語", "🦜", "\u2028",  "\x7f", "\"); os.exit(3) --"};
    return std::string{"w"} + random_.pick(pieces) + random_.pick(pieces);
  }

 private:
  static Writes or_nothing(const Result<Writes>& writes) { return writes ? *writes : Writes{}; }

  EntityId any_of(const std::vector<Kind>& kinds) {
    std::vector<EntityId> all;
    for (const Kind kind : kinds) std::ranges::move(story_.all(kind), std::back_inserter(all));
    return all.empty() ? EntityId{} : random_.pick(all);
  }

  /// With a null for a component that has none.
  std::vector<const story::Slot*> slots_of(const EntityId& id) const {
    std::vector<const story::Slot*> slots;
    for (const story::Slot& slot : story::component_of(story_, id)->slots) slots.push_back(&slot);
    if (slots.empty()) slots.push_back(nullptr);
    return slots;
  }

  story::Spot spot_for(Kind kind) {
    std::vector<EntityId> parents;
    for (const auto& [id, entity] : story_.entities()) {
      if (room(story_, id) > 0 && find_kind(id)->holds.front() == kind) parents.push_back(id);
    }
    if (parents.empty()) return {};
    story::Spot spot{.parent = random_.pick(parents), .no = random_.chance(0.25)};
    if (story_.child_count(spot.parent) > 0 && random_.chance(0.3))
      spot.before = EntityId{random_.pick(story_.children(spot.parent))};
    return spot;
  }

  Writes deletion() {
    const EntityId doomed = any_of({story::kind::point, story::kind::arc, story::kind::cause});
    if (doomed == story::start()) return {};
    return random_.chance(0.5) ? story::delete_part(story_, doomed) : remove(std::array{doomed});
  }

  const Document& story_;
  Random& random_;
  NewId new_id_;
};

}  // namespace tandem
