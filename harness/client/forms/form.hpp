#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "harness/study/items/item_type.hpp"

// What a painter draws: the browser as HTML, and the desktop with Dear ImGui. A painter holds no rule and no word. It
// shows what is here, and hands back an `Act`. harness/ui/platform/web/page/form.ts has the same types.

namespace tandem::form {

enum class Tone : std::uint8_t { plain, quiet, accent, good, warning, danger };

struct Heading {
  static constexpr auto kind = "heading";
  std::string text;
};

struct Words {
  static constexpr auto kind = "words";
  std::string text;
  Tone tone = Tone::plain;
  bool announced = false;  ///< A screen reader says them when they change, which would not do for a clock.
};

struct Prose {
  static constexpr auto kind = "prose";
  std::string markdown;
};

enum class Weight : std::uint8_t { plain, onward, quiet };

struct Button {
  std::string id;
  std::string label;
  Weight weight = Weight::plain;
  bool enabled = true;
};

struct Buttons {
  static constexpr auto kind = "buttons";
  std::vector<Button> buttons;
};

/// Something to choose: a point, an option, or a way out of answering.
struct Choice {
  std::string id;
  std::string label;
  std::string description;  ///< Of a point: the scale's label there.
  std::string media;        ///< Markdown.
  std::size_t place = 0;    ///< Among those that are chosen, from 1; otherwise 0.
  bool write_in = false;    ///< The field's text is typed beside it.

  bool chosen() const { return place > 0; }
};

struct Field {
  std::string id;
  FieldKind shape = FieldKind::line;
  std::string label;
  bool label_shown = true;  ///< A differential's only repeats its two words.
  std::string description;
  std::string media;  ///< Markdown.
  std::string hint;   ///< How to answer.
  std::string problem;
  std::string feedback;  ///< Markdown, after the problem.
  bool required = true;
  bool locked = false;

  std::vector<Choice> choices;
  std::vector<Choice> ways_out;
  std::string clear;                ///< The label of a button for the choice `take_back`, if there is to be one.
  std::vector<std::string> labels;  ///< Along a scale: none, its two ends, or one for each point.
  std::string typed;

  // A slider's.
  double min = 0;
  double max = 0;
  double step = 0;
  std::size_t ticks = 0;
  std::optional<double> number;
  std::string spoken;  ///< Its value, for a screen reader.
};

// Choices that are in no list.
constexpr auto take_back = "(clear)";
constexpr auto left_field = "(left)";  ///< The keyboard has gone elsewhere.
constexpr auto step_up = "(up)";
constexpr auto step_down = "(down)";

/// One field, or the rows of a matrix.
struct Group {
  static constexpr auto kind = "group";
  std::vector<Field> fields;
  std::vector<std::string> columns;  ///< A matrix's headings, for its points and then its ways out. Some are empty.
};

/// To be copied exactly.
struct Code {
  static constexpr auto kind = "code";
  std::string label;
  std::string code;
};

struct Person {
  std::string name;
  std::string role;
  std::string status;
  Tone tone = Tone::plain;
};

struct Roster {
  static constexpr auto kind = "roster";
  std::vector<Person> people;
};

struct Span {
  std::string text;
  std::string link;  ///< If it is one: the choice to send to its list's id.
};

struct Message {
  std::string from;
  std::string time;
  bool mine = false;
  std::vector<Span> spans;
};

/// Oldest first.
struct Messages {
  static constexpr auto kind = "messages";
  std::string id;
  std::string label;
  std::string if_none;
  std::vector<Message> messages;
};

/// Where a message is typed.
struct Composer {
  static constexpr auto kind = "composer";
  std::string id;
  std::string label;
  std::string text;
  std::string problem;
  std::string on_enter;  ///< The id of the button that Enter presses, if it does not break the line.
};

struct Checkbox {
  static constexpr auto kind = "checkbox";
  std::string id;
  std::string label;
  bool checked = false;
};

using Block = std::variant<Heading, Words, Prose, Buttons, Group, Code, Roster, Messages, Composer, Checkbox>;

struct Form {
  std::vector<Block> blocks;
  bool centred = false;  ///< It is a few lines, with nothing to read at length.
};

/// All that a participant sees, but for the editor.
struct Page {
  std::string language;
  bool right_to_left = false;
  std::string study;
  std::optional<double> progress;  ///< From 0 to 1.
  std::string progress_words;
  /// Differs from one page of the study to the next. A painter then goes to the top.
  std::string place;
  /// Rises with each try at leaving it. A painter then goes to the first field with a problem.
  std::size_t attempts = 0;

  Form main;
  bool editing = false;  ///< The editor is in the place of `main`, and has these four around it.
  Form brief;
  Form chat;
  Form way_on;
  Form banner;
  std::string work;  ///< The craft whose editor the painter mounts, if the work is edited in the page.

  Form footer;
  Form dialog;   ///< In front of all that, if it has any blocks. It begins with its heading.
  Form notices;  ///< Floating over everything.
  std::map<std::string, std::string> facts;  ///< For tests.
};

/// The control that the Escape key stands for in a dialog.
constexpr auto escape = "(escape)";

/// What a person did to a control.
struct Act {
  std::string place;  ///< Of the page that they saw. An act on any other does nothing.
  std::string control;
  std::string choice;
  std::optional<double> number;
  std::optional<std::string> text;  ///< All that a field now holds.
  std::size_t keystrokes = 0;       ///< That changed it. With none, it was pasted.
};

/// A field's control. Its id is the researcher's, and could be any button's.
inline std::string control_of(const Field& field) { return "answer/" + field.id; }

}  // namespace tandem::form
