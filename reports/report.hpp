#pragma once

#include <cstddef>
#include <string>
#include <variant>
#include <vector>

#include "reports/drawing.hpp"
#include "reports/text.hpp"

// A report as a value. Renderers number its tables and figures, and stamp them if it is simulated.

namespace tandem::reports {

struct Heading {
  std::string text;
};

struct Paragraph {
  Text text;
};

/// What a reader must know before trusting the results.
struct Caution {
  Text text;
};

/// A table for reading, as opposed to an analysis::Table of data.
struct Grid {
  using Row = std::vector<Text>;
  struct Group {
    Text title;  ///< If any, it spans the columns above the rows.
    std::vector<Row> rows;
  };

  std::string title;
  Row header;
  std::vector<Group> groups;
  Text note;
  std::size_t label_columns = 1;  ///< These are aligned left, and the rest right.
};

struct Figure {
  std::string name;  ///< For its file.
  std::string title;
  Drawing drawing;
  Text note;
};

using Block = std::variant<Heading, Paragraph, Caution, Grid, Figure>;

struct Section {
  std::string title;
  std::vector<Block> blocks;
};

struct Report {
  std::string title;
  std::string subtitle;
  bool simulated = false;
  std::vector<Section> sections;
};

}  // namespace tandem::reports
