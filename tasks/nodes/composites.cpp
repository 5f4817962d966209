#include "tasks/nodes/declarations.hpp"

namespace tandem::nodes {
namespace {

std::vector<Port> order_ports() {
  return {flag_port("dynamic", "Dynamic",
                    "On every tick, first tests the conditions of the earlier children again, and cuts off the "
                    "running child if the outcome changes. Finished actions do not run again."),
          flag_port("random", "Random", "Shuffles the children each time it starts.")};
}

std::string order_summary(const Settings& node) {
  const std::string dynamic = node.when("dynamic", "Dynamic");
  return dynamic + node.when("random", dynamic.empty() ? "Random order" : ", random order");
}

NodeType sequencer() {
  return {.id = "sequencer",
          .name = "Sequencer",
          .family = Family::composite,
          .max_children = any_number,
          .ports = order_ports(),
          .help =
              "Runs its children from left to right. Fails as soon as one fails, and succeeds when all have "
              "succeeded. Use it for steps that follow one another.",
          .summary = order_summary};
}

NodeType selector() {
  return {.id = "selector",
          .name = "Selector",
          .family = Family::composite,
          .max_children = any_number,
          .ports = order_ports(),
          .help =
              "Tries its children from left to right. Succeeds as soon as one succeeds, and fails when all have "
              "failed. Put the most important behaviour on the left.",
          .summary = order_summary};
}

NodeType parallel() {
  return {.id = "parallel",
          .name = "Parallel",
          .family = Family::composite,
          .max_children = any_number,
          .ports = {choice_port("until", "Until", {"first_failure", "first_success", "either"},
                                "Which result of a child ends it early.")},
          .help =
              "Runs all of its children at once. Ends at the first failure, the first success, or either, and "
              "cuts off those that are still running.",
          .summary = [](const Settings& node) -> std::string {
            if (node.is("until", "first_failure")) return "Until one fails";
            if (node.is("until", "first_success")) return "Until one succeeds";
            return node.is("until", "either") ? "Until one ends" : "Until " + node["until"];
          }};
}

NodeType binary_selector() {
  return {
      .id = "binary_selector",
      .name = "Binary Selector",
      .family = Family::composite,
      .max_children = 2,
      .ports = {condition_port("Chooses the left child when it holds."),
                flag_port("dynamic", "Dynamic",
                          "Tests the condition on every tick, and switches sides when it changes.")},
      .help = "Runs its left child if the condition holds, and its right child if not. Ends as that child does.",
      .summary = [](const Settings& node) { return "If " + node["condition"] + node.when("dynamic", ", dynamic"); }};
}

NodeType probability_selector() {
  return {.id = "probability_selector",
          .name = "Probability Selector",
          .family = Family::composite,
          .max_children = any_number,
          .help =
              "Picks one child at random and ends as that child does. Select a child to set its weight: twice "
              "the weight is picked twice as often."};
}

}  // namespace

std::vector<NodeType> composites() {
  return {sequencer(), selector(), parallel(), binary_selector(), probability_selector()};
}

}  // namespace tandem::nodes
