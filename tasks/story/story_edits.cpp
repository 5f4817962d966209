#include "tasks/story/story_edits.hpp"

#include <algorithm>

#include "tasks/document/apply.hpp"
#include "tasks/document/order_key.hpp"
#include "tasks/document/wording.hpp"
#include "tasks/document/writes.hpp"
#include "tasks/story/slots.hpp"

namespace tandem::story {
namespace {

Writes put_at(const Document& story, const EntityId& id, const Spot& spot) {
  const std::vector<EntityId> others = other_children(story, spot.parent, id);
  const auto index = static_cast<std::size_t>(std::ranges::find(others, spot.before) - others.begin());
  const Writes placed = connect_at(story, id, spot.parent, index);
  return id.is(kind::step) ? placed + set_field(id, field::otherwise, spot.no) : placed;
}

Writes is_active_question(const Document& story, const EntityId& cause, const EntityId& point, const NewId& new_id) {
  const Component& describing = *find_component("is_active");
  const Component& asking = *find_component("question");
  const EntityId description = new_id(kind::step);
  const EntityId question = new_id(kind::step);
  const Writes described = add_bare(story, description, describing, {cause}) +
                           set_field(description, cell_of(describing, describing.slots.front()), point.text);
  const Place next{cause, key_between(key_between("", "", description), "", question)};
  return described + Writes{{question, field::deleted, false},
                            {question, field::type, asking.id},
                            {question, field::place, next},
                            {question, field::otherwise, false},
                            {question, cell_of(asking, asking.slots.front()), description.text}};
}

Writes unwrap(const Document& story, const EntityId& control) {
  Writes writes = set_field(control, field::deleted, true);
  const EntityId& parent = story.parent(control);
  if (parent.empty()) return remove(subtree(story, control));
  const std::vector<EntityId> siblings = story.children(parent);
  const auto next = std::ranges::find(siblings, control) + 1;
  std::string key = key_of(story, control);
  for (const bool no : {false, true}) {
    for (const EntityId& child : section_of(story, control, no)) {
      key = key_between(key, next == siblings.end() ? "" : key_of(story, *next), child);
      writes.insert(writes.end(),
                    {{child, field::place, Place{parent, key}}, {child, field::otherwise, under_no(story, control)}});
    }
  }
  return writes;
}

Writes emptied_of(const Document& story, const EntityId& description) {
  Writes writes;
  for (const EntityId& user : story.users(description)) {
    const Component& type = *component_of(story, user);
    for (const Slot& slot : type.slots) {
      if (slot.names() && filler_of(story, user, slot) == description)
        writes.push_back({user, cell_of(type, slot), std::string{}});
    }
  }
  return writes;
}

}  // namespace

Writes add_point(const EntityId& id) { return set_field(id, field::deleted, false); }

Result<Writes> add_arc(const Document& story, const EntityId& id, const Ends& ends) {
  const auto& [from, to] = ends;
  if (to == start()) return Refusal{tr("No arc can lead to the point where the story starts.")};
  const auto is_twin = [&](const EntityId& arc) { return ends_of(story, arc) == ends; };
  if (std::ranges::any_of(arcs_from(story, kind::arc, from), is_twin))
    return Refusal{tr("{} leads to {} already.", excerpt(title(story, from)), excerpt(title(story, to)))};
  if (downstream(story, kind::arc, to).contains(from))
    return Refusal{
        tr("That would make a cycle: {} comes before {}.", excerpt(title(story, to)), excerpt(title(story, from)))};
  return Writes{{id, field::deleted, false}, {id, field::from, from.text}, {id, field::to, to.text}};
}

Writes add_bare(const Document& story, const EntityId& id, const Component& type, const Spot& spot) {
  return Writes{{id, field::deleted, false}, {id, field::type, type.id}} + put_at(story, id, spot);
}

Result<Writes> add_component(const Document& story, const EntityId& id, const Component& type, const Spot& spot,
                             const NewId& new_id) {
  if (auto refusal = obstacle(story, id, spot.parent)) return *refusal;
  Writes writes = add_bare(story, id, type, spot);
  const EntityId point = top_of(story, spot.parent);
  if (!point.is(kind::point)) return writes;
  if (type.family == Family::cause) return writes + is_active_question(story, id, point, new_id);
  for (const Slot& slot : type.slots) {
    if (slot.accepts(Sort::point)) writes.push_back({id, cell_of(type, slot), point.text});
  }
  return writes;
}

std::optional<Spot> spot_further(const Document& story, const EntityId& id, bool down) {
  Spot spot{.parent = story.parent(id), .no = under_no(story, id)};
  std::vector<EntityId> siblings = section_of(story, spot.parent, spot.no);
  if (siblings.empty() || id == (down ? siblings.back() : siblings.front())) return std::nullopt;
  siblings.emplace_back();
  spot.before = std::ranges::find(siblings, id)[down ? 2 : -1];
  return spot;
}

Result<Writes> move_component(const Document& story, const EntityId& id, const Spot& spot) {
  if (auto refusal = obstacle(story, id, spot.parent)) return *refusal;
  return spot.before == id ? Writes{} : put_at(story, id, spot);
}

Result<Writes> fill_slot(const Document& story, const EntityId& id, const Slot& slot, const EntityId& filler) {
  if (const auto problem = filler.empty() ? std::nullopt : misfit(story, id, slot, filler))
    return Refusal{problem->summary + " " + problem->fix};
  return set_field(id, cell_of(*component_of(story, id), slot), filler.text);
}

Writes delete_part(const Document& story, const EntityId& id) {
  const Component* type = component_of(story, id);
  if (type != nullptr && type->family == Family::control) return unwrap(story, id);
  std::vector<EntityId> doomed = subtree(story, id);
  const Ends ends = id.is(kind::arc) ? ends_of(story, id) : Ends{id, id};
  for (const EntityId& user : story.users(ends.from)) {
    if (user.is(kind::arc) && user != id && (id.is(kind::point) || ends_of(story, user) == ends))
      doomed.push_back(user);
  }
  return id.is(kind::step) ? remove(doomed) + emptied_of(story, id) : remove(doomed);
}

}  // namespace tandem::story
