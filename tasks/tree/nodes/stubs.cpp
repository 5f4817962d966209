// The nodes that stand for a document's stubs. The palette offers each stub, and not these types.

#include "support/translation.hpp"
#include "tasks/tree/nodes/declarations.hpp"

namespace tandem::nodes {
namespace {

Port stub_port() {
  return empty_port("stub", translatable("Stub"), PortType::stub, translatable("The stub that this node stands for."));
}

/// What a sense guards comes after its implementation.
std::size_t guarded_child(const Tick& node) { return node.stand_in() ? 0 : 1; }

Status sense(Tick& node) {
  std::size_t& opened = node.memory().index;
  if (opened == 0 || node.flag("dynamic")) {
    const Status sensed = node.stand_in() ? *node.stand_in() : node.run(0);
    if (sensed == Status::failure || (sensed == Status::running && opened == 0)) return sensed;
    opened = 1;
  }
  return guarded_child(node) < node.child_count() ? node.run(guarded_child(node)) : Status::success;
}

Status sense_again(Tick& node) {
  const Status sensed = node.stand_in() ? *node.stand_in() : node.retest(0);
  return sensed == Status::success && guarded_child(node) < node.child_count() ? node.retest(guarded_child(node))
                                                                               : sensed;
}

Status run_each(Tick& node) {
  for (std::size_t& index = node.memory().index; index < node.child_count(); ++index) {
    if (const Status status = node.run(index); status != Status::success) return status;
  }
  return Status::success;
}

}  // namespace

std::vector<NodeType> stubs() {
  return {
      {.id = "action_stub",
       .name = translatable("Action stub"),
       .ports = {stub_port()},
       .help =
           translatable("An action that was declared in this document. It gives its default until it is implemented."),
       .tick = [](Tick& node) { return node.stand_in() ? *node.stand_in() : node.run(0); }},
      {.id = "sense_stub",
       .name = translatable("Sense stub"),
       .family = Family::condition,
       .max_children = 1,
       .ports = {stub_port(),
                 flag_port(
                     "dynamic", translatable("Dynamic"),
                     translatable("Tests the sense on every tick, and cuts off the child when it no longer holds."))},
       .help = translatable(
           "A test that was declared in this document. It fails unless it holds, and then runs its child if it "
           "has one. It gives its default until it is implemented."),
       .summary = [](const Settings& node) { return node.when("dynamic", tr("Dynamic")); },
       .tick = sense,
       .retest = sense_again,
       .child_optional = true},
      {.id = "decorator_stub",
       .name = translatable("Decorator stub"),
       .family = Family::decorator,
       .max_children = 1,
       .ports = {stub_port()},
       .help = translatable("Another tool's decorator. Here it runs its child, and ends as the child does."),
       .tick = run_each},
      {.id = "composite_stub",
       .name = translatable("Composite stub"),
       .family = Family::composite,
       .max_children = any_number,
       .ports = {stub_port()},
       .help = translatable("Another tool's control node. Here it runs its children in turn until one fails."),
       .tick = run_each}};
}

}  // namespace tandem::nodes
