#include <fmt/format.h>

#include <boost/locale/utf.hpp>
#include <cctype>

#include "support/overloaded.hpp"
#include "tasks/story/translators/translator.hpp"

namespace tandem::story {
namespace {

/// Languages limit how deeply blocks nest: Lua to 200. A block any deeper than this becomes a function.
constexpr std::size_t deepest_inline = 16;

/// Beyond ASCII: the controls, the line separators, and those that turn the direction of what a reviewer reads.
bool is_invisible(char32_t character) {
  return character < 0xA0 || (character >= 0x2028 && character <= 0x202E) ||
         (character >= 0x2066 && character <= 0x2069) || character == 0xFEFF;
}

void find_untranslated(const Block& block, const Translator& translator, std::set<std::string>& ids) {
  for (const Instruction& instruction : block) {
    if (instruction.type->family != Family::control && !translator.api.contains(instruction.type->id))
      ids.insert(instruction.type->id);
    find_untranslated(instruction.body, translator, ids);
    find_untranslated(instruction.otherwise, translator, ids);
  }
}

class Generator {
 public:
  explicit Generator(const Translator& translator) : translator_{translator} {}

  std::string file(const Script& script) && {
    std::vector<std::string> definitions;
    for (const Script::Point& point : script.points)
      definitions.push_back(code(
          "point", {{"id", quoted(point.key)}, {"name", quoted(point.name)}, {"needs", std::to_string(point.needs)}}));
    for (const Script::Point& point : script.points) {
      for (const std::size_t next : point.after)
        definitions.push_back(code("arc", {{"from", quoted(point.key)}, {"to", quoted(script.points[next].key)}}));
    }
    for (const auto& [key, person, under, text, only_while, goes_to] : script.lines) {
      definitions.push_back(code("line", {{"id", quoted(key)},
                                          {"person", quoted(person)},
                                          {"under", quoted(under)},
                                          {"text", quoted(text)},
                                          {"only_while", quoted(only_while)},
                                          {"goes_to", quoted(goes_to)}}));
    }
    for (const Script::Cause& cause : script.causes)
      definitions.push_back(cause_code(cause, script.points[cause.point].key));
    return code("file", {{"story_system", translator_.story_system},
                         {"functions", fmt::to_string(fmt::join(functions_, "\n\n"))},
                         {"definitions", fmt::to_string(fmt::join(definitions, "\n"))}}) +
           "\n";
  }

 private:
  std::string code(std::string_view construct, const Template::Fillings& fillings = {}) const {
    return translator_.code.find(construct)->second.filled(fillings);
  }

  /// Only what is known to be harmless stands for itself.
  std::string quoted(const std::string& text) const {
    std::string characters;
    for (auto next = text.begin(); next != text.end();) {
      const auto first = next;
      const char32_t character = boost::locale::utf::utf_traits<char>::decode(next, text.end());
      const std::string bytes{first, next};
      const bool harmless = character < 0x80
                                ? std::isalnum(*first) != 0 || translator_.plain.find(*first) != std::string::npos
                                : !is_invisible(character);
      if (const auto escape = translator_.escapes.find(bytes); escape != translator_.escapes.end()) {
        characters += escape->second;
      } else if (character != 0) {  // In many languages a zero would end the text.
        characters += harmless
                          ? bytes
                          : code("character", {{"hex", fmt::format("{:04X}", static_cast<std::uint32_t>(character))}});
      }
    }
    return code("text", {{"characters", characters}});
  }

  std::string variable(const std::string& name) const { return code("variable", {{"name", quoted(name)}}); }

  std::string expression(const Operand& argument) const {
    return std::visit(Overloaded{[&](const std::string& text) { return quoted(text); },
                                 [&](const VariableRef& one) { return variable(one.name); },
                                 [](auto number) { return fmt::to_string(number); }},
                      argument);
  }

  /// Returns its name. Blocks that read the same share one.
  std::string function_for(const Block& block) {
    const std::string body = block_code(block, 0);
    const auto [entry, fresh] =
        function_names_.try_emplace(body, code("function_name", {{"number", std::to_string(functions_.size() + 1)}}));
    if (fresh) functions_.push_back(code("function", {{"function", entry->second}, {"body", body}}));
    return entry->second;
  }

  std::string block_code(const Block& block, std::size_t depth) {
    if (block.empty()) return code("nothing");
    if (depth > deepest_inline) return code("call", {{"function", function_for(block)}});
    std::vector<std::string> statements;
    for (const Instruction& instruction : block) statements.push_back(statement(instruction, depth));
    return fmt::to_string(fmt::join(statements, "\n"));
  }

  std::string statement(const Instruction& instruction, std::size_t depth) {
    const Component& type = *instruction.type;
    Template::Fillings fillings;
    for (std::size_t index = 0; index < type.slots.size(); ++index)
      fillings[type.slots[index].id] = expression(instruction.arguments[index]);
    if (type.family != Family::control) {
      const std::string call = translator_.api.at(type.id).filled(fillings);
      return type.yields ? code("describe", {{"variable", variable(instruction.label)}, {"value", call}}) : call;
    }
    if (type.id == "delay")
      return code("delay", {{"milliseconds", std::to_string(delay_ms(instruction))},
                            {"function", function_for(instruction.body)}});
    fillings[type.id == "question" ? "yes" : "body"] = block_code(instruction.body, depth + 1);
    fillings["no"] = block_code(instruction.otherwise, depth + 1);
    fillings["number"] = std::to_string(depth + 1);
    return code(type.id, fillings);
  }

  std::string cause_code(const Script::Cause& cause, const std::string& point) {
    Template::Fillings fillings{{"point", quoted(point)}, {"occurs", function_for(cause.occurs)}};
    if (!cause.type->event.empty()) fillings["catches_up"] = function_for(cause.catches_up);
    for (const Slot& slot : cause.type->slots) fillings[slot.id] = quoted(cause.subject);
    return translator_.api.at(cause.type->id).filled(fillings);
  }

  const Translator& translator_;
  std::vector<std::string> functions_;
  std::map<std::string, std::string> function_names_;  ///< By their bodies.
};

}  // namespace

std::set<std::string> untranslated(const Script& script, const Translator& translator) {
  std::set<std::string> ids;
  for (const Script::Cause& cause : script.causes) {
    if (!translator.api.contains(cause.type->id)) ids.insert(cause.type->id);
    find_untranslated(cause.occurs, translator, ids);
  }
  return ids;
}

std::string translate(const Script& script, const Translator& translator) { return Generator{translator}.file(script); }

}  // namespace tandem::story
