#include "tasks/wording.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cctype>

#include "support/overloaded.hpp"
#include "support/text.hpp"
#include "tasks/settings.hpp"

namespace tandem {
namespace {

std::string predicate_in_words(const Predicate& predicate) {
  if (predicate.clauses.empty()) return "no condition";
  std::vector<std::string> clauses;
  for (const Clause& clause : predicate.clauses) {
    const ClauseType* type = find_clause_type(clause.type);
    clauses.push_back(type != nullptr ? type->summary(Settings{*type, clause}, clause.negated) : clause.type);
  }
  return fmt::to_string(fmt::join(clauses, predicate.any ? " or " : " and "));
}

}  // namespace

std::string in_words(const Value& value) {
  return std::visit(
      Overloaded{[](bool flag) -> std::string { return flag ? "yes" : "no"; },
                 [](double number) { return fmt::format("{}", number); }, [](const std::string& text) { return text; },
                 [](const VariableRef& variable) { return "$" + variable.name; },
                 [](const Point& point) { return fmt::format("({}, {})", point.x, point.y); },
                 [](const Place& place) { return place.loose() ? "loose" : "under " + place.parent.text; },
                 [](const Predicate& predicate) { return predicate_in_words(predicate); }},
      value);
}

std::string title(const Document& document, const EntityId& id) {
  if (id.is(Kind::variable)) return fmt::format("${}", id.key());
  if (id.is(Kind::tree)) return std::string{id.key()};
  if (const auto& name = document.get<std::string>(id, field::name); !name.empty()) return name;
  return id.is(Kind::group) ? "Group" : type_of(document, id).name;
}

std::string summary(const Document& document, const EntityId& node) {
  return type_of(document, node).summary(Settings{document, node});
}

std::string label(const Document& document, const EntityId& id) {
  const std::string name = excerpt(title(document, id));
  const std::string settings = excerpt(summary(document, id));
  return settings.empty() ? name : fmt::format("{} ({})", name, settings);
}

std::string in_a_sentence(std::string label) {
  if (!label.empty()) label[0] = static_cast<char>(std::tolower(static_cast<unsigned char>(label[0])));
  return label;
}

std::string excerpt(std::string_view text) {
  constexpr std::size_t longest = 80;
  std::string start;
  std::size_t characters = 0;
  for (const char& byte : text) {
    characters += character_count({&byte, 1});
    if (characters > longest) return start + "...";
    start += byte == '\n' ? ' ' : byte;
  }
  return start;
}

}  // namespace tandem
