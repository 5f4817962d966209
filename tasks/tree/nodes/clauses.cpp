#include "support/translation.hpp"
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
          .name = translatable("Compare a variable"),
          .ports = {variable_port(translatable("The variable to test.")),
                    choice_port("operator", translatable("Operator"), {"==", "!=", "<", "<=", ">", ">="},
                                translatable("How to compare them.")),
                    value_port(translatable("What to compare it with, of the same type."))},
          .help = translatable("Holds if a variable on the blackboard compares with the value in this way."),
          .summary =
              [](const Settings& clause, bool negated) {
                const std::string test = clause["variable"] + " " + clause["operator"] + " " + clause["value"];
                return negated ? tr("not ({})", test) : test;
              },
          .holds = compares};
}

ClauseType can_see() {
  return {.id = "can_see",
          .name = translatable("Can see"),
          .ports = {target_port(translatable("The character or place to look for."))},
          .help = translatable("Holds if the target is in the character's view cone, with no wall between them."),
          .summary =
              [](const Settings& clause,
                 // Translators: A clause of a condition, which follows "If", "When" or "Until", or stands alone.
                 bool negated) {
                return negated ? tr("cannot see {}", clause["target"]) : tr("can see {}", clause["target"]);
              },
          .holds = [](Tick& clause) { return clause.sees_target(); }};
}

ClauseType within_distance() {
  return {
      .id = "within_distance",
      .name = translatable("Within distance"),
      .ports = {target_port(translatable("The character or place to measure to.")),
                metres_port("distance", translatable("Distance"), 2, translatable("The furthest that still counts."))},
      .help = translatable("Holds if the target is this near, whether or not it can be seen."),
      .summary =
          [](const Settings& clause, bool negated) {
            return negated ? tr("not within {} of {}", clause["distance"], clause["target"])
                           : tr("within {} of {}", clause["distance"], clause["target"]);
          },
      .holds =
          [](Tick& clause) {
            const std::optional<Vec> target = clause.target();
            return target && distance(clause.self().at, *target) <= clause.number("distance");
          }};
}

ClauseType was_hit() {
  return {.id = "was_hit",
          .name = translatable("Was hit"),
          .help = translatable(
              "Holds for the one step in which the player's attack hits, so test it on every step, as under a Repeat."),
          .summary = [](const Settings&, bool negated) -> std::string {
            return negated ? tr("was not hit") : tr("was hit");
          },
          .holds = [](Tick& clause) { return clause.self().hit == clause.world().now(); }};
}

ClauseType help_called() {
  return {.id = "help_called",
          .name = translatable("Help is called"),
          .help = translatable("Holds while another character is calling for help."),
          .summary = [](const Settings&, bool negated) -> std::string {
            return negated ? tr("help is not called") : tr("help is called");
          },
          .holds = [](Tick& clause) { return clause.world().help_called(clause.role()); }};
}

ClauseType chance() {
  return {.id = "chance",
          .name = translatable("Chance"),
          .ports = {{.id = "probability",
                     .label = translatable("Probability"),
                     .initial = 0.5,
                     .help = translatable("From 0, never, to 1, always."),
                     .min = 0,
                     .max = 1}},
          .help = translatable("Holds at random. It is drawn afresh each time it is tested."),
          .summary =
              [](const Settings& clause, bool negated) {
                return negated ? tr("not by a chance of {}", clause["probability"])
                               : tr("by a chance of {}", clause["probability"]);
              },
          .holds = [](Tick& clause) { return clause.random().chance(clause.number("probability")); }};
}

}  // namespace

std::vector<ClauseType> clauses() {
  return {compare(), can_see(), within_distance(), was_hit(), help_called(), chance()};
}

}  // namespace tandem::nodes
