#pragma once

#include <string>

#include "harness/study/measures/conduct.hpp"

namespace tandem::results {

/// Someone's conduct in a trial, with the work that they ended on.
struct Activity : Conduct {
  std::string packed_tree;  ///< Far smaller than a document, of which a study can have thousands.

  void keep_tree(const Document& tree);
  Document final_tree() const;
};

}  // namespace tandem::results
