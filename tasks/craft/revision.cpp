// How any craft takes in a file that a model wrote. A file has no ids, so its entities are matched to the work's.

#include <algorithm>
#include <map>
#include <set>

#include "support/mistake.hpp"
#include "tasks/craft.hpp"
#include "tasks/document/apply.hpp"
#include "tasks/document/order_key.hpp"
#include "tasks/document/wording.hpp"
#include "tasks/document/writes.hpp"

namespace tandem {
namespace {

class Revision {
 public:
  Revision(const Document& work, const Document& wanted, const NewId& new_id) : work_{work}, wanted_{wanted} {
    for (const auto& [id, entity] : work.entities()) {
      if (work.living(id)) unmatched_.insert(id);
    }
    for (const auto& [id, entity] : wanted.entities()) {
      if (find_kind(id)->named || is_anchor(id)) pair_up(id, id);
    }
    // Twice over, since an arc can be matched only once its ends are.
    for (const bool exactly : {true, false, true, false}) match(exactly);
    // In the file's order, since that in which things were made can have a meaning.
    for (const EntityKind* kind : declared_kinds()) {
      for (const EntityId& id : in_order_made(wanted, kind->kind)) {
        if (!ids_.contains(id)) ids_[id] = new_id(kind->kind);
      }
    }
  }

  Writes writes() const {
    Writes all = remove(std::vector(unmatched_.begin(), unmatched_.end()));
    for (const auto& [theirs, mine] : ids_) add_fields_of(theirs, mine, all);
    for (const auto& [theirs, mine] : ids_) {
      if (nests(mine) && wanted_.parent(theirs).empty() && !work_.parent(mine).empty()) all = all + disconnect(mine);
    }
    for (const auto& [theirs, mine] : ids_) add_children_of(theirs, mine, all);
    return all;
  }

 private:
  void pair_up(const EntityId& theirs, const EntityId& mine) {
    ids_[theirs] = mine;
    unmatched_.erase(mine);
  }

  /// One of the file's values, with the work's id for any entity that it names.
  Value value_of(const EntityId& theirs, const std::string& name) const {
    Value value = wanted_.read(theirs, name);
    for (const EntityId& named : named_by(theirs, name, value)) {
      if (value == Value{named.text} && !find_kind(named)->named)
        return ids_.contains(named) ? ids_.at(named).text : "";
    }
    return value;
  }

  /// How many fields differ. Empty if no edit could make the one into the other.
  std::optional<std::size_t> distance(const EntityId& theirs, const EntityId& mine) const {
    if (find_kind(theirs) != find_kind(mine)) return std::nullopt;
    std::size_t differing = 0;
    for (const auto& [name, spec] : find_kind(theirs)->fields) {
      if (name == field::place || value_of(theirs, name) == work_.read(mine, name)) continue;
      if (spec.at_creation && !spec.personal && !spec.locates) return std::nullopt;
      ++differing;
    }
    return differing;
  }

  void match(bool exactly) {
    for (const auto& [theirs, entity] : wanted_.entities()) {
      if (ids_.contains(theirs)) continue;
      std::optional<std::pair<std::size_t, EntityId>> nearest;
      for (const EntityId& mine : unmatched_) {
        const std::optional<std::size_t> far = distance(theirs, mine);
        if (far && (!nearest || *far < nearest->first)) nearest = {*far, mine};
      }
      if (nearest && (!exactly || nearest->first == 0)) pair_up(theirs, nearest->second);
    }
  }

  /// What is there stays where its author put it on the canvas.
  void add_fields_of(const EntityId& theirs, const EntityId& mine, Writes& all) const {
    const bool fresh = !work_.living(mine);
    if (fresh) all.push_back({mine, field::deleted, false});
    for (const auto& [name, spec] : find_kind(theirs)->fields) {
      if (name == field::deleted || name == field::place || (spec.personal && !fresh)) continue;
      Value value = value_of(theirs, name);
      if ((fresh && spec.at_creation) || value != work_.read(mine, name)) all.push_back({mine, name, std::move(value)});
    }
  }

  /// A child keeps its key if it is already there, in its turn.
  void add_children_of(const EntityId& theirs, const EntityId& mine, Writes& all) const {
    std::vector<EntityId> children = wanted_.children(theirs);
    for (EntityId& child : children) child = ids_.at(child);
    std::string low;
    const auto stays = [&](const EntityId& child) { return work_.parent(child) == mine && key_of(work_, child) > low; };
    for (auto child = children.begin(); child != children.end(); ++child) {
      const auto next = std::find_if(child, children.end(), stays);
      const std::string high = next == children.end() ? "" : key_of(work_, *next);
      low = next == child ? high : key_between(low, high, *child);
      if (next != child) all.push_back({*child, field::place, Place{.parent = mine, .key = low}});
    }
  }

  const Document& work_;
  const Document& wanted_;
  std::map<EntityId, EntityId> ids_;  ///< The work's, by the file's.
  std::set<EntityId> unmatched_;      ///< Of the work.
};

std::string change_in_words(const Document& before, const Document& after, const Change& change) {
  const EntityId& id = change.entity;
  if (change.field == field::deleted)
    return makes(change) ? tr("Add {}", label(after, id)) : tr("Delete {}", label(before, id));
  const FieldSpec& spec = *find_field(id, change.field);
  if (!before.living(id) || !after.living(id) || spec.personal) return {};
  if (change.field == field::place) return tr("Move {}", label(before, id));
  // Translators: A setting, the part that has it, and the value that a partner suggests.
  return tr("Change the {} of {} to {}", tr_in_a_sentence(spec.label), excerpt(title(before, id)),
            excerpt(as_shown(after, id, change.field, change.after.value)));
}

}  // namespace

Result<Writes> Craft::revised(const Document& work, std::string_view file_text, const NewId& new_id,
                              bool /*suggested*/) const {
  std::vector<Mistake> mistakes;
  const Document wanted = read(file_text, "The " + noun, mistakes);
  if (!mistakes.empty()) return refusal_for(mistakes);
  if (&craft_of(wanted) != this) return Refusal{fmt::format("That is not a {}.", noun)};
  return Revision{work, wanted, new_id}.writes();
}

std::vector<std::string> Craft::changes_in_words(const Document& work, std::span<const Write> writes) const {
  Document after = work;
  std::vector<std::string> lines;
  for (const Change& change : apply(after, writes, {})) {
    if (std::string line = change_in_words(work, after, change); !line.empty()) lines.push_back(std::move(line));
  }
  return lines;
}

}  // namespace tandem
