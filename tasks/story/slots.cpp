#include "tasks/story/slots.hpp"

#include <algorithm>
#include <cmath>

#include "support/text.hpp"
#include "tasks/document/wording.hpp"
#include "tasks/document/writes.hpp"

namespace tandem::story {
namespace {

const Implicit* implicit_in(const Document& story, const EntityId& holder, const EntityId& filler) {
  const Component* cause = component_of(story, cause_of(story, holder));
  if (cause == nullptr) return nullptr;
  const auto found = std::ranges::find(cause->implicits, filler.key(), &Implicit::id);
  return found == cause->implicits.end() ? nullptr : &*found;
}

bool knows_label(const Document& story, const EntityId& holder, const EntityId& description) {
  for (EntityId above = holder; above.is(kind::step); above = story.parent(above)) {
    if (story.parent(above) != story.parent(description)) continue;
    return key_of(story, description) < key_of(story, above) && under_no(story, description) == under_no(story, above);
  }
  return false;
}

std::optional<Problem> problem_in(const Document& story, const EntityId& id, const Component& type, const Slot& slot) {
  const std::string cell = cell_of(type, slot);
  const Value& value = story.read(id, cell);
  if (const auto* number = std::get_if<double>(&value)) {
    if (*number >= slot.min && *number <= slot.max && (!slot.whole || *number == std::floor(*number))) return {};
    return Problem{id, Severity::error, cell, tr("{}: {} is not allowed here.", title(story, id), *number),
                   slot.whole ? tr("Use a whole number from {} to {}.", slot.min, slot.max)
                              : tr("Use a number from {} to {}.", slot.min, slot.max)};
  }
  const auto& text = std::get<std::string>(value);
  if (!is_blank(text)) return slot.names() ? misfit(story, id, slot, {text}) : std::nullopt;
  if (slot.optional) return {};
  // Translators: A component of a story, and the types that one of its slots takes.
  return Problem{id, Severity::warning, cell,
                 tr("{} has an empty slot: {}.", excerpt(title(story, id)), sorts_in_words(slot.takes)),
                 tr("Fill it in. Until then, this is left out of the game.")};
}

}  // namespace

EntityId cause_of(const Document& story, EntityId id) {
  while (id.is(kind::step) && story.living(id)) id = story.parent(id);
  return id.is(kind::cause) && story.living(id) ? id : EntityId{};
}

std::string filler_name(const Document& story, const EntityId& holder, const EntityId& filler) {
  if (filler.empty()) return {};
  if (filler.is(kind::implicit)) {
    const Implicit* implicit = implicit_in(story, holder, filler);
    return implicit != nullptr ? tr(implicit->name) : tr("an object of another cause");
  }
  const Component* type = component_of(story, filler);
  if (type == nullptr || type->family != Family::speech) return excerpt(title(story, filler));
  return tr("“{}”", excerpt(story.get<std::string>(filler, cell_of(*type, type->slots.front()))));
}

std::optional<Sort> sort_of(const Document& story, const EntityId& holder, const EntityId& filler) {
  if (filler.is(kind::implicit)) {
    const Implicit* implicit = implicit_in(story, holder, filler);
    return implicit != nullptr ? std::optional{implicit->sort} : std::nullopt;
  }
  if (!story.living(filler)) return std::nullopt;
  if (filler.is(kind::object)) return sort_of_object(story, filler);
  if (filler.is(kind::point)) return Sort::point;
  if (filler.is(kind::line)) return Sort::line;
  if (filler.is(kind::reply)) return Sort::reply;
  const Component* type = component_of(story, filler);
  return type != nullptr ? type->yields : std::nullopt;
}

std::optional<Problem> misfit(const Document& story, const EntityId& holder, const Slot& slot, const EntityId& filler) {
  const bool scoped = filler.is(kind::implicit) || filler.is(kind::step);
  // What is in no cause does not run, and has no scope to judge by.
  if (scoped && cause_of(story, holder).empty()) return std::nullopt;
  const auto error = [&](std::string summary, std::string fix) {
    return Problem{holder, Severity::error, cell_of(*component_of(story, holder), slot),
                   fmt::format("{}: {}", excerpt(title(story, holder)), summary), std::move(fix)};
  };
  const auto name = [&] { return filler_name(story, holder, filler); };
  if (!filler.is(kind::implicit) && !story.living(filler))
    return error(tr("{} has been deleted.", name()), tr("Put something else in its slot."));
  const std::optional<Sort> sort = sort_of(story, holder, filler);
  if (scoped && (!sort || holder.is(kind::cause) || (filler.is(kind::step) && !knows_label(story, holder, filler)))) {
    return error(tr("{} is not known here.", name()),
                 filler.is(kind::step) ? tr("A label can be used only below its description, in the same section.")
                                       : tr("Put something else in its slot."));
  }
  if (sort && slot.accepts(*sort)) return std::nullopt;
  return error(tr("{} is of the wrong type.", name()), tr("The slot takes: {}.", sorts_in_words(slot.takes)));
}

std::vector<EntityId> fillers_for(const Document& story, const EntityId& holder, const Slot& slot) {
  std::vector<EntityId> all;
  const auto add = [&](const std::vector<EntityId>& some) { all.insert(all.end(), some.begin(), some.end()); };
  if (const EntityId cause = cause_of(story, holder); !cause.empty()) {
    for (const Implicit& implicit : component_of(story, cause)->implicits)
      all.push_back(EntityId::named(kind::implicit, implicit.id));
    add(subtree(story, cause));
  }
  for (const EntityId& object : story.all(kind::object)) add(subtree(story, object));
  if (slot.accepts(Sort::point)) add(in_order_made(story, kind::point));
  std::erase_if(all, [&](const EntityId& filler) { return misfit(story, holder, slot, filler).has_value(); });
  return all;
}

std::vector<Problem> slot_problems(const Document& story, const EntityId& id) {
  const Component& type = *component_of(story, id);
  std::vector<Problem> found;
  for (const Slot& slot : type.slots) {
    if (std::optional<Problem> problem = problem_in(story, id, type, slot)) found.push_back(*std::move(problem));
  }
  return found;
}

}  // namespace tandem::story
