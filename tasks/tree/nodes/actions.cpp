// The leaves of a tree: the actions, with Condition and Subtree.

#include "support/translation.hpp"
#include "tasks/tree/nodes/declarations.hpp"

namespace tandem::nodes {
namespace {

Port speed_port() {
  return {.id = "speed",
          .label = translatable("Speed"),
          .initial = 3.0,
          .help = translatable("How fast to move."),
          .min = 0,
          .max = 50,
          .unit = translatable("m/s")};
}

Status test(Tick& node) { return succeed_if(node.holds()); }

Status go_to_target(Tick& node) {
  const std::optional<Vec> target = node.target();
  if (!target) return Status::failure;
  Body& self = node.self();
  // A little slack, so that a distance of 0 can be reached in spite of rounding.
  const bool near = distance(self.at, *target) <= node.number("distance") + 1e-6;
  if (near && node.world().level().terrain.in_sight(self.at, *target)) {
    self.facing = direction(*target - self.at, self.facing);
    return Status::success;
  }
  node.world().walk_to(self, *target, node.number("speed"));
  return Status::running;
}

Status leave_target(Tick& node) {
  const std::optional<Vec> target = node.target();
  if (!target) return Status::failure;
  Body& self = node.self();
  if (distance(self.at, *target) >= node.number("distance")) return Status::success;
  node.world().walk(self, self.at - *target, node.number("speed") / steps_per_second);
  return Status::running;
}

Status roam(Tick& node) {
  NodeMemory& memory = node.memory();
  Body& self = node.self();
  if (node.starting()) memory.origin = memory.goal = self.at;
  if (distance(self.at, memory.goal) < body_radius || self.moved < node.world().now() - 1) {
    const Vec offset{node.random().between(-1, 1), node.random().between(-1, 1)};
    const Vec spot = memory.origin + offset * node.number("radius");
    if (length(offset) <= 1 && node.world().level().terrain.free(spot)) memory.goal = spot;
  }
  node.world().walk_to(self, memory.goal, node.number("speed"));
  return Status::running;
}

NodeType condition() {
  return {.id = "condition",
          .name = translatable("Condition"),
          .family = Family::condition,
          .ports = {condition_port(translatable("What to test."))},
          .help = translatable("Succeeds at once if the condition holds, and fails if not."),
          .summary = [](const Settings& node) { return tr("If {}", node["condition"]); },
          .tick = test,
          .retest = test};
}

NodeType seek() {
  return {.id = "seek",
          .name = translatable("Seek"),
          .ports = {target_port(translatable("The character or place to go to.")), speed_port(),
                    metres_port("distance", translatable("Stop within"), 0.5,
                                translatable("How near counts as having arrived."))},
          .help = translatable(
              "Moves to a character or a place, finding a way around walls. Runs until it arrives, then succeeds."),
          // Translators: Where a character goes: "To home".
          .summary = [](const Settings& node) { return tr("To {}", node["target"]); },
          .tick = go_to_target};
}

NodeType flee() {
  return {
      .id = "flee",
      .name = translatable("Flee"),
      .ports = {target_port(translatable("The character or place to get away from.")), speed_port(),
                metres_port("distance", translatable("Until this far"), 8, translatable("How far counts as safe."))},
      .help = translatable("Moves away from a character or a place. Runs until it is far enough, then succeeds."),
      // Translators: What a character flees from, or whose work is brought in.
      .summary = [](const Settings& node) { return tr("From {}", node["target"]); },
      .tick = leave_target};
}

NodeType wander() {
  return {.id = "wander",
          .name = translatable("Wander"),
          .ports = {speed_port(), metres_port("radius", translatable("Radius"), 4, translatable("How far to roam."))},
          .help = translatable(
              "Roams between random spots nearby. Runs until it is cut off, so put it under a Timeout or an "
              "Interrupt."),
          .summary = [](const Settings& node) { return tr("Within {}", node["radius"]); },
          .tick = roam,
          .endless = [](const Settings&) { return true; }};
}

NodeType wait() {
  return {.id = "wait",
          .name = translatable("Wait"),
          .ports = {seconds_port(1, translatable("The length of the pause."))},
          .help = translatable("Does nothing until the time is up, then succeeds. Never fails."),
          .summary = [](const Settings& node) { return node["seconds"]; },
          .tick =
              [](Tick& node) {
                return node.elapsed() < steps_in(node.number("seconds")) ? Status::running : Status::success;
              }};
}

NodeType set_variable() {
  return {.id = "set_variable",
          .name = translatable("Set Variable"),
          .ports = {variable_port(translatable("The variable to change.")),
                    value_port(translatable("Its new value, of the same type."))},
          .help = translatable("Gives a variable on the blackboard a new value, and succeeds at once."),
          .summary = [](const Settings& node) { return node["variable"] + " = " + node["value"]; },
          .tick =
              [](Tick& node) {
                node.set_variable("variable", node.raw("value"));
                return Status::success;
              }};
}

NodeType add_to_variable() {
  Port variable = variable_port(translatable("The number variable to change."));
  variable.numeric = true;
  return {.id = "add_to_variable",
          .name = translatable("Add to Variable"),
          .ports = {variable,
                    {.id = "amount",
                     .label = translatable("Amount"),
                     .initial = 1.0,
                     .help = translatable("Negative to subtract.")},
                    flag_port(
                        "per_second", translatable("Per second"),
                        translatable("Adds only one step's share of the amount, a sixtieth, each time it is ticked."))},
          .help = translatable(
              "Adds to a number variable, and succeeds at once. With Per second it adds one step's share, so it "
              "only accumulates when it is ticked on every step, as under a Repeat."),
          .summary =
              [](const Settings& node) {
                const std::string amount = node["amount"];
                const std::string sum =
                    node["variable"] + (amount.starts_with('-') ? " - " + amount.substr(1) : " + " + amount);
                const std::string rate = node.when("per_second", tr("per second"));
                return rate.empty() ? sum : sum + " " + rate;
              },
          .tick =
              [](Tick& node) {
                const double amount = node.number("amount") / (node.flag("per_second") ? steps_per_second : 1);
                node.set_variable("variable", node.raw("variable") + amount);
                return Status::success;
              }};
}

NodeType play_animation() {
  return {.id = "play_animation",
          .name = translatable("Play Animation"),
          .ports = {choice_port("animation", translatable("Animation"),
                                {arena::animations.begin(), arena::animations.end()},
                                translatable("What the character is seen doing."))},
          .help = translatable(
              "Shows an animation on the character, and succeeds. It changes only how the character looks."),
          .summary = [](const Settings& node) { return node["animation"]; },
          .tick =
              [](Tick& node) {
                node.self().animation = node.text("animation");
                return Status::success;
              }};
}

NodeType damage_player() {
  return {
      .id = "damage_player",
      .name = translatable("Damage Player"),
      .ports = {{.id = "amount",
                 .label = translatable("Amount"),
                 .initial = 1.0,
                 .help = translatable("The health to take."),
                 .min = 0,
                 .max = 1000}},
      .help = translatable(
          "Takes health from the player if they are within 2 m, and succeeds at once. Space the blows with a Wait or a "
          "Cooldown."),
      // Translators: How much damage is done.
      .summary = [](const Settings& node) { return tr("By {}", node["amount"]); },
      .tick =
          [](Tick& node) {
            node.world().strike(node.self(), node.world()[Role::player], node.number("amount"));
            return Status::success;
          }};
}

NodeType call_for_help() {
  return {.id = "call_for_help",
          .name = translatable("Call for Help"),
          .help = translatable(
              "Calls to the other characters for 5 seconds, and succeeds at once. They hear it through the clause Help "
              "is called."),
          .tick = [](Tick& node) {
            node.self().calls_until = node.world().now() + call_length;
            return Status::success;
          }};
}

NodeType say() {
  return {.id = "say",
          .name = translatable("Say"),
          .ports = {empty_port("text", translatable("Text"), PortType::text, translatable("What to say."))},
          .help = translatable("Shows a speech bubble over the character, and succeeds at once."),
          .summary = [](const Settings& node) { return node["text"]; },
          .tick =
              [](Tick& node) {
                node.self().speech = node.text("text");
                node.self().spoke = node.world().now();
                return Status::success;
              }};
}

NodeType destroy_self() {
  return {.id = "destroy_self",
          .name = translatable("Destroy Self"),
          .help = translatable("Removes the character from the game. Its tree stops."),
          .tick = [](Tick& node) {
            node.self().gone = true;
            return Status::success;
          }};
}

NodeType subtree() {
  return {
      .id = "subtree",
      .name = translatable("Subtree"),
      .family = Family::subtree,
      .ports = {empty_port("tree", translatable("Tree"), PortType::tree, translatable("The name of the tree to run."))},
      .help = translatable("Runs another tree of this document, with the same variables, and ends as that tree does."),
      .summary = [](const Settings& node) { return node["tree"]; },
      .tick = [](Tick& node) { return node.run(0); },
      .retest = [](Tick& node) { return node.retest(0); }};
}

}  // namespace

std::vector<NodeType> actions() {
  return {condition(),       seek(),           flee(),          wander(),        wait(), set_variable(),
          add_to_variable(), play_animation(), damage_player(), call_for_help(), say(),  destroy_self(),
          subtree()};
}

}  // namespace tandem::nodes
