#include "tasks/tree/nodes/declarations.hpp"

namespace tandem::nodes {
namespace {

Status inverted(Status status) { return status == Status::running ? status : succeed_if(status == Status::failure); }
Status forgiven(Status status) { return status == Status::failure ? Status::success : status; }

Status run_again(Tick& node) {
  node.allow_repeats();
  const Status status = node.run(0);
  if (status == Status::running) return status;
  const std::string_view mode = node.text("mode");
  const bool over = mode == "times" ? static_cast<double>(++node.memory().index) >= node.number("times")
                                    : mode == (status == Status::success ? "until_success" : "until_failure");
  return over ? Status::success : Status::running;
}

bool cooling(Tick& node) { return node.world().now() - node.memory().marked < steps_in(node.number("seconds")); }

Status run_unless_cooling(Tick& node) {
  if (node.starting() && cooling(node)) return Status::failure;
  node.allow_repeats();
  const Status status = node.run(0);
  if (status != Status::running) node.memory().marked = node.world().now();
  return status;
}

NodeType conditional() {
  return {.id = "conditional",
          .name = "Conditional",
          .ports = {condition_port("Must hold for the child to start."),
                    flag_port("dynamic", "Dynamic",
                              "Tests the condition on every tick, and cuts off the child when it no longer holds.")},
          .help = "Runs its child if the condition holds, and ends as the child does. Otherwise it fails.",
          .summary = [](const Settings& node) { return "If " + node["condition"] + node.when("dynamic", ", dynamic"); },
          .tick =
              [](Tick& node) {
                const bool tested = node.starting() || node.flag("dynamic");
                return tested && !node.holds() ? Status::failure : node.run(0);
              },
          .retest = [](Tick& node) { return node.holds() ? node.retest(0) : Status::failure; }};
}

NodeType interrupt() {
  return {.id = "interrupt",
          .name = "Interrupt",
          .ports = {condition_port("Cuts off the child when it holds.")},
          .help = "Runs its child, but cuts it off and fails as soon as the condition holds.",
          .summary = [](const Settings& node) { return "When " + node["condition"]; },
          .tick = [](Tick& node) { return node.holds() ? Status::failure : node.run(0); },
          .retest = [](Tick& node) { return node.holds() ? Status::failure : node.retest(0); }};
}

NodeType timeout() {
  return {
      .id = "timeout",
      .name = "Timeout",
      .ports = {seconds_port(5, "How long the child may run.")},
      .help =
          "Runs its child, but cuts it off and fails if it is still running when the time is up. To carry on "
          "in a Sequencer afterwards, put a Succeed above it.",
      .summary = [](const Settings& node) { return "After " + node["seconds"]; },
      .tick =
          [](Tick& node) { return node.elapsed() > steps_in(node.number("seconds")) ? Status::failure : node.run(0); }};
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
          "it fails, or forever. It succeeds when it stops.",
      .summary = [](const Settings& node) -> std::string {
        if (node.is("mode", "times")) return node["times"] == "1" ? "Once" : node["times"] + " times";
        if (node.is("mode", "until_success")) return "Until it succeeds";
        if (node.is("mode", "until_failure")) return "Until it fails";
        return node.is("mode", "forever") ? "Forever" : node["mode"];
      },
      .tick = run_again,
      .endless = [](const Settings& node) { return node.is("mode", "forever"); }};
}

NodeType wait_until() {
  return {.id = "wait_until",
          .name = "Wait Until",
          .ports = {condition_port("Lets the child start when it holds.")},
          .help = "Keeps running until the condition holds. Then it runs its child, and ends as the child does.",
          .summary = [](const Settings& node) { return "Until " + node["condition"]; },
          .tick =
              [](Tick& node) {
                std::size_t& opened = node.memory().index;
                if (opened == 0 && node.holds()) opened = 1;
                return opened == 0 ? Status::running : node.run(0);
              }};
}

NodeType cooldown() {
  return {.id = "cooldown",
          .name = "Cooldown",
          .ports = {seconds_port(1, "How long after the child ends before it may run again.")},
          .help = "Runs its child, then fails without running it until the time has passed.",
          .summary = [](const Settings& node) { return "For " + node["seconds"]; },
          .tick = run_unless_cooling,
          .retest = [](Tick& node) { return node.ended(0) || cooling(node) ? node.outcome() : Status::running; }};
}

NodeType invert() {
  return {.id = "invert",
          .name = "Invert",
          .help = "Succeeds when its child fails, and fails when it succeeds.",
          .tick = [](Tick& node) { return inverted(node.run(0)); },
          .retest = [](Tick& node) { return inverted(node.retest(0)); }};
}

NodeType succeed() {
  return {.id = "succeed",
          .name = "Succeed",
          .help = "Runs its child, and then succeeds even if the child failed.",
          .tick = [](Tick& node) { return forgiven(node.run(0)); },
          .retest = [](Tick& node) { return forgiven(node.retest(0)); }};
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
