#include "tasks/arena/game.hpp"

#include <algorithm>
#include <bit>

#include "support/overloaded.hpp"
#include "tasks/arena/tick.hpp"

namespace tandem::arena {

Game::Game(std::shared_ptr<const Program> program, const Level& level, Role character, std::uint64_t seed)
    : program_{std::move(program)},
      world_{level},
      character_{character},
      random_{seed},
      states_(program_->nodes.size()) {
  for (const CompiledVariable& variable : program_->variables) {
    if (variable.name == "health" && std::holds_alternative<double>(variable.initial)) health_ = variables_.size();
    variables_.push_back(variable.number);
  }
  if (health_) world_[character_].health = variables_[*health_];
}

void Game::finish_step() {
  work_ = 0;
  if (!states_.empty() && !body().gone) Tick::run_root(*this);
  if (health_) world_[character_].health = variables_[*health_];
  extend_trace();
}

void Game::extend_trace() {
  const auto mix = [&](std::uint64_t bits) { trace_ = (std::rotl(trace_, 5) ^ bits) * 0x9e3779b97f4a7c15U; };
  mix(serial_);
  for (const Role role : roles) {
    const Body& one = world_[role];
    for (const double value : {one.at.x, one.at.y, one.health}) mix(std::bit_cast<std::uint64_t>(value));
  }
}

std::map<EntityId, NodeReport> Game::nodes() const {
  std::map<EntityId, NodeReport> reports;
  for (std::size_t index = 0; index < states_.size(); ++index) {
    const NodeState& state = states_[index];
    if (state.status == Status::idle) continue;
    NodeReport& report = reports[program_->nodes[index].id];
    if (state.ticked > report.ticked)
      report = {.status = state.status, .started = state.started, .ticked = state.ticked};
  }
  return reports;
}

bool Game::just_started(const EntityId& node) const {
  for (std::size_t index = 0; index < states_.size(); ++index) {
    if (states_[index].started == world_.now() && program_->nodes[index].id == node) return true;
  }
  return false;
}

std::optional<Value> Game::variable(std::string_view name) const {
  const auto found = std::ranges::find(program_->variables, name, &CompiledVariable::name);
  if (found == program_->variables.end()) return std::nullopt;
  const double number = variables_[static_cast<std::size_t>(found - program_->variables.begin())];
  return std::visit(
      Overloaded{[&](bool) { return Value{number != 0}; },
                 [&](const std::string&) { return Value{program_->texts[static_cast<std::size_t>(number)]}; },
                 [&](const auto&) { return Value{number}; }},
      found->initial);
}

std::vector<Problem> Game::notes() const {
  std::vector<Problem> all = program_->notes;
  for (const auto& [index, note] : notes_) all.push_back(note);
  return all;
}

}  // namespace tandem::arena
