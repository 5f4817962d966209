#include <fmt/format.h>

#include <algorithm>
#include <set>
#include <utility>

#include "support/fields.hpp"
#include "tasks/arena/arena_craft.hpp"
#include "tasks/arena/task_limits.hpp"
#include "tasks/craft/task_json.hpp"

namespace tandem::arena {
namespace {

using Takes = ObservationType::Takes;

Vec read_vec(const Field& field, double low = 0) {
  const std::vector<Field> both = field.list();
  if (both.empty()) return {low, low};
  return {both[0].number(low, max_metres).value_or(low), both[1].number(low, max_metres).value_or(low)};
}

Vec read_spot(const Field& field, const Terrain& terrain) {
  const Vec spot = read_vec(field);
  if (field && !terrain.free(spot)) {
    field.report("Nobody can stand there.",
                 fmt::format("Keep it inside the level and {} m from any wall.", body_radius));
  }
  return spot;
}

Terrain read_terrain(const Field& level) {
  std::vector<Wall> walls;
  for (const Field& wall : level["walls"].list()) walls.push_back(read_rectangle(wall.object()));
  return {read_vec(level.required("size"), 4), std::move(walls)};
}

Level read_level(const Field& field) {
  if (!field) return usual_level();
  const Field object = field.object();
  Level level{.terrain = read_terrain(object)};
  for (const auto& [name, spot] : object["places"].entries()) level.places[name] = read_spot(spot, level.terrain);
  for (const Role role : roles) {
    std::vector<Vec>& route = level.routes.at(static_cast<std::size_t>(role));
    for (const Field& spot : object.required(id_of(role)).list()) route.push_back(read_spot(spot, level.terrain));
    if (route.empty()) route.emplace_back();
  }
  return level;
}

void read_range(const Field& field, Observation& seen) {
  seen.name = field.required("name").text();
  const auto low = field["min"].number();
  const auto high = field["max"].number();
  if (!field["min"] && !field["max"])
    field.report("It does not say what the variable should be.", R"(Add "min", "max" or both.)");
  seen.low = low.value_or(-largest_variable);
  seen.high = high.value_or(largest_variable);
}

void read_interval(const Field& field, Observation& seen) {
  seen.low = field["min"].number(0, max_check_s).value_or(0);
  seen.high = field.required("max").number(seen.low, max_check_s).value_or(0);
}

void read_name(const Field& field, const Names& names, std::string_view what, Observation& seen) {
  if (const auto index = field.one_of(names, what)) seen.name = names[*index];
}

/// `kind` names the observation, and its particulars stand beside it in the beat.
Observation read_observation(const Field& beat, const Field& kind, const Level& level) {
  const auto index = kind.one_of("something that a check can observe");
  if (!index) return {};
  Observation seen{.type = &observation_types()[*index]};
  Names names;
  switch (seen.type->takes) {
    case Takes::nothing: break;
    case Takes::place:
      for (const auto& [name, spot] : level.places) names.push_back(name);
      read_name(beat.required("name"), names, "a place of the level", seen);
      break;
    case Takes::animation:
      read_name(beat.required("name"), {animations.begin(), animations.end()}, "an animation", seen);
      break;
    case Takes::text: seen.name = beat.required("text").text(); break;
    case Takes::distance: seen.low = beat.required("distance").number().value_or(0); break;
    case Takes::comparison: read_range(beat, seen); break;
    case Takes::interval: read_interval(beat, seen); break;
  }
  return seen;
}

/// The one of `verbs` that the line has, or else empty.
std::string_view verb_of(const Field& line, const Names& verbs) {
  const auto given = [&](std::string_view verb) { return static_cast<bool>(line[verb]); };
  if (std::ranges::count_if(verbs, given) == 1) return *std::ranges::find_if(verbs, given);
  if (line)
    line.report("A line of a script does one thing.",
                fmt::format("Give it exactly one of {}.", fmt::join(verbs, ", ")));
  return {};
}

std::vector<beat::Watch> read_meanwhile(const Field& list, const Level& level) {
  std::vector<beat::Watch> watches;
  for (const Field& entry : list.list()) {
    const Field line = entry.object();
    if (const std::string_view verb = verb_of(line, {"always", "never"}); !verb.empty())
      watches.push_back({.observation = read_observation(line, line[verb], level), .holding = verb == "always"});
  }
  return watches;
}

Beat read_beat(const Field& entry, const Level& level, double& total_s) {
  const Field beat = entry.object();
  const auto steps = [&](std::string_view key) {
    const double seconds = beat.required(key).number().value_or(0);
    total_s += seconds;
    return steps_in(seconds);
  };
  const std::string_view verb = verb_of(beat, {"cue", "wait", "expect", "expect_not", "always", "never"});
  if (verb.empty()) return beat::Pause{};
  if (beat["meanwhile"] && !verb.starts_with("expect"))
    beat["meanwhile"].report(R"(Only "expect" and "expect_not" take it.)", "Move it to such a line.");
  if (verb == "wait") return beat::Pause{steps(verb)};
  if (verb == "cue") {
    return beat::Cue{.what = beat[verb].choice("a cue", beat::Cue::What::appear),
                     .distance = beat["distance"].number(0, view_range).value_or(4)};
  }
  Observation seen = read_observation(beat, beat[verb], level);
  if (verb.starts_with("expect"))
    return beat::Await{std::move(seen), verb == "expect", steps("within"), read_meanwhile(beat["meanwhile"], level)};
  return beat::Watch{std::move(seen), verb == "always", steps("for")};
}

Check read_check(const Field& entry, const Level& level, std::set<std::string>& ids) {
  const Field object = entry.object();
  Check check{.id = object.required("id").new_id(ids), .title = object.required("title").text()};
  for (const ArenaCraft* craft : arena_crafts()) {
    if (!craft->rules_schema() || !object[craft->id]) continue;
    if (object["script"]) {
      object.report(fmt::format("A check is of the {} or of the {}.", default_craft().noun, craft->noun),
                    fmt::format(R"(Remove "script" or "{}".)", craft->id));
    }
    if (object["runs"])
      object["runs"].report(fmt::format("Nothing in a {} is left to chance.", craft->noun), "Remove it.");
    check.judge = craft;
    check.rules = craft->read_rules(object[craft->id]);
    return check;
  }
  check.runs = static_cast<std::uint64_t>(object["runs"].number().value_or(1));
  const Field script = object.required("script");
  double total_s = 0;
  for (const Field& beat : script.list()) check.script.push_back(read_beat(beat, level, total_s));
  if (total_s > max_check_s) {
    script.report(fmt::format("It can take {:g} s, and the limit is {:g} s.", total_s, max_check_s),
                  "Shorten it, or split the check.");
  }
  return check;
}

}  // namespace

Wall read_rectangle(const Field& object) {
  const Vec at = read_vec(object.required("at"));
  return {at, at + read_vec(object.required("size"), 0.1)};
}

std::shared_ptr<const Checks> ArenaCraft::read_checks(const Field& top) const {
  Arena arena{.level = read_level(top["level"]), .character = top["character"].choice("a character", Role::slime)};
  std::set<std::string> ids;
  for (const Field& check : top["checks"].list()) arena.checks.push_back(read_check(check, arena.level, ids));
  return std::make_shared<ArenaChecks>(std::move(arena));
}

TaskFile read_task_file(std::string_view text, const std::string& file, std::vector<Mistake>& mistakes) {
  const TaskJson task = read_task_json(text, file, mistakes);
  const auto* checks = dynamic_cast<const ArenaChecks*>(task.checks.get());
  return {.title = task.title, .arena = checks != nullptr ? checks->arena() : Arena{}};
}

}  // namespace tandem::arena
