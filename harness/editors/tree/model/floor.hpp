#pragma once

#include <map>
#include <optional>
#include <utility>
#include <vector>

#include "harness/editors/tree/model/diagram.hpp"

namespace tandem {

/// The space that cards take, by square of a grid, so that a look-up costs only what is near.
class Floor {
 public:
  Floor() = default;
  /// With all of the diagram's cards on it.
  explicit Floor(const Diagram& diagram);

  void take(const Box& box, Author author = nobody) { squares_[square_of(box.min)].push_back({box, author}); }
  /// A box that overlaps this one and is not of the author `except`.
  const Box* obstacle(const Box& box, std::optional<Author> except = {}) const;

 private:
  struct Taken {
    Box box;
    Author author = nobody;
  };
  using Square = std::pair<double, double>;

  static Square square_of(Point point);

  std::map<Square, std::vector<Taken>> squares_;
};

}  // namespace tandem
