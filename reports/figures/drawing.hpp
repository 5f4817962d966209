#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

// A figure as shapes, apart from any file format. Lengths are in CSS pixels, from the top left.

namespace tandem::reports {

/// 0xRRGGBB
using Colour = std::uint32_t;
constexpr Colour ink = 0x1f2933;
constexpr Colour muted_ink = 0x5f6b76;
constexpr Colour rule_grey = 0xe1e5e9;
constexpr Colour white = 0xffffff;

constexpr double page_width = 760;

struct Point {
  double x = 0;
  double y = 0;
};

struct Line {
  std::vector<Point> points;
  Colour colour = ink;
  double width = 1;
  double opacity = 1;
  double dash = 0;  ///< The length of its dashes, if it has any.
};

struct Polygon {
  std::vector<Point> points;
  Colour colour = ink;
};

struct Box {
  Point corner;
  double width = 0;
  double height = 0;
  Colour colour = ink;
};

struct Dot {
  Point centre;
  double radius = 0;
  Colour colour = ink;
  double opacity = 1;
};

enum class Anchor : std::uint8_t { start, middle, end };

/// One line of text, centred vertically on its point.
struct Label {
  Point at;
  std::string text;
  Anchor anchor = Anchor::middle;
  double size = 12;
  Colour colour = ink;
  bool bold = false;
  bool upwards = false;
};

using Shape = std::variant<Line, Polygon, Box, Dot, Label>;

struct Drawing {
  double width = 0;
  double height = 0;
  std::vector<Shape> shapes;  ///< Later ones cover earlier ones.

  void add(Shape shape);
};

constexpr double line_height = 14;

/// Bold text fits in this share of the room.
constexpr double bold_share = 0.92;

/// A little more than a label of the default size takes in Helvetica or Arial.
double text_width(std::string_view text);

/// The width of the longest piece that `wrapped` would rather not break.
double widest_word(std::string_view text);

/// Breaks a label of the default size into lines that fit the width, between words where it can.
std::vector<std::string> wrapped(std::string_view text, double width);

double height_of(const std::vector<std::string>& lines);

/// Adds the label once for each line, going down.
void add_lines(Drawing& drawing, const std::vector<std::string>& lines, Label label);

constexpr std::string_view simulated_stamp = "SIMULATED DATA";

/// With the stamp in a strip below it.
Drawing stamped_as_simulated(Drawing drawing);

}  // namespace tandem::reports
