#include "tasks/story/translators/template.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

namespace tandem::story {
namespace {

constexpr std::size_t most_template_lines = 1'000;

std::string lines_in(const Field& field) {
  if (field.is_text()) return field.text();
  std::vector<std::string> lines;
  for (const Field& line : field.list()) lines.push_back(line.text());
  return fmt::to_string(fmt::join(lines, "\n"));
}

/// That of its last line.
std::string indentation_of(const std::string& code) {
  const std::size_t line = code.rfind('\n') + 1;
  return code.substr(line, code.find_first_not_of(" \t", line) - line);
}

}  // namespace

Template::Template(const Field& field, const Names& allowed, const Names& needed) {
  const std::string text = lines_in(field);
  Names missing = needed;
  std::size_t done = 0;
  for (std::size_t open = text.find("${"); open != std::string::npos; open = text.find("${", done)) {
    const std::size_t close = text.find('}', open);
    if (close == std::string::npos) {
      field.report("A ${ is never closed.", "End the name with }.");
      return;
    }
    const std::string name = text.substr(open + 2, close - open - 2);
    if (std::ranges::count(allowed, name) == 0) {
      field.report(fmt::format("${{{}}} means nothing here.", name), suggestion(name, allowed));
      missing.clear();
    }
    std::erase(missing, name);
    pieces_.insert(pieces_.end(), {text.substr(done, open - done), name});
    done = close + 1;
  }
  pieces_.push_back(text.substr(done));
  for (const std::string_view name : field ? missing : Names{})
    field.report(fmt::format("It does not use ${{{}}}.", name), "Put that where it belongs in the code.");
}

std::string Template::filled(const Fillings& fillings) const {
  std::string code;
  for (std::size_t index = 0; index < pieces_.size(); index += 2) {
    code += pieces_[index];
    if (index + 1 == pieces_.size()) break;
    const std::string indentation = indentation_of(code);
    char before = 0;
    for (const char byte : fillings.at(pieces_[index + 1])) {
      if (std::exchange(before, byte) == '\n' && byte != '\n') code += indentation;
      code += byte;
    }
  }
  return code;
}

Schema template_schema() {
  return schema::either({schema::text(), schema::list(1, most_template_lines, schema::text())});
}

}  // namespace tandem::story
