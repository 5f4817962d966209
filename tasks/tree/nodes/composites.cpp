#include <numeric>

#include "support/translation.hpp"
#include "tasks/tree/nodes/declarations.hpp"

namespace tandem::nodes {
namespace {

std::vector<Port> order_ports() {
  return {flag_port(
              "dynamic", translatable("Dynamic"),
              translatable("On every tick, first tests the conditions of the earlier children again, and cuts off the "
                           "running child if the outcome changes. Finished actions do not run again.")),
          flag_port("random", translatable("Random"), translatable("Shuffles the children each time it starts."))};
}

std::string order_summary(const Settings& node) {
  const std::string dynamic = node.when("dynamic", tr("Dynamic"));
  return with_commas({dynamic, node.when("random", dynamic.empty() ? tr("Random order") : tr("random order"))});
}

/// A Sequencer goes on to the next child after a success, and a Selector after a failure.
template <Status GoOn>
Status run_in_turn(Tick& node) {
  std::size_t& index = node.memory().index;
  std::vector<std::size_t>& order = node.memory().order;
  if (node.starting()) {
    order.resize(node.child_count());
    std::iota(order.begin(), order.end(), 0);
    if (node.flag("random")) node.random().shuffle(order);
  }
  if (node.flag("dynamic")) {
    node.keep_finished_actions();
    for (std::size_t earlier = 0; earlier < index; ++earlier) {
      if (node.retest(order[earlier]) == GoOn) continue;
      node.cut_off(order[index]);
      index = earlier;
    }
  }
  for (; index < order.size(); ++index) {
    if (const Status status = node.run(order[index]); status != GoOn) return status;
  }
  return GoOn;
}

template <Status GoOn>
Status retest_in_turn(Tick& node) {
  const std::vector<std::size_t>& order = node.memory().order;
  for (std::size_t turn = 0; turn < node.child_count(); ++turn) {
    if (const Status status = node.retest(order.empty() ? turn : order[turn]); status != GoOn) return status;
  }
  return GoOn;
}

Status run_all(Tick& node) {
  const std::string_view until = node.text("until");
  const Status ignored = until == "either" ? Status::idle : succeed_if(until == "first_failure");
  bool running = false;
  for (std::size_t child = 0; child < node.child_count(); ++child) {
    if (node.ended(child)) continue;
    const Status status = node.run(child);
    if (status != Status::running && status != ignored) return status;
    running = running || status == Status::running;
  }
  return running ? Status::running : ignored;
}

Status run_one_side(Tick& node) {
  std::size_t& side = node.memory().index;
  if (node.starting() || node.flag("dynamic")) {
    const std::size_t chosen = node.holds() ? 0 : 1;
    if (chosen != side) node.cut_off(side);
    side = chosen;
  }
  return side < node.child_count() ? node.run(side) : Status::failure;
}

Status run_by_weight(Tick& node) {
  std::size_t& chosen = node.memory().index;
  if (!node.starting()) return node.run(chosen);
  double total = 0;
  for (std::size_t child = 0; child < node.child_count(); ++child) total += node.weight(child);
  if (total <= 0) return Status::failure;
  double left = node.random().fraction() * total;
  for (; chosen + 1 < node.child_count() && left >= node.weight(chosen); ++chosen) left -= node.weight(chosen);
  return node.run(chosen);
}

NodeType sequencer() {
  return {.id = "sequencer",
          .name = translatable("Sequencer"),
          .family = Family::composite,
          .max_children = any_number,
          .ports = order_ports(),
          .help = translatable(
              "Runs its children from left to right. Fails as soon as one fails, and succeeds when all have "
              "succeeded. Use it for steps that follow one another."),
          .summary = order_summary,
          .tick = run_in_turn<Status::success>,
          .retest = retest_in_turn<Status::success>,
          .turns = Turns::after_success};
}

NodeType selector() {
  return {.id = "selector",
          .name = translatable("Selector"),
          .family = Family::composite,
          .max_children = any_number,
          .ports = order_ports(),
          .help = translatable(
              "Tries its children from left to right. Succeeds as soon as one succeeds, and fails when all have "
              "failed. Put the most important behaviour on the left."),
          .summary = order_summary,
          .tick = run_in_turn<Status::failure>,
          .retest = retest_in_turn<Status::failure>,
          .turns = Turns::after_failure};
}

NodeType parallel() {
  return {.id = "parallel",
          .name = translatable("Parallel"),
          .family = Family::composite,
          .max_children = any_number,
          // Translators: A choice of when a Parallel ends. An underscore is shown as a space.
          .ports = {choice_port("until", translatable("Until"),
                                {translatable("first_failure"), translatable("first_success"), translatable("either")},
                                translatable("Which result of a child ends it early."))},
          .help = translatable(
              "Runs all of its children at once. Ends at the first failure, the first success, or either, and "
              "cuts off those that are still running."),
          .summary = [](const Settings& node) -> std::string {
            if (node.is("until", "first_failure")) return tr("Until one fails");
            if (node.is("until", "first_success")) return tr("Until one succeeds");
            return node.is("until", "either") ? tr("Until one ends") : tr("Until {}", node["until"]);
          },
          .tick = run_all};
}

NodeType binary_selector() {
  return {.id = "binary_selector",
          .name = translatable("Binary Selector"),
          .family = Family::composite,
          .max_children = 2,
          .ports = {condition_port(translatable("Chooses the left child when it holds.")),
                    flag_port("dynamic", translatable("Dynamic"),
                              translatable("Tests the condition on every tick, and switches sides when it changes."))},
          .help = translatable(
              "Runs its left child if the condition holds, and its right child if not. Ends as that child does."),
          .summary =
              [](const Settings& node) {
                return with_commas({tr("If {}", node["condition"]), node.when("dynamic", tr("dynamic"))});
              },
          .tick = run_one_side,
          .retest =
              [](Tick& node) {
                const std::size_t side = node.holds() ? 0 : 1;
                return side < node.child_count() ? node.retest(side) : Status::failure;
              },
          .child_labels = {translatable("then"), translatable("else")}};
}

NodeType probability_selector() {
  return {.id = "probability_selector",
          .name = translatable("Probability Selector"),
          .family = Family::composite,
          .max_children = any_number,
          .help = translatable(
              "Picks one child at random and ends as that child does. Select a child to set its weight: twice "
              "the weight is picked twice as often."),
          .tick = run_by_weight,
          .weighs_children = true};
}

}  // namespace

std::vector<NodeType> composites() {
  return {sequencer(), selector(), parallel(), binary_selector(), probability_selector()};
}

}  // namespace tandem::nodes
