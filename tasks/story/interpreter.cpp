#include "tasks/story/interpreter.hpp"

#include <algorithm>
#include <utility>

namespace tandem::story {

Interpreter::Interpreter(std::shared_ptr<const Script> script)
    : script_{std::move(script)}, points_(script_->points.size()) {
  for (const Script::Point& point : script_->points) numbers_.emplace(point.key, numbers_.size());
  for (const Script::Cause& cause : script_->causes) {
    if (cause.type->event.empty()) points_[cause.point].on_activation.push_back({.block = &cause.occurs});
  }
}

void Interpreter::start(Game& game) {
  if (!points_.empty()) activate(0);
  settle(game);
}

void Interpreter::occur(Game& game, std::string_view event, const std::string& subject, const std::string& actor) {
  for (const Script::Cause& cause : script_->causes) {
    if (cause.type->event != event || (!cause.subject.empty() && cause.subject != subject)) continue;
    Job early{&cause.catches_up, {{"subject", subject}, {"actor", actor}}};
    Progress& point = points_[cause.point];
    if (point.state == PointState::waiting && std::ranges::count(point.on_activation, early) == 0)
      point.on_activation.push_back(early);
    run(game, cause.occurs, early.variables);
  }
  settle(game);
}

void Interpreter::talk(Game& game, const std::string& person, const std::string& actor) {
  talker_ = actor;
  occur(game, "talked_to", person, actor);
  reach_first(game, fitting(person, ""));
}

void Interpreter::reply(Game& game, std::size_t index) {
  if (index >= offered_.size()) return;
  const Script::Line& chosen = *offered_[index];
  occur(game, "line_reached", chosen.key, talker_);
  const auto elsewhere = std::ranges::find(script_->lines, chosen.goes_to, &Script::Line::key);
  reach_first(game, elsewhere != script_->lines.end() ? std::vector{&*elsewhere} : fitting(chosen.person, chosen.key));
}

void Interpreter::advance(Game& game, std::int64_t elapsed_ms) {
  const std::int64_t until_ms = now_ms_ + elapsed_ms;
  while (!delayed_.empty() && delayed_.begin()->first <= until_ms) {
    auto due = delayed_.extract(delayed_.begin());
    now_ms_ = due.key();
    run(game, *due.mapped().block, due.mapped().variables);
    settle(game);
  }
  now_ms_ = until_ms;
}

void Interpreter::activate(std::size_t point) {
  points_[point].state = PointState::active;
  for (Job& job : std::exchange(points_[point].on_activation, {})) visits_.emplace_back(point, std::move(job));
}

void Interpreter::settle(Game& game) {
  while (!visits_.empty()) {
    auto [point, job] = std::move(visits_.front());
    visits_.pop_front();
    if (points_[point].state == PointState::active) run(game, *job.block, job.variables);
  }
}

void Interpreter::run(Game& game, const Block& block, Variables& variables) {
  for (const Instruction& instruction : block) {
    if (exhausted()) return;
    ++instructions_;
    Arguments arguments = instruction.arguments;
    for (Operand& argument : arguments) {
      if (const auto* variable = std::get_if<VariableRef>(&argument)) argument = Operand{variables.at(variable->name)};
    }
    const Component& type = *instruction.type;
    if (type.family == Family::control) {
      control(game, instruction, arguments.front(), variables);
      continue;
    }
    Operand result = type.run != nullptr ? game.call(type, arguments) : steer(type, arguments);
    if (type.yields) variables[instruction.label] = std::move(result);
  }
}

void Interpreter::control(Game& game, const Instruction& instruction, const Operand& argument, Variables& variables) {
  if (instruction.type->id == "question") {
    run(game, std::get<bool>(argument) ? instruction.body : instruction.otherwise, variables);
  } else if (instruction.type->id == "delay") {
    instructions_ += variables.size();  // Copying them is work too.
    delayed_.emplace(now_ms_ + delay_ms(instruction), Job{&instruction.body, variables});
  } else {
    for (auto left = static_cast<int>(std::get<double>(argument)); left > 0 && !exhausted(); --left)
      run(game, instruction.body, variables);
  }
}

Operand Interpreter::steer(const Component& type, const Arguments& arguments) {
  const std::size_t number = number_of(std::get<std::string>(arguments.front()));
  PointState& state = points_[number].state;
  if (type.yields) return state == (type.id == "is_active" ? PointState::active : PointState::succeeded);
  if (state != PointState::active) return false;
  state = type.id == "succeed" ? PointState::succeeded : PointState::failed;
  if (state == PointState::failed) return true;
  for (const std::size_t next : script_->points[number].after) {
    if (++points_[next].predecessors_done >= script_->points[next].needs && points_[next].state == PointState::waiting)
      activate(next);
  }
  return true;
}

std::size_t Interpreter::number_of(const std::string& point) const { return numbers_.at(point); }

std::vector<const Script::Line*> Interpreter::fitting(const std::string& person, const std::string& under) const {
  std::vector<const Script::Line*> found;
  for (const Script::Line& line : script_->lines) {
    if (line.person == person && line.under == under &&
        (line.only_while.empty() || state_of(number_of(line.only_while)) == PointState::active))
      found.push_back(&line);
  }
  return found;
}

void Interpreter::reach_first(Game& game, const std::vector<const Script::Line*>& lines) {
  offered_.clear();
  if (!lines.empty()) {
    const Script::Line& line = *lines.front();
    game.show_line(line.person, line.text);
    occur(game, "line_reached", line.key, talker_);
    offered_ = fitting(line.person, line.key);
  }
  std::vector<std::string> texts;
  texts.reserve(offered_.size());
  for (const Script::Line* one : offered_) texts.push_back(one->text);
  game.offer_replies(texts);
}

}  // namespace tandem::story
