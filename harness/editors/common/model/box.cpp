#include "harness/editors/common/model/box.hpp"

#include <algorithm>

namespace tandem {

Box Box::below(Point top, Point size) {
  return {{top.x - (size.x / 2), top.y}, {top.x + (size.x / 2), top.y + size.y}};
}

Box Box::between(Point corner, Point opposite) { return Box{corner, corner}.joined({opposite, opposite}); }

Box Box::grown(double margin) const { return {{min.x - margin, min.y - margin}, {max.x + margin, max.y + margin}}; }

Box Box::moved(Point by) const { return {{min.x + by.x, min.y + by.y}, {max.x + by.x, max.y + by.y}}; }

Box Box::joined(const Box& other) const {
  return {{std::min(min.x, other.min.x), std::min(min.y, other.min.y)},
          {std::max(max.x, other.max.x), std::max(max.y, other.max.y)}};
}

Box Box::within(const Box& other) const {
  return {{std::max(min.x, other.min.x), std::max(min.y, other.min.y)},
          {std::min(max.x, other.max.x), std::min(max.y, other.max.y)}};
}

bool Box::contains(Point point) const { return overlaps({point, point}); }

bool Box::overlaps(const Box& other) const {
  return min.x < other.max.x && other.min.x < max.x && min.y < other.max.y && other.min.y < max.y;
}

}  // namespace tandem
