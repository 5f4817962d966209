#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "support/json.hpp"
#include "support/mistake.hpp"
#include "tasks/document/document.hpp"
#include "tasks/tree/catalogue.hpp"

namespace tandem {

/// Reads the text of a `.tree.json` file, adding all that is wrong with it to `mistakes`. Nodes get writer 0's ids
/// in file order, so every reader of one file has the same ids. Nodes with no "at" are laid out.
Document read_tree(std::string_view text, const std::string& file, std::vector<Mistake>& mistakes);

/// The living part of a document. Reading this text and writing it again gives the same bytes.
std::string write_tree(const Document& document);

/// A parameter as such a file has it.
Json parameter_json(const Port& port, const Value& value);

}  // namespace tandem
