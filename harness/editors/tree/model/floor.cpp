#include "harness/editors/tree/model/floor.hpp"

#include <algorithm>
#include <cmath>

namespace tandem {
namespace {

/// What a square's number grows by from one column to the next. No canvas has that many rows.
constexpr std::int64_t next_column = 1'000'003;

}  // namespace

Floor::Floor(const Diagram& diagram) {
  for (const Card& card : diagram.cards) take(card.box);
}

void Floor::vacate(const Box& box) {
  std::vector<Box>& boxes = squares_.at(square_of(box.min));
  boxes.erase(std::ranges::find(boxes, box.min, &Box::min));
}

bool Floor::holds(const Box& box) const {
  const auto square = squares_.find(square_of(box.min));
  return square != squares_.end() && std::ranges::count(square->second, box.min, &Box::min) > 0;
}

const Box* Floor::obstacle(const Box& box) const {
  const std::int64_t own = square_of(box.min);
  for (const std::int64_t column : {own, own - next_column, own + next_column}) {
    for (const std::int64_t near : {column, column - 1, column + 1}) {
      const auto square = squares_.find(near);
      if (square == squares_.end()) continue;
      const auto found = std::ranges::find_if(square->second, [&](const Box& taken) { return taken.overlaps(box); });
      if (found != square->second.end()) return &*found;
    }
  }
  return nullptr;
}

std::int64_t Floor::square_of(Point point) {
  constexpr double side = card_size.x + (2 * card_gap);
  const auto along = [](double coordinate) { return static_cast<std::int64_t>(std::floor(coordinate / side)); };
  return (along(point.x) * next_column) + along(point.y);
}

}  // namespace tandem
