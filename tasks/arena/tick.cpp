#include "tasks/arena/tick.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <stdexcept>

#include "support/translation.hpp"

namespace tandem::arena {
namespace {

/// A variable that doubles on every step would otherwise be infinite within seconds.
constexpr double largest_number = 1e12;

}  // namespace

Status Tick::run() {
  if (node_.type->family == Family::action && outcome() != Status::running) return state_.status;
  if (self().gone || !may_work()) return Status::failure;
  starting_ = state_.status != Status::running;
  if (starting_) {
    state_.started = world().now();
    state_.start_serial = ++game_.serial_;
    state_.memory.index = 0;
  }
  state_.ticked = world().now();
  state_.status = node_.type->tick(*this);
  if (state_.status != Status::running) {
    state_.end_serial = ++game_.serial_;
    for (std::size_t child = 0; child < child_count(); ++child) cut_off(child);
  }
  return state_.status;
}

Status Tick::retest() { return node_.type->retest != nullptr && may_work() ? node_.type->retest(*this) : outcome(); }

void Tick::cut_off(std::size_t child) {
  const std::size_t first = node_.children[child];
  if (game_.states_[first].status != Status::running) return;
  for (std::size_t index = first; index < game_.program_->nodes[first].end; ++index) {
    NodeState& state = game_.states_[index];
    state = {.started = state.started, .ticked = state.ticked};
  }
}

bool Tick::may_work() {
  if (++game_.work_ == max_work_per_step + 1 && !noted()) {
    note(tr("{}: at {:.1f} s, more than {} nodes and clauses ran in one step, so it and the rest failed.",
            tr(node_.type->name), seconds_of(world().now()), max_work_per_step),
         tr("Make the tree smaller, or spread its work with a Wait."));
  }
  return game_.work_ <= max_work_per_step;
}

bool Tick::holds() {
  const auto test = [&](const CompiledClause& clause) {
    arguments_ = &clause.arguments;
    return may_work() && clause.type->holds(*this) != clause.negated;
  };
  const bool result = node_.any ? std::ranges::any_of(node_.clauses, test) : std::ranges::all_of(node_.clauses, test);
  arguments_ = &node_.arguments;
  return result;
}

std::size_t Tick::port_index(std::string_view port) const {
  for (std::size_t index = 0; index < arguments_->ports.size(); ++index) {
    if (arguments_->ports[index].id == port) return index;
  }
  throw std::logic_error{fmt::format("{} has no port {}.", node_.type->name, port)};
}

double Tick::number(std::string_view port) {
  const std::size_t index = port_index(port);
  const Port& declared = arguments_->ports[index];
  const double value = value_of(arguments_->values[index]);
  const double allowed = std::clamp(value, declared.min, declared.max);
  if (allowed != value && !noted()) {
    note(tr("{}: at {:.1f} s, {} was {:g}, so {:g} was used.", tr(node_.type->name), seconds_of(world().now()),
            tr(declared.label), value, allowed),
         tr("Keep its variable from {:g} to {:g}.", declared.min, declared.max));
  }
  return allowed;
}

std::string_view Tick::text(std::string_view port) const {
  return game_.program_->texts[static_cast<std::size_t>(raw(port))];
}

void Tick::set_variable(std::string_view port, double value) {
  const double allowed = std::clamp(value, -largest_number, largest_number);
  if (allowed != value && !noted())
    note(tr("{}: at {:.1f} s, its variable grew too large, and was held.", tr(node_.type->name),
            seconds_of(world().now())),
         tr("Give the growth an end."));
  game_.variables_[argument(port).variable.value()] = allowed;
}

const Body* Tick::targeted_body() const {
  const std::string_view name = text("target");
  const auto* role = std::ranges::find(roles, name, id_of);
  return role == roles.end() ? nullptr : &game_.world_[*role];
}

std::optional<Vec> Tick::target() {
  if (const Body* body = targeted_body()) return body->gone ? std::nullopt : std::optional{body->at};
  const auto& places = world().level().places;
  if (const auto place = places.find(text("target")); place != places.end()) return place->second;
  if (!noted())
    note(tr("{}: at {:.1f} s, this level has nothing called {}.", tr(node_.type->name), seconds_of(world().now()),
            text("target")),
         tr("Choose a target from the list."));
  return std::nullopt;
}

bool Tick::sees_target() {
  if (const Body* body = targeted_body()) return !body->hidden && !body->gone && world().sees(self(), body->at);
  const std::optional<Vec> place = target();
  return place && world().sees(self(), *place);
}

void Tick::note(std::string summary, std::string fix) {
  game_.notes_[index_] = {.entity = node_.id, .summary = std::move(summary), .fix = std::move(fix)};
}

}  // namespace tandem::arena
