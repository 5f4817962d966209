#include "tasks/nodes/declarations.hpp"

namespace tandem::nodes {
namespace {

NodeType conditional() {
  return {
      .id = "conditional",
      .name = "Conditional",
      .ports = {condition_port("Must hold for the child to start."),
                flag_port("dynamic", "Dynamic",
                          "Tests the condition on every tick, and cuts off the child when it no longer holds.")},
      .help = "Runs its child if the condition holds, and ends as the child does. Otherwise it fails.",
      .summary = [](const Settings& node) { return "If " + node["condition"] + node.when("dynamic", ", dynamic"); }};
}

NodeType interrupt() {
  return {.id = "interrupt",
          .name = "Interrupt",
          .ports = {condition_port("Cuts off the child when it holds.")},
          .help = "Runs its child, but cuts it off and fails as soon as the condition holds.",
          .summary = [](const Settings& node) { return "When " + node["condition"]; }};
}

NodeType timeout() {
  return {.id = "timeout",
          .name = "Timeout",
          .ports = {seconds_port(5, "How long the child may run.")},
          .help =
              "Runs its child, but cuts it off and fails if it is still running when the time is up. To carry on "
              "in a Sequencer afterwards, put a Succeed above it.",
          .summary = [](const Settings& node) { return "After " + node["seconds"]; }};
}

NodeType repeat() {
  return {
      .id = "repeat",
      .name = "Repeat",
      .ports = {choice_port("mode", "Mode", {"times", "until_success", "until_failure", "forever"}, "When to stop."),
                {.id = "times",
                 .label = "Times",
                 .initial = 2.0,
                 .help = "How often to run the child, if the mode is times.",
                 .min = 1,
                 .whole = true}},
      .help =
          "Runs its child again and again, at most once a step: a number of times, until it succeeds, until "
          "it fails, or forever.",
      .summary = [](const Settings& node) -> std::string {
        if (node.is("mode", "times")) return node["times"] == "1" ? "Once" : node["times"] + " times";
        if (node.is("mode", "until_success")) return "Until it succeeds";
        if (node.is("mode", "until_failure")) return "Until it fails";
        return node.is("mode", "forever") ? "Forever" : node["mode"];
      }};
}

NodeType wait_until() {
  return {.id = "wait_until",
          .name = "Wait Until",
          .ports = {condition_port("Lets the child start when it holds.")},
          .help = "Keeps running until the condition holds. Then it runs its child, and ends as the child does.",
          .summary = [](const Settings& node) { return "Until " + node["condition"]; }};
}

NodeType cooldown() {
  return {.id = "cooldown",
          .name = "Cooldown",
          .ports = {seconds_port(1, "How long after the child ends before it may run again.")},
          .help = "Runs its child, then fails without running it until the time has passed.",
          .summary = [](const Settings& node) { return "For " + node["seconds"]; }};
}

NodeType invert() {
  return {.id = "invert", .name = "Invert", .help = "Succeeds when its child fails, and fails when it succeeds."};
}

NodeType succeed() {
  return {.id = "succeed", .name = "Succeed", .help = "Runs its child, and then succeeds even if the child failed."};
}

}  // namespace

std::vector<NodeType> decorators() {
  std::vector types{conditional(), interrupt(), timeout(), repeat(), wait_until(), cooldown(), invert(), succeed()};
  for (NodeType& type : types) {
    type.family = Family::decorator;
    type.max_children = 1;
  }
  return types;
}

}  // namespace tandem::nodes
