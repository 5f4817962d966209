#include "tasks/story/script.hpp"

#include <cmath>
#include <optional>
#include <set>

#include "tasks/document/wording.hpp"
#include "tasks/story/graph.hpp"
#include "tasks/story/keys.hpp"
#include "tasks/story/slots.hpp"

namespace tandem::story {
namespace {

/// `asking` are the labels that say whether the point is active.
Block held_back(const Block& block, const std::string& point, std::set<std::string>& asking) {
  Block kept;
  for (const Instruction& whole : block) {
    const bool about_point = !whole.arguments.empty() && whole.type->slots.front().accepts(Sort::point) &&
                             whole.arguments.front() == Operand{point};
    if (whole.type->id == "is_active" && about_point) asking.insert(whole.label);
    if (whole.type->family != Family::control) {
      if (whole.type->family == Family::description || about_point) kept.push_back(whole);
      continue;
    }
    const auto* asked = std::get_if<VariableRef>(&whole.arguments.front());
    const bool waited = asked != nullptr && asking.contains(asked->name);
    Instruction part{.type = whole.type,
                     .arguments = whole.arguments,
                     .body = waited ? whole.body : held_back(whole.body, point, asking),
                     .otherwise = held_back(whole.otherwise, point, asking)};
    if (!part.body.empty() || !part.otherwise.empty()) kept.push_back(std::move(part));
  }
  while (!kept.empty() && kept.back().type->family == Family::description) kept.pop_back();
  return kept;
}

class Compiler {
 public:
  explicit Compiler(const Document& story) : story_{story}, keys_{story} {}

  Script run() && {
    for (const Graph::Vertex& point : graph_of(story_).points) {
      for (const EntityId& cause : story_.children(point.id)) add_cause(cause, keys_.of(point.id));
      script_.points.push_back({keys_.of(point.id), title(story_, point.id), needs_of(story_, point.id), point.after});
    }
    for (const EntityId& person : story_.all(kind::object)) add_lines(person, keys_.of(person), "");
    return std::move(script_);
  }

 private:
  /// Empty if it is to be left out.
  std::optional<Arguments> arguments_of(const EntityId& id) const {
    if (!slot_problems(story_, id).empty()) return std::nullopt;
    const Component& type = *component_of(story_, id);
    Arguments arguments;
    for (const Slot& slot : type.slots) {
      const Value& value = story_.read(id, cell_of(type, slot));
      const EntityId filler = slot.names() ? filler_of(story_, id, slot) : EntityId{};
      if (filler.is(kind::step) && !described_.contains(filler)) return std::nullopt;
      if (filler.is(kind::step) || filler.is(kind::implicit)) {
        arguments.emplace_back(VariableRef{filler.is(kind::step) ? keys_.of(filler) : std::string{filler.key()}});
      } else if (slot.accepts(Sort::number)) {
        arguments.emplace_back(std::get<double>(value));
      } else {
        arguments.emplace_back(slot.names() ? keys_.of(filler) : std::get<std::string>(value));
      }
    }
    return arguments;
  }

  Block block_of(const EntityId& parent, bool no) {
    Block block;
    for (const EntityId& step : section_of(story_, parent, no)) {
      std::optional<Arguments> arguments = arguments_of(step);
      if (!arguments) continue;
      described_.insert(step);
      block.push_back({component_of(story_, step), *std::move(arguments), keys_.of(step), block_of(step, false),
                       block_of(step, true)});
    }
    return block;
  }

  void add_cause(const EntityId& id, const std::string& point) {
    const std::optional<Arguments> subject = arguments_of(id);
    if (!subject) return;
    Script::Cause cause{.type = component_of(story_, id),
                        .subject = subject->empty() ? "" : std::get<std::string>(subject->front()),
                        .point = script_.points.size(),
                        .occurs = block_of(id, false)};
    std::set<std::string> asking;
    if (!cause.type->event.empty()) cause.catches_up = held_back(cause.occurs, point, asking);
    script_.causes.push_back(std::move(cause));
  }

  void add_lines(const EntityId& parent, const std::string& person, const std::string& under) {
    for (const EntityId& line : story_.children(parent)) {
      const std::optional<Arguments> given = arguments_of(line);
      if (!given) continue;
      const auto slot = [&](std::size_t index) {
        return index < given->size() ? std::get<std::string>((*given)[index]) : "";
      };
      script_.lines.push_back({keys_.of(line), person, under, slot(0), slot(1), slot(2)});
      add_lines(line, person, keys_.of(line));
    }
  }

  const Document& story_;
  Keys keys_;
  Script script_;
  std::set<EntityId> described_;
};

}  // namespace

Script compile(const Document& story) { return Compiler{story}.run(); }

std::int64_t delay_ms(const Instruction& delay) {
  return std::llround(std::get<double>(delay.arguments.front()) * 1000);
}

}  // namespace tandem::story
