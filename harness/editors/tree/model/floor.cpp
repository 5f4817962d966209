#include "harness/editors/tree/model/floor.hpp"

#include <algorithm>
#include <cmath>

namespace tandem {

Floor::Floor(const Diagram& diagram) {
  for (const Card& card : diagram.cards) take(card.box);
}

const Box* Floor::obstacle(const Box& box, std::optional<Author> except) const {
  const auto [column, row] = square_of(box.min);
  for (const double x : {column - 1, column, column + 1}) {
    for (const double y : {row - 1, row, row + 1}) {
      const auto square = squares_.find({x, y});
      if (square == squares_.end()) continue;
      const auto found = std::ranges::find_if(
          square->second, [&](const Taken& taken) { return taken.author != except && taken.box.overlaps(box); });
      if (found != square->second.end()) return &found->box;
    }
  }
  return nullptr;
}

Floor::Square Floor::square_of(Point point) {
  constexpr double side = card_size.x + (2 * card_gap);
  return {std::floor(point.x / side), std::floor(point.y / side)};
}

}  // namespace tandem
