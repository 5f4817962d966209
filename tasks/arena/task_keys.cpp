// What the task.json of a craft in the arena may hold. task_file.cpp reads it.

#include <utility>

#include "tasks/arena/arena_craft.hpp"
#include "tasks/arena/task_limits.hpp"

namespace tandem::arena {
namespace {

Schema two_lengths() { return schema::list(2, 2, schema::number(0, max_metres)); }

Schema observation_names() { return schema::word(ids_of(observation_types())); }

SchemaKey observation_key(std::string_view verb) { return {verb, schema::named<observation_names>("observation")}; }

/// The particulars of an observation, between these keys.
Schema line_schema(std::vector<SchemaKey> before, const std::vector<SchemaKey>& after = {}) {
  using namespace schema;
  before.insert(before.end(), {{"name", text(), "A place, an animation or a variable."},
                               {"text", text()},
                               {"distance", number(0, max_metres), "Metres."},
                               {"min", number(-largest_variable, largest_variable)},
                               {"max", number(-largest_variable, largest_variable)}});
  before.insert(before.end(), after.begin(), after.end());
  return object(std::move(before));
}

Schema beat_schema() {
  using namespace schema;
  const Schema seconds = number(0, max_check_s);
  return line_schema(
      {{"within", seconds, "Seconds, for expect and expect_not."},
       {"for", seconds, "Seconds, for always and never."},
       {"meanwhile", list(0, max_together, line_schema({observation_key("always"), observation_key("never")})),
        "What must hold, or never hold, until an expect or expect_not goes on."}},
      {{"cue", word({"appear", "hide", "hit", "call_for_help", "stop_calling", "sneak"})},
       {"wait", seconds, "Seconds."},
       observation_key("expect"),
       observation_key("expect_not"),
       observation_key("always"),
       observation_key("never")});
}

Schema check_schema() {
  using namespace schema;
  Schema check =
      object({required("id", id()),
              required("title", text()),
              {"script", list(1, max_beats, beat_schema())},
              {"runs", whole_number(1, max_runs),
               "How often the script is played, each time with other random choices. It must pass every time."}});
  for (const ArenaCraft* craft : arena_crafts()) {
    if (const auto rules = craft->rules_schema()) check.keys.push_back({craft->id, *rules, rules->help});
  }
  return check;
}

Schema level_schema() {
  using namespace schema;
  const Schema metres = metres_schema();
  Schema level = object({required("size", metres),
                         {"walls", list(0, max_walls, object({required("at", metres), required("size", metres)}))},
                         {"places", map(metres)}});
  for (const Role role : {Role::player, Role::slime, Role::turtleshell, Role::beholder}) {
    level.keys.push_back(required(id_of(role), list(1, max_route, metres),
                                  "Where it starts, then the other points that it patrols while no tree runs it."));
  }
  return level;
}

}  // namespace

Schema metres_schema() { return schema::named<two_lengths>("metres"); }

std::vector<SchemaKey> ArenaCraft::task_keys() const {
  Names names;
  for (const Role role : characters) names.push_back(id_of(role));
  return {{"character", schema::word(names), "Whom the tree runs.", names.front()},
          {"level", level_schema()},
          {"checks", schema::list(0, max_checks, check_schema())}};
}

}  // namespace tandem::arena
