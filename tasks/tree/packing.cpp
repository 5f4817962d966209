#include "tasks/tree/packing.hpp"

#include <algorithm>
#include <cmath>
#include <iterator>
#include <limits>
#include <map>
#include <utility>

namespace tandem {
namespace {

/// Widths are tried from half to twice the one at which the rectangles would fill a view of that shape with no waste.
constexpr int widths_tried = 25;

struct Packed {
  std::vector<Point> corners;
  Point size;
};

/// Each goes as high, and then as far left, as those before it allow.
Packed pack_within(std::span<const Point> sizes, double width) {
  std::map<double, double> depths{{0.0, 0.0}};  // From each x to the next, how far down the space is used.
  Packed packed;
  for (const Point size : sizes) {
    Point best{0, std::numeric_limits<double>::max()};
    for (auto from = depths.begin(); from != depths.end() && from->first + size.x <= width; ++from) {
      double y = 0;
      for (auto step = from; step != depths.end() && step->first < from->first + size.x; ++step)
        y = std::max(y, step->second);
      if (y < best.y) best = {from->first, y};
    }
    const Point end{best.x + size.x, best.y + size.y};
    const auto rest = depths.emplace(end.x, std::prev(depths.upper_bound(end.x))->second).first;
    depths.erase(depths.find(best.x), rest);
    depths[best.x] = end.y;
    packed.corners.push_back(best);
    packed.size = {std::max(packed.size.x, end.x), std::max(packed.size.y, end.y)};
  }
  return packed;
}

}  // namespace

std::vector<Point> pack(std::span<const Point> sizes, Point view) {
  if (sizes.empty()) return {};
  view = {std::max(view.x, 1.0), std::max(view.y, 1.0)};
  double area = 0;
  for (const Point size : sizes) area += size.x * size.y;
  const double ideal = std::sqrt(area * view.x / view.y);
  const double widest = std::ranges::max(sizes, {}, &Point::x).x;
  std::vector<Point> best;
  double best_scale = 0;
  for (int tried = 0; tried < widths_tried; ++tried) {
    const double width = ideal * std::exp2((2.0 * tried / (widths_tried - 1)) - 1);
    Packed packed = pack_within(sizes, std::max(width, widest));
    const double scale = std::min({view.x / packed.size.x, view.y / packed.size.y, 1.0});
    if (scale < best_scale) continue;  // Of equals the widest wins, since trees read best side by side.
    best_scale = scale;
    best = std::move(packed.corners);
  }
  return best;
}

}  // namespace tandem
