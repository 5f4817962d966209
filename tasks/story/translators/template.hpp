#pragma once

#include <map>
#include <string>
#include <vector>

#include "support/fields.hpp"

namespace tandem::story {

/// Lines of code with ${name} where something goes.
class Template {
 public:
  using Fillings = std::map<std::string, std::string, std::less<>>;

  Template() = default;
  /// From a text or a list of lines. It may use the names that are `allowed`, and must use those that are `needed`.
  Template(const Field& field, const Names& allowed, const Names& needed);

  /// What is put in is not searched for names again. Each of its lines gets the indentation of the line that it is put
  /// in.
  std::string filled(const Fillings& fillings) const;

 private:
  std::vector<std::string> pieces_;  ///< Code and names by turns.
};

Schema template_schema();

}  // namespace tandem::story
