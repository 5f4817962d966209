#pragma once

// A page of a questionnaire, ready to draw. A painter shows what is here, and asks these functions what a click, a
// drag or a key means.

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "harness/client/participant/client.hpp"

namespace tandem::form {

/// Something to click: a point, an option, or a way out of answering.
struct Choice {
  std::string id;
  std::string label;
  Answer answer;          ///< Of this choice alone.
  std::size_t place = 0;  ///< Among those that are chosen, from 1; otherwise 0.
  bool chosen() const { return place > 0; }
};

struct Field {
  std::string id;
  std::string_view type;  ///< The name of the item's type, for tests to find.
  FieldKind kind = FieldKind::line;
  std::string label;
  std::string_view hint;  ///< How to answer.
  std::string problem;
  bool optional = false;
  std::vector<Choice> choices;
  std::vector<Choice> ways_out;
  std::vector<std::string> labels;  ///< Along a scale: none, its two ends, or one for each point.
  double min = 0;
  double max = 0;
  double step = 0;
  Answer answer;
  AnswerDraft draft;  ///< What is typed or ranked so far.
};

/// One field, or the rows of a matrix.
struct Group {
  std::vector<Field> fields;
  std::vector<std::string> columns;  ///< A matrix's headings, for its points and then its ways out. Some are empty.
};

struct Form {
  std::string title;
  std::string progress;  ///< "Page 1 of 2", or empty.
  std::string text;      ///< Markdown.
  std::string_view hint;
  std::vector<Group> groups;
};

/// `typing_in` is the id of the field that has the keyboard, where a number may be only half typed.
Form form_of(const screen::Questions& questions, const Model& model, std::string_view typing_in);

// Each of these is empty if it changes nothing.
std::optional<Intent> click(const Field& field, const Choice& choice);
std::optional<Intent> slide(const Field& field, double number);
std::optional<Intent> type(const Field& field, std::string text);

/// The allowed value of a slider that is nearest to a number.
double snapped(const Field& field, double number);
/// Where an arrow key takes a slider; `direction` is 1 or -1. The first press starts from the middle.
double nudged(const Field& field, int direction);

}  // namespace tandem::form
