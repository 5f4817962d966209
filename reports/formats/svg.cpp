#include "reports/formats/svg.hpp"

#include <fmt/format.h>

#include <array>

namespace tandem::reports {
namespace {

std::string coordinates(const std::vector<Point>& points) {
  std::string list;
  for (const Point& point : points) list += fmt::format("{:.1f},{:.1f} ", point.x, point.y);
  return list;
}

std::string element(const Line& line) {
  return fmt::format(R"(<polyline points="{}" fill="none" stroke="#{:06x}" stroke-width="{}"{}{}/>)",
                     coordinates(line.points), line.colour, line.width,
                     line.opacity < 1 ? fmt::format(R"( stroke-opacity="{:.2f}")", line.opacity) : "",
                     line.dash > 0 ? fmt::format(R"( stroke-dasharray="{} 3")", line.dash) : "");
}

std::string element(const Polygon& polygon) {
  return fmt::format(R"(<polygon points="{}" fill="#{:06x}"/>)", coordinates(polygon.points), polygon.colour);
}

std::string element(const Box& box) {
  return fmt::format(R"(<rect x="{:.1f}" y="{:.1f}" width="{:.1f}" height="{:.1f}" fill="#{:06x}"/>)", box.corner.x,
                     box.corner.y, box.width, box.height, box.colour);
}

std::string element(const Dot& dot) {
  return fmt::format(R"(<circle cx="{:.1f}" cy="{:.1f}" r="{:.1f}" fill="#{:06x}" fill-opacity="{:.2f}"/>)",
                     dot.centre.x, dot.centre.y, dot.radius, dot.colour, dot.opacity);
}

std::string element(const Label& label) {
  constexpr std::array anchors{"start", "middle", "end"};
  // The baseline is moved by hand, because word processors ignore dominant-baseline.
  return fmt::format(
      R"~(<text transform="translate({:.1f} {:.1f}){}" y="{:.1f}" text-anchor="{}" font-size="{}" fill="#{:06x}"{}>{}</text>)~",
      label.at.x, label.at.y, label.upwards ? " rotate(-90)" : "", 0.35 * label.size,
      anchors.at(static_cast<std::size_t>(label.anchor)), label.size, label.colour,
      label.bold ? R"( font-weight="bold")" : "", escaped(label.text));
}

}  // namespace

std::string escaped(std::string_view text) {
  std::string safe;
  for (const char character : text) {
    switch (character) {
      case '&': safe += "&amp;"; break;
      case '<': safe += "&lt;"; break;
      case '>': safe += "&gt;"; break;
      case '"': safe += "&quot;"; break;
      default: safe += static_cast<unsigned char>(character) < ' ' ? ' ' : character;  // XML forbids most of these.
    }
    // It forbids U+FFFE and U+FFFF as well, which become U+FFFD.
    if (safe.ends_with("\xEF\xBF\xBE") || safe.ends_with("\xEF\xBF\xBF")) safe.back() = '\xBD';
  }
  return safe;
}

std::string to_svg(const Figure& figure, bool simulated) {
  const Drawing drawing = simulated ? stamped_as_simulated(figure.drawing) : figure.drawing;
  std::string svg = fmt::format(
      R"(<svg xmlns="http://www.w3.org/2000/svg" width="{0:.0f}" height="{1:.0f}" viewBox="0 0 {0:.0f} {1:.0f}" )"
      R"(role="img" font-family="Helvetica, Arial, sans-serif"><title>{2}</title>)",
      drawing.width, drawing.height, escaped(figure.title));
  svg += element(Box{.width = drawing.width, .height = drawing.height, .colour = white}) + '\n';
  for (const Shape& shape : drawing.shapes) {
    svg += std::visit([](const auto& one) { return element(one); }, shape) + '\n';
  }
  return svg + "</svg>\n";
}

}  // namespace tandem::reports
