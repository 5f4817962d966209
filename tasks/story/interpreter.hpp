#pragma once

#include <deque>
#include <map>
#include <memory>
#include <string>
#include <vector>

#include "tasks/story/script.hpp"

namespace tandem::story {

/// What a story acts on and asks.
class Game {
 public:
  virtual ~Game() = default;
  /// Carries out an effect, or answers a description.
  virtual Operand call(const Component& type, const Arguments& arguments) = 0;
  virtual void show_line(const std::string& person, const std::string& text) = 0;
  /// With none, the conversation is over.
  virtual void offer_replies(const std::vector<std::string>& texts) = 0;
};

enum class PointState : std::uint8_t { waiting, active, succeeded, failed };

/// Nested repeats could ask for more than there is time for. A run stops for good after this many instructions.
constexpr std::size_t max_instructions = 200'000;

/// The story system. Each translator has the same in its own language. A copy carries on from the same moment.
class Interpreter {
 public:
  explicit Interpreter(std::shared_ptr<const Script> script);

  void start(Game& game);
  /// Runs each cause of this event, whatever the state of its point.
  void occur(Game& game, std::string_view event, const std::string& subject, const std::string& actor);
  /// Reports that the person is talked to, and then begins their dialogue.
  void talk(Game& game, const std::string& person, const std::string& actor);
  /// Chooses among the replies that were last offered, from 0.
  void reply(Game& game, std::size_t index);
  void advance(Game& game, std::int64_t elapsed_ms);

  const Script& script() const { return *script_; }
  PointState state_of(std::size_t point) const { return points_.at(point).state; }
  bool exhausted() const { return instructions_ >= max_instructions; }

 private:
  using Variables = std::map<std::string, Operand, std::less<>>;

  /// A block, with what it knows.
  struct Job {
    const Block* block = nullptr;
    Variables variables;
    bool operator==(const Job&) const = default;
  };

  struct Progress {
    PointState state = PointState::waiting;
    std::size_t predecessors_done = 0;
    std::vector<Job> on_activation;  ///< Its causes for that, and then what has occurred too early.
  };

  void activate(std::size_t point);
  void settle(Game& game);
  void run(Game& game, const Block& block, Variables& variables);
  void control(Game& game, const Instruction& instruction, const Operand& argument, Variables& variables);
  /// The effects and descriptions that are about a point.
  Operand steer(const Component& type, const Arguments& arguments);
  std::size_t number_of(const std::string& point) const;

  /// Those under a line or a reply that fit now. Under nothing, those that open the person's dialogue.
  std::vector<const Script::Line*> fitting(const std::string& person, const std::string& under) const;
  void reach_first(Game& game, const std::vector<const Script::Line*>& lines);

  std::shared_ptr<const Script> script_;
  std::map<std::string_view, std::size_t> numbers_;
  std::vector<Progress> points_;
  std::deque<std::pair<std::size_t, Job>> visits_;  ///< Each is made if its point is still active by then.
  std::multimap<std::int64_t, Job> delayed_;        ///< By when they are due, and then in order.
  std::int64_t now_ms_ = 0;
  std::vector<const Script::Line*> offered_;
  std::string talker_;
  std::size_t instructions_ = 0;
};

}  // namespace tandem::story
