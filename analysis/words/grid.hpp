#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "analysis/words/text.hpp"

namespace tandem::analysis {

/// A table for reading, as opposed to a Table of data.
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

}  // namespace tandem::analysis
