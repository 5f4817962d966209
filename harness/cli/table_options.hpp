#pragma once

#include <string>
#include <vector>

#include "analysis/reading/read_table.hpp"
#include "analysis/shaping/shaping.hpp"
#include "harness/cli/command.hpp"

namespace tandem::cli {

/// The options of `tandem analyze` that say how to read and shape its table.
class TableOptions {
 public:
  /// They point into this object.
  std::vector<Parameter> parameters();

  /// Throws a Refusal for an option that is written wrongly.
  analysis::Shaping shaping() const;
  analysis::ReadOptions reading(std::vector<std::string> columns) const;

 private:
  std::vector<std::string> wide_;
  std::vector<std::string> recodes_;
  std::vector<std::string> answers_;
  std::vector<std::string> skipped_lines_;
  std::vector<std::string> kept_lines_;
  std::string range_;
  std::string aggregate_;
  std::string transform_;
  std::vector<std::string> splits_;
  std::string decimal_;
  analysis::Shaping shaping_;
  analysis::ReadOptions reading_;
};

}  // namespace tandem::cli
