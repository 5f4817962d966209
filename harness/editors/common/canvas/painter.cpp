#include "harness/editors/common/canvas/painter.hpp"

#include <algorithm>
#include <cfloat>
#include <cmath>

#include "harness/ui/widgets/fonts.hpp"
#include "harness/ui/widgets/theme.hpp"

namespace tandem::ui {
namespace {

constexpr double dot_radius = 5;
constexpr double grid_step = 24;
constexpr std::string_view ellipsis = "…";

}  // namespace

float Painter::width_of(const ImFont& font, float size, std::string_view words) {
  return font.CalcTextSizeA(size, FLT_MAX, 0, words.data(), words.data() + words.size()).x;
}

/// The line itself if it fits, or as much of it as leaves room for an ellipsis.
std::string Painter::elided(const ImFont& font, float size, std::string_view words, float width) {
  std::string line{words.substr(0, words.find('\n'))};
  if (line.size() == words.size() && width_of(font, size, line) <= width) return line;
  const char* end = nullptr;
  font.CalcTextSizeA(size, width - width_of(font, size, ellipsis), 0, line.c_str(), nullptr, &end);
  return std::string{line.c_str(), end}.append(ellipsis);
}

Painter Painter::faded(float opacity) const {
  Painter painter = *this;
  painter.opacity_ *= opacity;
  return painter;
}

ImU32 Painter::thinned(ImU32 ink) const {
  return colour::faded(ink, opacity_ * static_cast<float>((ink & IM_COL32_A_MASK) >> IM_COL32_A_SHIFT) / 255);
}

void Painter::grid(ImU32 background) const {
  const ImVec2 min = lens_.corner;
  const ImVec2 max = min + lens_.size;
  list_.AddRectFilled(min, max, background);
  for (const double step : {grid_step, grid_step * 5}) {
    const float spacing = lens_.scaled(step);
    if (spacing < 10) continue;
    const ImU32 ink = colour::faded(colour::white, 0.03F);
    const ImVec2 first =
        lens_.to_screen({std::floor(visible_.min.x / step) * step, std::floor(visible_.min.y / step) * step});
    for (int line = 0; line <= static_cast<int>(std::max(lens_.size.x, lens_.size.y) / spacing) + 1; ++line) {
      const float along = std::round(static_cast<float>(line) * spacing);
      list_.AddRectFilled({first.x + along, min.y}, {first.x + along + 1, max.y}, ink);
      list_.AddRectFilled({min.x, first.y + along}, {max.x, first.y + along + 1}, ink);
    }
  }
}

void Painter::wire(Point from, Point to, ImU32 ink) const {
  const auto points = Wire{lens_.to_screen(from), lens_.to_screen(to)}.points;
  list_.AddBezierCubic(points[0], points[1], points[2], points[3], thinned(ink), std::max(1.0F, lens_.scaled(2)));
}

void Painter::dot(Point at, ImU32 ink, bool filled, float emphasis) const {
  const float radius = lens_.scaled(dot_radius) * emphasis;
  list_.AddCircleFilled(lens_.to_screen(at), radius, thinned(ink));
  if (!filled) list_.AddCircleFilled(lens_.to_screen(at), radius * 0.62F, colour::canvas);
}

void Painter::outline(const Box& box, ImU32 ink) const {
  if (!box.overlaps(visible_)) return;
  const Box around = box.grown(2);
  list_.AddRect(lens_.to_screen(around.min), lens_.to_screen(around.max), thinned(ink), lens_.scaled(rounding + 2), 0,
                2);
}

void Painter::shade(const Box& box, ImU32 ink) const {
  list_.AddRectFilled(lens_.to_screen(box.min), lens_.to_screen(box.max), thinned(colour::faded(ink, 0.12F)));
  list_.AddRect(lens_.to_screen(box.min), lens_.to_screen(box.max), thinned(ink));
}

void Painter::badge(Point at, std::string_view symbol, ImU32 ink) const {
  list_.AddCircleFilled(lens_.to_screen(at), lens_.scaled(badge_radius + 1), thinned(colour::outline));
  list_.AddCircleFilled(lens_.to_screen(at), lens_.scaled(badge_radius), thinned(colour::background));
  centred(symbol, at, symbol_size, ink);
}

void Painter::pill(Point at, std::string_view words, ImU32 ink) const {
  const float height = lens_.scaled(symbol_size);
  const ImVec2 half{(width_of(*canvas_font(height), height, words) / 2) + lens_.scaled(6), lens_.scaled(badge_radius)};
  const ImVec2 centre = lens_.to_screen(at);
  list_.AddRectFilled(centre - half, centre + half, thinned(colour::background), half.y);
  list_.AddRect(centre - half, centre + half, thinned(colour::outline), half.y);
  centred(words, at, symbol_size, ink);
}

void Painter::words(std::string_view words, const Box& box, double size, ImU32 ink) const {
  const float height = lens_.scaled(size);
  const ImFont& font = *canvas_font(height);
  const float width = lens_.scaled(box.max.x - box.min.x);
  const int lines = static_cast<int>((box.max.y - box.min.y + 1) / (size + 1));
  for (int row = 0; row < lines && !words.empty(); ++row) {
    const char* wrap =
        font.CalcWordWrapPositionA(height / font.FontSize, words.data(), words.data() + words.size(), width);
    const std::size_t length = row + 1 == lines ? words.size() : static_cast<std::size_t>(wrap - words.data());
    const std::string line = elided(font, height, words.substr(0, length), width + 1);
    list_.AddText(&font, height, lens_.to_screen({box.min.x, box.min.y + (row * (size + 1))}), thinned(ink),
                  line.c_str());
    words.remove_prefix(std::min(words.find_first_not_of(' ', length), words.size()));
  }
}

void Painter::centred(std::string_view words, Point at, double size, ImU32 ink) const {
  const float height = lens_.scaled(size);
  const ImFont& font = *canvas_font(height);
  const ImVec2 corner = lens_.to_screen(at) - ImVec2{width_of(font, height, words) - 1, height - 1} / 2;
  list_.AddText(&font, height, corner, thinned(ink), words.data(), words.data() + words.size());
}

}  // namespace tandem::ui
