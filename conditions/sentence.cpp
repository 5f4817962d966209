// How the history says what each version did.

#include <fmt/format.h>

#include <algorithm>

#include "conditions/history.hpp"
#include "tasks/craft.hpp"
#include "tasks/document/kinds.hpp"
#include "tasks/document/wording.hpp"

namespace tandem {
namespace {

/// What a change amounts to, the most telling first.
enum class Deed : std::uint8_t {
  added,
  deleted,
  brought_back,
  retyped,
  connected,
  reordered,
  disconnected,
  changed,
  moved
};

Deed deed_of(const Change& change) {
  if (change.field == field::deleted) {
    if (std::get<bool>(change.after.value)) return Deed::deleted;
    return change.before ? Deed::brought_back : Deed::added;
  }
  if (change.field == field::type) return Deed::retyped;
  if (const auto* place = std::get_if<Place>(&change.after.value)) {
    if (place->loose()) return Deed::disconnected;
    const bool same_parent = change.before && std::get<Place>(change.before->value).parent == place->parent;
    return same_parent ? Deed::reordered : Deed::connected;
  }
  const FieldSpec* spec = find_field(change.entity, change.field);
  return spec == nullptr || spec->personal || spec->locates ? Deed::moved : Deed::changed;
}

std::string_view verb(Deed deed) {
  switch (deed) {
    case Deed::added: return "Added";
    case Deed::deleted: return "Deleted";
    case Deed::brought_back: return "Brought back";
    case Deed::connected: return "Connected";
    case Deed::reordered: return "Changed the order of";
    case Deed::disconnected: return "Disconnected";
    case Deed::moved: return "Moved";
    default: return "Changed";
  }
}

std::string about_one(const Change& change, const Document& after) {
  const std::string name = excerpt(title(after, change.entity));
  const Value& value = change.after.value;
  const Deed deed = deed_of(change);
  if (deed == Deed::retyped && change.before) {
    return fmt::format("Turned {} into {}", type_name(change.entity, std::get<std::string>(change.before->value)),
                       type_name(change.entity, std::get<std::string>(value)));
  }
  if (deed == Deed::connected) {
    const EntityId& parent = std::get<Place>(value).parent;
    return find_kind(parent)->has_root ? fmt::format("Made {} the root", name)
                                       : fmt::format("Connected {} under {}", name, excerpt(title(after, parent)));
  }
  if (deed != Deed::changed) return fmt::format("{} {}", verb(deed), name);
  if (change.field == field::disabled)
    return fmt::format("{} {}", std::get<bool>(value) ? "Disabled" : "Enabled", name);
  const std::string& what = find_field(change.entity, change.field)->label;
  const std::string words = excerpt(as_shown(after, change.entity, change.field, value));
  if (words.empty()) return fmt::format("Cleared the {} of {}", what, name);
  if (change.field == field::name) {
    const std::string& noun = find_kind(change.entity)->noun;
    return fmt::format("Named {} {} {}", noun.find_first_of("aeiou") == 0 ? "an" : "a", noun, words);
  }
  return fmt::format("Set {} of {} to {}", what, name, words);
}

std::string what_changed(const Changes& changes, const Document& after) {
  if (changes.empty()) return "Changed nothing";
  const Change& first = *std::ranges::min_element(changes, {}, deed_of);
  std::set<EntityId> others;
  for (const Change& change : changes) {
    if (deed_of(change) == deed_of(first) && change.entity != first.entity) others.insert(change.entity);
  }
  if (others.empty()) return about_one(first, after);
  return fmt::format(
      "{} {} and {}", verb(deed_of(first)), excerpt(title(after, first.entity)),
      others.size() == 1 ? excerpt(title(after, *others.begin())) : fmt::format("{} more", others.size()));
}

/// An entity whose id is its name is renamed by deleting it and making another. Empty for any other changes.
std::string renaming(const Changes& changes, const Document& after) {
  const auto made = std::ranges::find_if(changes, makes);
  if (made == changes.end() || !find_kind(made->entity)->named) return {};
  const auto deleted = std::ranges::find_if(changes, [&](const Change& change) {
    return deed_of(change) == Deed::deleted && find_kind(change.entity) == find_kind(made->entity);
  });
  if (deleted == changes.end()) return {};
  return fmt::format("Renamed {} to {}", title(after, deleted->entity), title(after, made->entity));
}

}  // namespace

std::string sentence(const Version& version, const Document& after) {
  std::string what = what_changed(version.changes, after);
  switch (version.cause) {
    case Cause::edit:
      if (std::string renamed = renaming(version.changes, after); !renamed.empty()) return renamed;
      break;
    case Cause::pull: return "From a partner: " + in_a_sentence(what);
    case Cause::perform: return "Performed: " + in_a_sentence(what);
    case Cause::undo: return "Undo: " + in_a_sentence(what);
    case Cause::redo: return "Redo: " + in_a_sentence(what);
    case Cause::restore: return "Restored an earlier version";
    case Cause::fork: return craft_of(after).worded("Forked from another {work}");
  }
  return what;
}

}  // namespace tandem
