#pragma once

#include <optional>
#include <string>
#include <utility>
#include <variant>
#include <vector>

#include "reports/figures/drawing.hpp"
#include "reports/prose/words.hpp"

// A report as a value. Renderers number its tables and figures, and stamp them if it is simulated.

namespace tandem::reports {

struct Heading {
  std::string text;
};

struct Paragraph {
  Text text;
};

struct Bullets {
  std::vector<Text> items;
};

/// What a reader must know before trusting the results.
struct Caution {
  Text text;
};

struct Figure {
  std::string name;  ///< For its files: safe as a file name, and unlike any other figure's.
  std::string title;
  Drawing drawing;
  Text note;
};

using Block = std::variant<Heading, Paragraph, Bullets, Caution, Grid, Figure>;

struct Section {
  std::string title;
  std::vector<Block> blocks;
  bool appendix = false;  ///< It comes after every section that is not, and starts folded.

  void add(Block block) { blocks.push_back(std::move(block)); }
  /// Each adds nothing if there is nothing to show.
  void add_any(std::optional<Figure> figure) {
    if (figure) add(*std::move(figure));
  }
  void add_any(Grid grid) {
    std::erase_if(grid.groups, [](const Grid::Group& group) { return group.rows.empty(); });
    if (!grid.groups.empty()) add(std::move(grid));
  }
};

struct Report {
  std::string title;
  std::string subtitle;
  bool simulated = false;
  std::vector<Section> sections;
};

}  // namespace tandem::reports
