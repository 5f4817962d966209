#include "tasks/story/kinds.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "tasks/document/wording.hpp"
#include "tasks/story/slots.hpp"

namespace tandem::story {
namespace {

std::size_t always_room(const Document& /*story*/, const EntityId& /*id*/) { return any_number; }

FieldSpec given_at_creation(FieldSpec spec) {
  spec.at_creation = true;
  return spec;
}

/// Admission keeps out what is of another kind altogether. The rest is for the slot's problems.
std::vector<Kind> kinds_for(const Component& type, const Slot& slot) {
  if (slot.accepts(Sort::point)) return {kind::point};
  if (slot.accepts(Sort::line)) return {kind::line, kind::reply};
  if (slot.accepts(Sort::answer)) return {kind::step};
  if (type.family == Family::cause) return {kind::object};
  return {kind::object, kind::implicit, kind::step};
}

FieldSpec slot_field(const Component& type, const Slot& slot) {
  FieldSpec spec = slot.accepts(Sort::choice) ? choice_field("", slot.options) : text_field("");
  spec.id = cell_of(type, slot);
  spec.label = slot.label;
  spec.type = type.id;
  if (slot.accepts(Sort::number)) {
    spec.shape = Shape::number;
    spec.blank = slot.initial;
  } else if (slot.names()) {
    spec.shape = Shape::reference;
    spec.refers_to = kinds_for(type, slot);
  }
  spec.shown = [](const FieldSpec& own, const Document& story, const EntityId& id, const Value& value) {
    const auto* text = std::get_if<std::string>(&value);
    if (own.shape == Shape::reference) return filler_name(story, id, {*text});
    return own.shape == Shape::choice ? tr(std::string_view{*text}) : in_words(value);
  };
  return spec;
}

std::string type_title(const Document& story, const EntityId& id) {
  const Component* type = component_of(story, id);
  return type != nullptr ? tr(type->name) : tr("Something unknown");
}

/// What fills its slots.
std::string slots_summary(const Document& story, const EntityId& id) {
  const Component* type = component_of(story, id);
  if (type == nullptr) return {};
  std::vector<std::string> fillers;
  for (const Slot& slot : type->slots) {
    const std::string cell = cell_of(*type, slot);
    if (std::string words = as_shown(story, id, cell, story.read(id, cell)); !words.empty())
      fillers.push_back(std::move(words));
  }
  return fmt::to_string(fmt::join(fillers, ", "));
}

EntityKind component_kind(Kind letter, const char* noun, std::size_t most, Kind holds,
                          std::vector<FieldSpec> fields = {}) {
  std::vector<Component> types;
  std::ranges::copy_if(components(), std::back_inserter(types),
                       [&](const Component& one) { return kind_of(one) == letter; });
  for (const Component& type : types) {
    for (const Slot& slot : type.slots) fields.push_back(slot_field(type, slot));
  }
  fields.insert(fields.end(), {type_field(types), given_at_creation(place_field())});
  const bool spoken = types.front().family == Family::speech;
  return {.kind = letter,
          .noun = noun,
          .fields = fields_of(std::move(fields)),
          .most = most,
          .room = always_room,
          .holds = {holds},
          .right = spoken ? right::dialogue : right::story,
          .problems = slot_problems,
          .scoped = !spoken,
          .title = type_title,
          .summary = slots_summary,
          .type_name = [](const std::string& id) -> std::string {
            return find_component(id) != nullptr ? tr(find_component(id)->name) : id;
          }};
}

EntityKind cause_kind() {
  EntityKind causes = component_kind(kind::cause, translatable("cause"), max_causes, kind::step);
  causes.counted = [](std::size_t count) { return count == 1 ? tr("1 cause") : tr("{} causes", count); };
  return causes;
}

EntityKind step_kind() {
  const FieldSpec section{
      .id = field::otherwise,
      .label = translatable("section"),
      .shape = Shape::flag,
      .blank = false,
      .at_creation = true,
      .shown = [](const FieldSpec&, const Document&, const EntityId&, const Value& value) -> std::string {
        return std::get<bool>(value) ? tr("No") : tr("Yes");
      }};
  EntityKind steps =
      component_kind(kind::step, translatable("component"), max_steps, kind::step, {text_field(field::name), section});
  steps.counted = [](std::size_t count) { return count == 1 ? tr("1 component") : tr("{} components", count); };
  steps.room = [](const Document& story, const EntityId& id) {
    return component_of(story, id)->family == Family::control ? any_number : 0;
  };
  steps.likeness = [](const Document& story, const EntityId& id) {
    return fmt::format("{} {} {}", type_title(story, id), slots_summary(story, id), under_no(story, id));
  };
  return steps;
}

EntityKind line_kind() {
  EntityKind lines = component_kind(kind::line, "line", max_lines, kind::reply);
  lines.counted = [](std::size_t count) { return count == 1 ? tr("1 line") : tr("{} lines", count); };
  return lines;
}

EntityKind reply_kind() {
  EntityKind replies = component_kind(kind::reply, "reply", max_lines, kind::line);
  replies.counted = [](std::size_t count) { return count == 1 ? tr("1 reply") : tr("{} replies", count); };
  return replies;
}

/// Its name, and those of the points that it waits for.
std::string point_likeness(const Document& story, const EntityId& point) {
  std::set<std::string> before;
  for (const EntityId& arc : arcs_to(story, kind::arc, point)) before.insert(title(story, ends_of(story, arc).from));
  return fmt::format("{}\n{}\n{}", title(story, point), needs_of(story, point), fmt::join(before, "\n"));
}

EntityKind point_kind() {
  // Nothing holds a point. It has a place so that it can be locked, with all that is under it.
  return {
      .kind = kind::point,
      .noun = "story point",
      .counted = [](std::size_t count) { return count == 1 ? tr("1 story point") : tr("{} story points", count); },
      .fields = fields_of(
          {text_field(field::name),
           place_field(),
           {.id = field::needs, .label = translatable("number to wait for"), .shape = Shape::number, .blank = 1.0}}),
      .most = max_points,
      .anchor = std::string{start().key()},
      .room = always_room,
      .holds = {kind::cause},
      .right = right::story,
      .title = [](const Document&, const EntityId& id) -> std::string {
        return id == start() ? tr("Start") : tr("Point {}", id.key());
      },
      .likeness = point_likeness};
}

EntityKind arc_kind() {
  const auto end = [](const char* id) {
    return FieldSpec{
        .id = id, .shape = Shape::reference, .blank = std::string{}, .at_creation = true, .refers_to = {kind::point}};
  };
  return {.kind = kind::arc,
          .noun = translatable("arc"),
          .counted = [](std::size_t count) { return count == 1 ? tr("1 arc") : tr("{} arcs", count); },
          .fields = fields_of({end(field::from), end(field::to)}),
          .most = max_arcs,
          .mend = without_cycles,
          .right = right::story,
          .title =
              [](const Document& story, const EntityId& id) {
                const auto [from, to] = ends_of(story, id);
                return tr("Arc from {} to {}", title(story, from), title(story, to));
              }};
}

/// The researcher makes the scene. Its right only lets an author hang lines under a person.
EntityKind object_kind() {
  FieldSpecs fields =
      fields_of({given_at_creation(choice_field(field::type, {sort_names.begin(), sort_names.begin() + object_sorts})),
                 text_field(field::name),
                 {.id = field::position, .shape = Shape::point, .blank = Point{}},
                 {.id = field::size, .shape = Shape::point, .blank = Point{1, 1}},
                 {.id = field::locked, .shape = Shape::flag, .blank = false},
                 {.id = field::hidden, .shape = Shape::flag, .blank = false}});
  for (auto& [id, spec] : fields) spec.rights = [](const Document&, const EntityId&) { return Rights{}; };
  return {.kind = kind::object,
          .noun = "object",
          .fields = std::move(fields),
          .most = max_objects,
          .named = true,
          .room = [](const Document& story,
                     const EntityId& id) { return sort_of_object(story, id) == Sort::person ? any_number : 0; },
          .holds = {kind::line},
          .right = right::dialogue};
}

}  // namespace

std::vector<EntityKind> story_kinds() {
  return {point_kind(),
          arc_kind(),
          cause_kind(),
          step_kind(),
          line_kind(),
          reply_kind(),
          object_kind(),
          {.kind = kind::scene,
           .noun = "scene",
           .fields = fields_of({{.id = field::size, .shape = Shape::point, .blank = Point{20, 14}}}),
           .named = true,
           .only_names = {"scene"}},
          {.kind = kind::implicit,
           .noun = "object",
           .fields = fields_of({}),
           .named = true,
           .only_names = {"subject", "actor"}}};
}

Kind kind_of(const Component& type) {
  if (type.family == Family::speech) return type.id == "line" ? kind::line : kind::reply;
  return type.family == Family::cause ? kind::cause : kind::step;
}

const Component* component_of(const Document& story, const EntityId& id) {
  const Component* type = find_component(story.get<std::string>(id, field::type));
  return type != nullptr && id.is(kind_of(*type)) ? type : nullptr;
}

std::string cell_of(const Component& type, const Slot& slot) { return type.id + "." + slot.id; }

EntityId filler_of(const Document& story, const EntityId& id, const Slot& slot) {
  return {story.get<std::string>(id, cell_of(*component_of(story, id), slot))};
}

Sort sort_of_object(const Document& story, const EntityId& object) {
  return static_cast<Sort>(std::ranges::find(sort_names, story.get<std::string>(object, field::type)) -
                           sort_names.begin());
}

std::size_t needs_of(const Document& story, const EntityId& point) {
  return static_cast<std::size_t>(
      std::clamp(std::round(story.get<double>(point, field::needs)), 1.0, double{max_points}));
}

EntityId top_of(const Document& story, EntityId id) {
  while (story.living(id) && !story.parent(id).empty()) id = story.parent(id);
  return id;
}

bool under_no(const Document& story, const EntityId& step) {
  return story.get<bool>(step, field::otherwise) &&
         story.get<std::string>(story.parent(step), field::type) == "question";
}

std::vector<EntityId> section_of(const Document& story, const EntityId& parent, bool no) {
  std::vector<EntityId> children = story.children(parent);
  std::erase_if(children, [&](const EntityId& child) { return under_no(story, child) != no; });
  return children;
}

}  // namespace tandem::story
