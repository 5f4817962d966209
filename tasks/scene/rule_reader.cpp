#include "tasks/arena/arena_craft.hpp"
#include "tasks/scene/objects.hpp"
#include "tasks/scene/scene_judge.hpp"

namespace tandem::arena {
namespace {

Schema rule_schema() {
  using namespace schema;
  return object(
      {required("rule", word({"count", "sound", "reach", "reach_unseen", "walk", "delay", "patrol", "inside"})),
       {"prefab", word(ids_of(prefabs()))},
       {"min", number(0, max_objects)},
       {"max", number(0, max_objects)},
       {"at", metres_schema()},
       {"size", metres_schema()}});
}

SceneRule read_rule(const Field& entry) {
  using Type = SceneRule::Type;
  const Field field = entry.object();
  SceneRule rule{.type = field.required("rule").choice("a rule for a scene", Type::sound),
                 .min = field["min"].number().value_or(0),
                 .max = field["max"].number()};
  const bool reaches = rule.type == Type::reachable || rule.type == Type::reach_unseen;
  const bool inside = rule.type == Type::inside;
  if (inside) rule.area = read_rectangle(field);
  Names names;
  for (const Prefab& prefab : prefabs()) {
    if (!reaches || prefab.use == Use::exit || prefab.use == Use::coin) names.push_back(prefab.id);
  }
  if (reaches || inside || rule.type == Type::count) {
    if (const auto index = field.required("prefab").one_of(names, "a prefab for this rule"))
      rule.prefab = names[*index];
  }
  if (!reaches && !inside && rule.type != Type::sound && !field["min"] && !field["max"])
    field.report("It does not say how many or how long.", R"(Add "min", "max" or both.)");
  return rule;
}

}  // namespace

Schema scene_rules_schema() {
  using namespace schema;
  const Schema rule = named<rule_schema>("rule");
  return explained("A rule for the scene, or several that it must all keep, in place of a script.",
                   either({rule, list(1, max_together, rule)}));
}

std::vector<SceneRule> read_scene_rules(const Field& rules) {
  std::vector<SceneRule> read;
  for (const Field& rule : rules.is_object() ? std::vector{rules} : rules.list()) read.push_back(read_rule(rule));
  return read;
}

}  // namespace tandem::arena
