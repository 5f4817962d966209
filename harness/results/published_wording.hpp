#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "support/result.hpp"

namespace tandem::results {

/// The items in a text that was pasted from a paper, one a line, without their numbers, bullets and quotation marks.
std::vector<std::string> pasted_items(std::string_view text);

struct Rewording {
  struct Change {
    std::string id;
    std::string before;
    std::string after;
  };

  std::vector<Change> changes;
  std::string file;  ///< The questionnaire's text, with its layout and comments kept, marked as published.
};

/// Gives each item its line, in the file's order, factor by factor, or by an id that every line begins with. The
/// options of a `pairs` item count as its items. Refuses if they do not match one to one.
Result<Rewording> reworded(const std::string& questionnaire, std::vector<std::string> lines);

}  // namespace tandem::results
