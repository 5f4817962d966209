#pragma once

// A finished work as a report shows it.

#include <cstdint>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "tasks/document/document.hpp"
#include "tasks/document/value.hpp"

namespace tandem {

/// Words of a work, and who wrote most of them.
struct Passage {
  std::string words;
  Author author = nobody;
};

/// A part of an outline: these entities, each with all that is under it.
struct OutlinePart {
  std::string title;  ///< May be empty.
  std::vector<EntityId> tops;
  std::vector<Passage> passages;  ///< For a work that is read rather than taken apart.
};

/// Points are in the work's own units, from its top left. Widths and radii are in pixels, and colours are 0xRRGGBB.
struct Picture {
  struct Stroke {
    std::vector<Point> points;
    std::optional<std::uint32_t> colour;  ///< By default that of the text.
    double width = 1;
  };
  struct Spot {
    Point centre;
    double radius = 0;
    std::uint32_t colour = 0;
    std::string caption;
  };

  /// A box with a line of words, which are cut short to fit.
  struct Card {
    Point corner;
    Point size;
    std::string words;
  };

  Point size;
  std::vector<std::variant<Stroke, Spot, Card>> shapes;  ///< Later ones cover earlier ones.
};

}  // namespace tandem
