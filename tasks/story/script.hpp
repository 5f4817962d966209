// A story as it runs. The interpreter and every translator start from this, so they agree on what is left out.
#pragma once

#include <string>
#include <vector>

#include "tasks/story/kinds.hpp"

namespace tandem::story {

struct Instruction;
using Block = std::vector<Instruction>;

/// An effect, a description or a control. A label or an implicit object is a variable.
struct Instruction {
  const Component* type = nullptr;
  Arguments arguments;
  std::string label;  ///< The variable that a description sets.
  Block body;         ///< Of a control. For a question, its section Yes.
  Block otherwise;
};

struct Script {
  struct Point {
    std::string key;
    std::string name;
    std::size_t needs = 1;
    std::vector<std::size_t> after;
  };

  struct Cause {
    const Component* type = nullptr;
    std::string subject;  ///< Empty for any.
    std::size_t point = 0;
    Block occurs;
    /// For when its point becomes active, if it occurred before that. It has only what was held back then: the effects
    /// under "is this point active?", and those that end the point. So nothing is done twice.
    Block catches_up;
  };

  struct Line {
    std::string key;
    std::string person;  ///< Whose dialogue it is in.
    std::string under;   ///< The key of a line or a reply. Empty for a line that opens the dialogue.
    std::string text;
    std::string only_while;  ///< The key of a point, or empty.
    std::string goes_to;     ///< The key of a line, or empty.
  };

  std::vector<Point> points;  ///< As the story's graph numbers them.
  std::vector<Cause> causes;  ///< In the order that they run.
  std::vector<Line> lines;    ///< Replies too, each after what it is under.
};

/// Leaves out what has an empty or a wrong slot, all that is under that, and what uses its label.
Script compile(const Document& story);

/// How long a Delay is.
std::int64_t delay_ms(const Instruction& delay);

}  // namespace tandem::story
