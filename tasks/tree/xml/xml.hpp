#pragma once

// XML as plain values. It is read as leniently as BehaviorTree.CPP reads it, whose scripts have a bare < or &&.

#include <string>
#include <vector>

#include "support/result.hpp"
#include "tasks/craft/file_format.hpp"
#include "tasks/document/value.hpp"

namespace tandem::xml {

struct Element {
  std::string tag;
  Attributes attributes;
  std::string text;
  /// The comments before it, and those after it that are on its line or are the last in its parent.
  std::string comment;
  std::vector<Element> children;
  std::string place;  ///< "FILE:LINE"

  /// "FILE:LINE: CAUSE"
  Refusal refusal(std::string_view cause) const;
};

/// The root element. Throws a Refusal with the file, the line and the cause.
Element parse(const std::string& bytes, const std::string& file, Losses& losses);

/// With a declaration, if it is to be a whole file.
std::string print(const Element& root, bool whole_file = true);

/// Whether this can be a tag or an attribute's name.
bool is_name(std::string_view text);

}  // namespace tandem::xml
