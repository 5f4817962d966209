#include "tasks/scene/kinds.hpp"

#include <fmt/format.h>

#include "support/translation.hpp"
#include "tasks/document/wording.hpp"
#include "tasks/scene/poses.hpp"

namespace tandem {
namespace {

EntityKind ground_kind() {
  return {.kind = kind::ground,
          .noun = translatable("ground"),
          .fields = fields_of({{.id = field::size, .shape = Shape::point, .blank = Point{}, .at_creation = true}}),
          .named = true,
          .anchor = "ground",
          .title = [](const Document&, const EntityId&) { return std::string{tr("Ground")}; }};
}

std::string prefab_name(const std::string& type) {
  const Prefab* prefab = find_prefab(type);
  return prefab != nullptr ? tr(prefab->name) : type;
}

std::string object_likeness(const Document& scene, const EntityId& object) {
  const auto [at, rotation, scale] = pose_of(scene, object);
  return fmt::format("{} {} {} {} {} {}", prefab_of(scene, object).id, at.x, at.y, rotation, scale.x, scale.y);
}

std::string position_shown(const FieldSpec&, const Document&, const EntityId&, const Value& value) {
  const auto& at = std::get<Point>(value);
  return tr("({} m, {} m)", at.x, at.y);
}

std::string rotation_shown(const FieldSpec&, const Document&, const EntityId&, const Value& value) {
  return in_words(value) + "°";
}

std::string scale_shown(const FieldSpec&, const Document& scene, const EntityId& object, const Value& value) {
  const Point size = size_in_metres(prefab_of(scene, object), std::get<Point>(value));
  return tr("{} m by {} m", size.x, size.y);
}

EntityKind object_kind() {
  return {.kind = kind::object,
          .noun = translatable("object"),
          .counted = [](std::size_t count) { return count == 1 ? tr("1 object") : tr("{} objects", count); },
          .fields = fields_of({type_field(prefabs()),
                               {.id = field::position,
                                .shape = Shape::point,
                                .blank = Point{},
                                .at_creation = true,
                                .locates = true,
                                .shown = position_shown},
                               {.id = field::rotation, .shape = Shape::number, .blank = 0.0, .shown = rotation_shown},
                               {.id = field::scale,
                                .label = translatable("size"),
                                .shape = Shape::point,
                                .blank = Point{1, 1},
                                .shown = scale_shown},
                               place_field(),
                               text_field(field::name)}),
          .most = max_objects,
          .room = [](const Document& scene,
                     const EntityId& id) { return prefab_of(scene, id).holds_objects() ? any_number : 0; },
          .holds = {kind::object},
          .right = right::scene,
          .title = [](const Document& scene, const EntityId& id) { return tr(prefab_of(scene, id).name); },
          .type_name = prefab_name,
          // Translators: Where an object is that is in no group.
          .unplaced = translatable("at the top"),
          .likeness = object_likeness};
}

EntityKind note_kind() {
  const FieldSpec about{.id = field::about,
                        .shape = Shape::reference,
                        .blank = std::string{},
                        .at_creation = true,
                        .refers_to = {kind::object}};
  return {.kind = kind::note,
          .noun = translatable("note"),
          .counted = [](std::size_t count) { return count == 1 ? tr("1 note") : tr("{} notes", count); },
          .fields = fields_of({about,
                               {.id = field::text, .blank = std::string{}, .at_creation = true},
                               {.id = field::resolved, .shape = Shape::flag, .blank = false}}),
          .right = right::notes,
          .title = [](const Document& scene,
                      const EntityId& id) { return tr("Note on {}", title(scene, subject_of(scene, id))); }};
}

}  // namespace

std::vector<EntityKind> scene_kinds() { return {ground_kind(), object_kind(), note_kind()}; }

}  // namespace tandem
