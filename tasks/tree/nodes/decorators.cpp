#include "support/translation.hpp"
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
  return {
      .id = "conditional",
      .name = translatable("Conditional"),
      .ports = {condition_port(translatable("Must hold for the child to start.")),
                flag_port("dynamic", translatable("Dynamic"),
                          translatable(
                              "Tests the condition on every tick, and cuts off the child when it no longer holds."))},
      .help = translatable("Runs its child if the condition holds, and ends as the child does. Otherwise it fails."),
      .summary =
          [](const Settings& node) {
            return with_commas({tr("If {}", node["condition"]), node.when("dynamic", tr("dynamic"))});
          },
      .tick =
          [](Tick& node) {
            const bool tested = node.starting() || node.flag("dynamic");
            return tested && !node.holds() ? Status::failure : node.run(0);
          },
      .retest = [](Tick& node) { return node.holds() ? node.retest(0) : Status::failure; }};
}

NodeType interrupt() {
  return {.id = "interrupt",
          .name = translatable("Interrupt"),
          .ports = {condition_port(translatable("Cuts off the child when it holds."))},
          .help = translatable("Runs its child, but cuts it off and fails as soon as the condition holds."),
          .summary = [](const Settings& node) { return tr("When {}", node["condition"]); },
          .tick = [](Tick& node) { return node.holds() ? Status::failure : node.run(0); },
          .retest = [](Tick& node) { return node.holds() ? Status::failure : node.retest(0); }};
}

NodeType timeout() {
  return {
      .id = "timeout",
      .name = translatable("Timeout"),
      .ports = {seconds_port(5, translatable("How long the child may run."))},
      .help = translatable(
          "Runs its child, but cuts it off and fails if it is still running when the time is up. To carry on "
          "in a Sequencer afterwards, put a Succeed above it."),
      .summary = [](const Settings& node) { return tr("After {}", node["seconds"]); },
      .tick =
          [](Tick& node) { return node.elapsed() > steps_in(node.number("seconds")) ? Status::failure : node.run(0); }};
}

NodeType repeat() {
  return {.id = "repeat",
          .name = translatable("Repeat"),
          // Translators: A choice of how long a Repeat goes on. An underscore is shown as a space.
          .ports = {choice_port("mode", translatable("Mode"),
                                {translatable("times"), translatable("until_success"), translatable("until_failure"),
                                 translatable("forever")},
                                translatable("When to stop.")),
                    {.id = "times",
                     .label = translatable("Times"),
                     .initial = 2.0,
                     .help = translatable("How often to run the child, if the mode is times."),
                     .min = 1,
                     .whole = true}},
          .help = translatable(
              "Runs its child again and again, at most once a step: a number of times, until it succeeds, until "
              "it fails, or forever. It succeeds when it stops."),
          .summary = [](const Settings& node) -> std::string {
            if (node.is("mode", "times")) return node["times"] == "1" ? tr("Once") : tr("{} times", node["times"]);
            if (node.is("mode", "until_success")) return tr("Until it succeeds");
            if (node.is("mode", "until_failure")) return tr("Until it fails");
            return node.is("mode", "forever") ? tr("Forever") : node["mode"];
          },
          .tick = run_again,
          .endless = [](const Settings& node) { return node.is("mode", "forever"); }};
}

NodeType wait_until() {
  return {.id = "wait_until",
          .name = translatable("Wait Until"),
          .ports = {condition_port(translatable("Lets the child start when it holds."))},
          .help = translatable(
              "Keeps running until the condition holds. Then it runs its child, and ends as the child does."),
          .summary = [](const Settings& node) { return tr("Until {}", node["condition"]); },
          .tick =
              [](Tick& node) {
                std::size_t& opened = node.memory().index;
                if (opened == 0 && node.holds()) opened = 1;
                return opened == 0 ? Status::running : node.run(0);
              }};
}

NodeType cooldown() {
  return {.id = "cooldown",
          .name = translatable("Cooldown"),
          .ports = {seconds_port(1, translatable("How long after the child ends before it may run again."))},
          .help = translatable("Runs its child, then fails without running it until the time has passed."),
          // Translators: How long: "For 2 s".
          .summary = [](const Settings& node) { return tr("For {}", node["seconds"]); },
          .tick = run_unless_cooling,
          .retest = [](Tick& node) { return node.ended(0) || cooling(node) ? node.outcome() : Status::running; }};
}

NodeType invert() {
  return {.id = "invert",
          .name = translatable("Invert"),
          .help = translatable("Succeeds when its child fails, and fails when it succeeds."),
          .tick = [](Tick& node) { return inverted(node.run(0)); },
          .retest = [](Tick& node) { return inverted(node.retest(0)); }};
}

NodeType succeed() {
  return {.id = "succeed",
          .name = translatable("Succeed"),
          .help = translatable("Runs its child, and then succeeds even if the child failed."),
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
