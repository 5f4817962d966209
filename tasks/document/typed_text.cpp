#include "tasks/document/typed_text.hpp"

#include <utility>

#include "tasks/document/kinds.hpp"

namespace tandem {
namespace {

void censor_value(const FieldSpec* spec, Value& value, const Censor& censor) {
  if (spec != nullptr && spec->censor != nullptr) {
    spec->censor(*spec, value, censor);
  } else if (auto* place = std::get_if<Place>(&value)) {
    censor_id(place->parent, censor);
  } else if (auto* attributes = std::get_if<Attributes>(&value)) {
    censor_attributes(*attributes, censor);
  } else if (auto* text = std::get_if<std::string>(&value)) {
    const Shape shape = spec != nullptr ? spec->shape : Shape::text;
    if (shape == Shape::reference) {
      EntityId named{*text};
      censor_id(named, censor);
      *text = std::move(named.text);
    } else if (shape != Shape::choice) {
      censor_text(*text, Typed::value, censor);
    }
  }
}

}  // namespace

void censor_text(std::string& text, Typed sort, const Censor& censor) {
  if (!text.empty()) censor(text, sort);
}

void censor_id(EntityId& id, const Censor& censor) {
  const EntityKind* kind = find_kind(id);
  if (kind == nullptr || !kind->named || !kind->only_names.empty() || is_anchor(id)) return;
  std::string name{id.key()};
  censor_text(name, kind->typed_as, censor);
  id = EntityId::named(kind->kind, name);
}

void censor_attributes(Attributes& attributes, const Censor& censor) {
  for (Attribute& one : attributes.all) {
    censor_text(one.name, Typed::name, censor);
    censor_text(one.text, Typed::value, censor);
  }
}

void censor_writes(std::span<Write> writes, const Censor& censor) {
  for (Write& cell : writes) {
    const FieldSpec* spec = find_field(cell.entity, cell.field);
    censor_id(cell.entity, censor);
    censor_value(spec, cell.value, censor);
  }
}

}  // namespace tandem
