#include "tasks/document/wording.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cctype>

#include "support/overloaded.hpp"
#include "support/text.hpp"
#include "support/translation.hpp"
#include "tasks/document/kinds.hpp"

namespace tandem {
namespace {

std::string predicate_in_words(const Predicate& predicate) {
  if (predicate.clauses.empty()) return tr("no condition");
  std::string all;
  for (const Clause& clause : predicate.clauses) {
    const ClauseSpec* type = find_clause(clause.type);
    const std::string words = type != nullptr ? type->in_words(clause) : clause.type;
    all = all.empty() ? words : predicate.any ? tr("{} or {}", all, words) : tr("{} and {}", all, words);
  }
  return all;
}

std::string attributes_in_words(const Attributes& attributes) {
  std::vector<std::string> all;
  for (const auto& [name, text] : attributes.all) all.push_back(fmt::format("{}={}", name, text));
  return fmt::to_string(fmt::join(all, ", "));
}

std::string ports_in_words(const StubPorts& ports) {
  std::vector<std::string> names;
  for (const StubPort& port : ports) names.push_back(port.attributes["name"]);
  return fmt::to_string(fmt::join(names, ", "));
}

}  // namespace

std::string in_words(const Value& value) {
  return std::visit(
      Overloaded{[](bool flag) -> std::string { return flag ? tr("yes") : tr("no"); },
                 [](double number) { return fmt::format("{}", number); }, [](const std::string& text) { return text; },
                 [](const VariableRef& variable) { return "$" + variable.name; },
                 [](const Point& point) { return fmt::format("({}, {})", point.x, point.y); },
                 [](const Place& place) { return place.loose() ? tr("loose") : tr("under {}", place.parent.text); },
                 [](const Attributes& attributes) { return attributes_in_words(attributes); },
                 [](const StubPorts& ports) { return ports_in_words(ports); },
                 [](const Predicate& predicate) { return predicate_in_words(predicate); }},
      value);
}

std::string as_shown(const Document& document, const EntityId& id, std::string_view field, const Value& value) {
  const FieldSpec* spec = find_field(id, field);
  return spec != nullptr && spec->shown != nullptr ? spec->shown(*spec, document, id, value) : in_words(value);
}

std::string type_name(const EntityId& id, const std::string& type) {
  const EntityKind* kind = find_kind(id);
  return kind != nullptr && kind->type_name != nullptr ? kind->type_name(type) : type;
}

std::string title(const Document& document, const EntityId& id) {
  const EntityKind* kind = find_kind(id);
  if (kind == nullptr) return tr("Unknown node");
  if (const auto& name = document.get<std::string>(id, field::name); !name.empty()) return name;
  if (kind->title != nullptr) return kind->title(document, id);
  return kind->named ? std::string{id.key()} : capitalised(tr(kind->noun));
}

std::string summary(const Document& document, const EntityId& id) {
  const EntityKind* kind = find_kind(id);
  return kind != nullptr && kind->summary != nullptr ? kind->summary(document, id) : "";
}

std::string label(const Document& document, const EntityId& id) {
  const std::string name = excerpt(title(document, id));
  const std::string settings = excerpt(summary(document, id));
  return settings.empty() ? name : fmt::format("{} ({})", name, settings);
}

std::string how_many(const EntityKind& kind, std::size_t count) {
  return kind.counted != nullptr ? kind.counted(count) : counted(count, kind.noun);
}

std::string in_a_sentence(std::string label) {
  if (!label.empty()) label[0] = static_cast<char>(std::tolower(static_cast<unsigned char>(label[0])));
  return label;
}

std::string tr_in_a_sentence(const std::string& label) {
  return is_translated(label.c_str()) ? tr(label) : in_a_sentence(label);
}

// By address, since a translation may read as the English does.
bool is_translated(const char* english) { return tr(english) != english; }

std::string capitalised(std::string words) {
  if (!words.empty()) words[0] = static_cast<char>(std::toupper(static_cast<unsigned char>(words[0])));
  return words;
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
