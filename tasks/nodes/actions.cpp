// The leaves of a tree: the actions, with Condition and Subtree.

#include "tasks/nodes/declarations.hpp"

namespace tandem::nodes {
namespace {

Port speed_port() {
  return {
      .id = "speed", .label = "Speed", .initial = 3.0, .help = "How fast to move.", .min = 0, .max = 50, .unit = "m/s"};
}

NodeType condition() {
  return {.id = "condition",
          .name = "Condition",
          .family = Family::condition,
          .ports = {condition_port("What to test.")},
          .help = "Succeeds at once if the condition holds, and fails if not.",
          .summary = [](const Settings& node) { return "If " + node["condition"]; }};
}

NodeType seek() {
  return {.id = "seek",
          .name = "Seek",
          .ports = {target_port("The character or place to go to."), speed_port(),
                    metres_port("distance", "Stop within", 0.5, "How near counts as having arrived.")},
          .help = "Moves to a character or a place, finding a way around walls. Runs until it arrives, then succeeds.",
          .summary = [](const Settings& node) { return "To " + node["target"]; }};
}

NodeType flee() {
  return {.id = "flee",
          .name = "Flee",
          .ports = {target_port("The character or place to get away from."), speed_port(),
                    metres_port("distance", "Until this far", 8, "How far counts as safe.")},
          .help = "Moves away from a character or a place. Runs until it is far enough, then succeeds.",
          .summary = [](const Settings& node) { return "From " + node["target"]; }};
}

NodeType wander() {
  return {.id = "wander",
          .name = "Wander",
          .ports = {speed_port(), metres_port("radius", "Radius", 4, "How far to roam.")},
          .help =
              "Roams between random spots nearby. Runs until it is cut off, so put it under a Timeout or an "
              "Interrupt.",
          .summary = [](const Settings& node) { return "Within " + node["radius"]; }};
}

NodeType wait() {
  return {.id = "wait",
          .name = "Wait",
          .ports = {seconds_port(1, "The length of the pause.")},
          .help = "Does nothing until the time is up, then succeeds. Never fails.",
          .summary = [](const Settings& node) { return node["seconds"]; }};
}

NodeType set_variable() {
  return {.id = "set_variable",
          .name = "Set Variable",
          .ports = {variable_port("The variable to change."), value_port("Its new value, of the same type.")},
          .help = "Gives a variable on the blackboard a new value, and succeeds at once.",
          .summary = [](const Settings& node) { return node["variable"] + " = " + node["value"]; }};
}

NodeType add_to_variable() {
  Port variable = variable_port("The number variable to change.");
  variable.numeric = true;
  return {.id = "add_to_variable",
          .name = "Add to Variable",
          .ports = {variable,
                    {.id = "amount", .label = "Amount", .initial = 1.0, .help = "Negative to subtract."},
                    flag_port("per_second", "Per second",
                              "Adds only one step's share of the amount, a sixtieth, each time it is ticked.")},
          .help =
              "Adds to a number variable, and succeeds at once. With Per second it adds one step's share, so it "
              "only accumulates when it is ticked on every step, as under a Repeat.",
          .summary = [](const Settings& node) {
            const std::string amount = node["amount"];
            return node["variable"] + (amount.starts_with('-') ? " - " + amount.substr(1) : " + " + amount) +
                   node.when("per_second", " per second");
          }};
}

NodeType play_animation() {
  return {.id = "play_animation",
          .name = "Play Animation",
          .ports = {choice_port("animation", "Animation", {"idle", "walk", "attack", "hit", "dizzy", "die"},
                                "What the character is seen doing.")},
          .help = "Shows an animation on the character, and succeeds. It changes only how the character looks.",
          .summary = [](const Settings& node) { return node["animation"]; }};
}

NodeType damage_player() {
  return {
      .id = "damage_player",
      .name = "Damage Player",
      .ports =
          {{.id = "amount", .label = "Amount", .initial = 1.0, .help = "The health to take.", .min = 0, .max = 1000}},
      .help = "Takes health from the player, and succeeds at once. Space the blows with a Wait or a Cooldown.",
      .summary = [](const Settings& node) { return "By " + node["amount"]; }};
}

NodeType call_for_help() {
  return {
      .id = "call_for_help",
      .name = "Call for Help",
      .help = "Calls to the other characters, and succeeds at once. They hear it through the clause Help is called."};
}

NodeType say() {
  return {.id = "say",
          .name = "Say",
          .ports = {empty_port("text", "Text", PortType::text, "What to say.")},
          .help = "Shows a speech bubble over the character, and succeeds at once.",
          .summary = [](const Settings& node) { return node["text"]; }};
}

NodeType destroy_self() {
  return {.id = "destroy_self", .name = "Destroy Self", .help = "Removes the character from the game. Its tree stops."};
}

NodeType subtree() {
  return {.id = "subtree",
          .name = "Subtree",
          .family = Family::subtree,
          .ports = {empty_port("tree", "Tree", PortType::tree, "The name of the tree to run.")},
          .help = "Runs another tree of this document, with the same variables, and ends as that tree does.",
          .summary = [](const Settings& node) { return node["tree"]; }};
}

}  // namespace

std::vector<NodeType> actions() {
  return {condition(),       seek(),           flee(),          wander(),        wait(), set_variable(),
          add_to_variable(), play_animation(), damage_player(), call_for_help(), say(),  destroy_self(),
          subtree()};
}

}  // namespace tandem::nodes
