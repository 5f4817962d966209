// How the history says what each version did.

#include <fmt/format.h>

#include <algorithm>

#include "conditions/history.hpp"
#include "support/translation.hpp"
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

/// `names` is one name, or "Wait and Say", or "Wait and 2 more".
std::string done_to(Deed deed, const std::string& names) {
  switch (deed) {
    // Translators: This and the next say what a version did. {} is one name or several.
    case Deed::added: return tr("Added {}", names);
    case Deed::deleted: return tr("Deleted {}", names);
    case Deed::brought_back: return tr("Brought back {}", names);
    case Deed::connected: return tr("Connected {}", names);
    case Deed::reordered: return tr("Changed the order of {}", names);
    case Deed::disconnected: return tr("Disconnected {}", names);
    case Deed::moved: return tr("Moved {}", names);
    default: return tr("Changed {}", names);
  }
}

std::string about_one(const Change& change, const Document& after) {
  const std::string name = excerpt(title(after, change.entity));
  const Value& value = change.after.value;
  const Deed deed = deed_of(change);
  if (deed == Deed::retyped && change.before) {
    return tr("Turned {} into {}", type_name(change.entity, std::get<std::string>(change.before->value)),
              type_name(change.entity, std::get<std::string>(value)));
  }
  if (deed == Deed::connected) {
    const EntityId& parent = std::get<Place>(value).parent;
    return find_kind(parent)->has_root ? tr("Made {} the root", name)
                                       : tr("Connected {} under {}", name, excerpt(title(after, parent)));
  }
  if (deed != Deed::changed) return done_to(deed, name);
  if (change.field == field::disabled) return std::get<bool>(value) ? tr("Disabled {}", name) : tr("Enabled {}", name);
  const std::string what = tr_in_a_sentence(find_field(change.entity, change.field)->label);
  const std::string words = excerpt(as_shown(after, change.entity, change.field, value));
  if (words.empty()) return tr("Cleared the {} of {}", what, name);
  if (change.field == field::name) {
    const std::string& noun = find_kind(change.entity)->noun;
    // Translators: A kind of thing, such as "node" or "object", and its new name.
    return noun.find_first_of("aeiou") == 0 ? tr("Named an {} {}", tr(noun), words)
                                            : tr("Named a {} {}", tr(noun), words);
  }
  // Translators: A setting, the part that has it, and its new value.
  return tr("Set {} of {} to {}", what, name, words);
}

std::string what_changed(const Changes& changes, const Document& after) {
  if (changes.empty()) return tr("Changed nothing");
  if (const Lasting* rules = lasting(changes.front().entity)) return rules->told(after, changes);
  const Change& first = *std::ranges::min_element(changes, {}, deed_of);
  std::set<EntityId> others;
  for (const Change& change : changes) {
    if (deed_of(change) == deed_of(first) && change.entity != first.entity) others.insert(change.entity);
  }
  if (others.empty()) return about_one(first, after);
  const std::string name = excerpt(title(after, first.entity));
  return done_to(deed_of(first), others.size() == 1 ? tr("{} and {}", name, excerpt(title(after, *others.begin())))
                                                    : tr("{} and {} more", name, others.size()));
}

/// English goes on in lower case after the colon. A translation may begin with a name or a noun.
std::string introduced(const char* message, const std::string& what) {
  return fmt::format(fmt::runtime(tr(message)), is_translated(message) ? what : in_a_sentence(what));
}

/// An entity whose id is its name is renamed by deleting it and making another. Empty for any other changes.
std::string renaming(const Changes& changes, const Document& after) {
  const auto made = std::ranges::find_if(changes, makes);
  if (made == changes.end() || !find_kind(made->entity)->named) return {};
  const auto deleted = std::ranges::find_if(changes, [&](const Change& change) {
    return deed_of(change) == Deed::deleted && find_kind(change.entity) == find_kind(made->entity);
  });
  if (deleted == changes.end()) return {};
  return tr("Renamed {} to {}", title(after, deleted->entity), title(after, made->entity));
}

}  // namespace

std::string sentence(const Version& version, const Document& after) {
  std::string what = what_changed(version.changes, after);
  switch (version.cause) {
    case Cause::edit:
      if (std::string renamed = renaming(version.changes, after); !renamed.empty()) return renamed;
      break;
    case Cause::pull: return introduced(translatable("From a partner: {}"), what);
    case Cause::perform: return introduced(translatable("Performed: {}"), what);
    case Cause::undo: return introduced(translatable("Undo: {}"), what);
    case Cause::redo: return introduced(translatable("Redo: {}"), what);
    case Cause::restore: return tr("Restored an earlier version");
    case Cause::fork: return craft_of(after).worded(translatable("Forked from another {work}"));
  }
  return what;
}

}  // namespace tandem
