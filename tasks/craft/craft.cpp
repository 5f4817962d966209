#include "tasks/craft.hpp"

#include <algorithm>
#include <iterator>
#include <nlohmann/json.hpp>
#include <ranges>

#include "tasks/document/wording.hpp"

namespace tandem {
namespace {

std::vector<Problem> errors_first(const Document& document, const auto& parts_for) {
  std::vector<Problem> found;
  for (const Craft* craft : crafts_in(document))
    std::ranges::move(craft->problems(document, parts_for(*craft)), std::back_inserter(found));
  std::ranges::stable_partition(found, [](const Problem& problem) { return problem.severity == Severity::error; });
  return found;
}

}  // namespace

Craft::Craft(CraftDeclaration declaration) : CraftDeclaration{std::move(declaration)} {
  for (const EntityKind& kind : kinds) {
    if (!kind.anchor.empty()) anchor_ = EntityId::named(kind.kind, kind.anchor);
  }
}

Document Craft::blank() const {
  Document document;
  document.put(anchor_, field::deleted, Cell{.value = false});
  return document;
}

const std::string& Craft::part_noun() const { return std::ranges::find(kinds, part, &EntityKind::kind)->noun; }

std::vector<Problem> Craft::problems(const Document& document, std::span<const EntityId> parts) const {
  std::vector<Problem> found;
  for (const EntityId& one : parts) {
    if (one.is(part) && find_kind(one)->problems != nullptr)
      std::ranges::move(find_kind(one)->problems(document, one), std::back_inserter(found));
  }
  return found;
}

Json Craft::essence(const Document& document) const { return Json::object({{"file", write(document)}}); }

std::shared_ptr<const Checks> Craft::read_checks(const Field& /*top*/) const { return std::make_shared<Checks>(); }

bool Craft::given(const Document& start, const Document& /*solution*/, const EntityId& entity) const {
  return find_kind(entity)->named && start.living(entity);
}

std::set<std::string> Craft::typed_in(const Write& write) const {
  std::set<std::string> texts;
  Writes one{write};
  censor_writes(one, [&](const std::string& text, Typed) { texts.insert(text); });
  return texts;
}

std::vector<OutlinePart> Craft::outline(const Document& document) const { return {{.tops = loose(document, part)}}; }

std::span<const EntityKind* const> declared_kinds() {
  static const auto all = [] {
    std::vector<const EntityKind*> kinds;
    for (const Craft* craft : crafts()) {
      for (const EntityKind& kind : craft->kinds) kinds.push_back(&kind);
    }
    return kinds;
  }();
  return all;
}

std::span<const Right> declared_rights() {
  static const auto all = [] {
    std::vector<Right> rights;
    for (const Craft* craft : crafts()) rights.insert(rights.end(), craft->rights.begin(), craft->rights.end());
    return rights;
  }();
  return all;
}

const Craft* find_craft(std::string_view id) {
  const auto found = std::ranges::find(crafts(), id, &Craft::id);
  return found == crafts().end() ? nullptr : *found;
}

std::vector<const Craft*> crafts_in(const Document& document) {
  std::vector<const Craft*> present;
  std::ranges::copy_if(crafts(), std::back_inserter(present),
                       [&](const Craft* craft) { return document.find(craft->anchor()) != nullptr; });
  return present;
}

const Craft& craft_of(const Document& document) {
  for (const Craft* craft : std::views::reverse(crafts())) {
    if (document.find(craft->anchor()) != nullptr) return *craft;
  }
  return default_craft();
}

std::string counted_parts(const Document& document) {
  const Craft& craft = craft_of(document);
  return how_many(*std::ranges::find(craft.kinds, craft.part, &EntityKind::kind), document.count(craft.part));
}

std::vector<Problem> problems(const Document& document) {
  return errors_first(document, [&](const Craft& craft) { return document.all(craft.part); });
}

std::vector<Problem> problems(const Document& document, std::span<const EntityId> parts) {
  return errors_first(document, [&](const Craft&) { return parts; });
}

}  // namespace tandem
