#include "tasks/tree/nodes/declarations.hpp"

namespace tandem::nodes {
namespace {

bool compares(Tick& clause) {
  const double variable = clause.raw("variable");
  const double value = clause.raw("value");
  const std::string_view how = clause.text("operator");
  if (variable == value) return how == "==" || how == "<=" || how == ">=";
  return how == "!=" || how.starts_with(variable < value ? '<' : '>');
}

ClauseType compare() {
  return {.id = "compare",
          .name = "Compare a variable",
          .ports = {variable_port("The variable to test."),
                    choice_port("operator", "Operator", {"==", "!=", "<", "<=", ">", ">="}, "How to compare them."),
                    value_port("What to compare it with, of the same type.")},
          .help = "Holds if a variable on the blackboard compares with the value in this way.",
          .summary =
              [](const Settings& clause, bool negated) {
                const std::string test = clause["variable"] + " " + clause["operator"] + " " + clause["value"];
                return negated ? "not (" + test + ")" : test;
              },
          .holds = compares};
}

ClauseType can_see() {
  return {.id = "can_see",
          .name = "Can see",
          .ports = {target_port("The character or place to look for.")},
          .help = "Holds if the target is in the character's view cone, with no wall between them.",
          .summary = [](const Settings& clause,
                        bool negated) { return (negated ? "cannot see " : "can see ") + clause["target"]; },
          .holds = [](Tick& clause) { return clause.sees_target(); }};
}

ClauseType within_distance() {
  return {.id = "within_distance",
          .name = "Within distance",
          .ports = {target_port("The character or place to measure to."),
                    metres_port("distance", "Distance", 2, "The furthest that still counts.")},
          .help = "Holds if the target is this near, whether or not it can be seen.",
          .summary =
              [](const Settings& clause, bool negated) {
                return (negated ? "not within " : "within ") + clause["distance"] + " of " + clause["target"];
              },
          .holds =
              [](Tick& clause) {
                const std::optional<Vec> target = clause.target();
                return target && distance(clause.self().at, *target) <= clause.number("distance");
              }};
}

ClauseType was_hit() {
  return {
      .id = "was_hit",
      .name = "Was hit",
      .help = "Holds for the one step in which the player's attack hits, so test it on every step, as under a Repeat.",
      .summary = [](const Settings&, bool negated) -> std::string { return negated ? "was not hit" : "was hit"; },
      .holds = [](Tick& clause) { return clause.self().hit == clause.world().now(); }};
}

ClauseType help_called() {
  return {.id = "help_called",
          .name = "Help is called",
          .help = "Holds while another character is calling for help.",
          .summary = [](const Settings&, bool negated) -> std::string {
            return negated ? "help is not called" : "help is called";
          },
          .holds = [](Tick& clause) { return clause.world().help_called(clause.role()); }};
}

ClauseType chance() {
  return {.id = "chance",
          .name = "Chance",
          .ports = {{.id = "probability",
                     .label = "Probability",
                     .initial = 0.5,
                     .help = "From 0, never, to 1, always.",
                     .min = 0,
                     .max = 1}},
          .help = "Holds at random. It is drawn afresh each time it is tested.",
          .summary =
              [](const Settings& clause, bool negated) {
                return (negated ? "not by a chance of " : "by a chance of ") + clause["probability"];
              },
          .holds = [](Tick& clause) { return clause.random().chance(clause.number("probability")); }};
}

}  // namespace

std::vector<ClauseType> clauses() {
  return {compare(), can_see(), within_distance(), was_hit(), help_called(), chance()};
}

}  // namespace tandem::nodes
