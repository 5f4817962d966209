#include "tasks/tree/skeletons.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cctype>
#include <ranges>
#include <sstream>

#include "support/overloaded.hpp"
#include "tasks/document/kinds.hpp"
#include "tasks/tree/stubs.hpp"

namespace tandem {
namespace {

using VariableNames = std::set<std::string>;

/// Those that it declares, that its implementation names, and that its nodes give its ports as "{name}" or, for
/// the port's own name, as "{=}".
VariableNames variables_used(const Document& document, const EntityId& stub) {
  VariableNames names;
  std::vector<EntityId> parts = subtree(document, implementation_of(stub));
  parts.front() = stub;
  for (const EntityId& part : parts) {
    for (const FieldSpec* spec : shown_fields(document, part)) {
      for (const EntityId& named : named_by(part, spec->id, document.read(part, spec->id))) {
        if (named.is(kind::variable)) names.emplace(named.key());
      }
    }
  }
  for (const EntityId& node : document.users(stub)) {
    for (const auto& [port, text] : document.get<Attributes>(node, field::attributes).all) {
      if (text.size() > 2 && text.starts_with('{') && text.ends_with('}'))
        names.insert(text == "{=}" ? port : text.substr(1, text.size() - 2));
    }
  }
  return names;
}

struct Cluster {
  VariableNames variables;
  std::set<EntityId> stubs;
};

/// The last holds the stubs that use no variable.
std::vector<Cluster> clusters_of(const Document& document) {
  std::vector<Cluster> clusters;
  Cluster stateless;
  for (const EntityId& stub : document.all(kind::stub)) {
    if (!is_primitive(document, stub)) continue;
    Cluster joined{.variables = variables_used(document, stub), .stubs = {stub}};
    if (joined.variables.empty()) {
      stateless.stubs.insert(stub);
      continue;
    }
    for (Cluster& other : clusters) {
      if (std::ranges::none_of(other.variables,
                               [&](const std::string& name) { return joined.variables.contains(name); }))
        continue;
      joined.variables.merge(other.variables);
      joined.stubs.merge(other.stubs);
    }
    std::erase_if(clusters, [](const Cluster& other) { return other.stubs.empty(); });
    clusters.push_back(std::move(joined));
  }
  if (!stateless.stubs.empty()) clusters.push_back(std::move(stateless));
  return clusters;
}

/// Gives out the names of one scope. Each has a prefix, so none is a keyword or a macro.
class Identifiers {
 public:
  std::string make(std::string prefix, std::string_view name) {
    for (const unsigned char byte : name) {
      if (byte >= 0x80) {
        prefix += fmt::format("{:02x}", byte);
      } else if (std::isalnum(byte) != 0 || !prefix.ends_with('_')) {
        prefix += std::isalnum(byte) != 0 ? static_cast<char>(byte) : '_';
      }
    }
    std::string unique = prefix;
    for (int copy = 2; !taken_.insert(unique).second; ++copy) unique = prefix + std::to_string(copy);
    return unique;
  }

 private:
  std::set<std::string> taken_;
};

/// A backslash at the end of a line would carry the comment on into the code.
std::string as_comment(std::string text) {
  std::ranges::replace(text, '\\', '/');
  std::ranges::replace_if(text, [](unsigned char byte) { return byte < ' ' && byte != '\n'; }, ' ');
  std::istringstream lines{text};
  std::string comment;
  for (std::string line; std::getline(lines, line);)
    comment += fmt::format("  // {}.\n", line.substr(0, line.find_last_not_of(". ") + 1));
  return comment;
}

std::string as_literal(const std::string& text) {
  std::string literal;
  for (const unsigned char byte : text) {
    const bool plain = byte >= ' ' && byte != '"' && byte != '\\' && byte != '?';
    literal += plain ? std::string(1, static_cast<char>(byte)) : fmt::format("\\{:03o}", byte);
  }
  return '"' + literal + '"';
}

/// Another tool's keys are not on the blackboard, and are held as text.
std::string member_for(const Document& document, const std::string& variable, const std::string& name) {
  const EntityId id = EntityId::named(kind::variable, variable);
  return std::visit(Overloaded{[&](bool flag) { return fmt::format("  bool {} = {};\n", name, flag); },
                               [&](double number) { return fmt::format("  double {} = {};\n", name, number); },
                               [&](const std::string& text) {
                                 return fmt::format("  std::string {} = {};\n", name, as_literal(text));
                               },
                               [](const auto&) { return std::string{}; }},
                    document.living(id) ? document.read(id, field::value) : Value{std::string{}});
}

std::string method_for(const Document& document, const EntityId& stub, Identifiers& members) {
  Identifiers names;
  std::vector<std::string> parameters;
  for (const StubPort& port : document.get<StubPorts>(stub, field::ports)) {
    parameters.push_back(fmt::format("[[maybe_unused]] {}std::string& {}", port.direction == "input" ? "const " : "",
                                     names.make("port_", port.attributes["name"])));
  }
  const bool sense = node_type_for(document, stub).family == Family::condition;
  const auto& result = document.get<std::string>(stub, field::returns);
  return fmt::format("{}  {} {}({}){} {{ return {}; }}\n", as_comment(document.get<std::string>(stub, field::comment)),
                     sense ? "bool" : "Status", members.make(sense ? "sense_" : "do_", stub.key()),
                     fmt::join(parameters, ", "), sense ? " const" : "",
                     sense ? fmt::to_string(result == "success") : "Status::" + result);
}

std::string class_for(const Document& document, const Cluster& cluster, Identifiers& classes) {
  constexpr std::size_t most_in_a_name = 3;
  std::string name;
  for (const std::string& variable : cluster.variables | std::views::take(most_in_a_name)) name += "_" + variable;
  std::string text = fmt::format("\nstruct {} {{\n", classes.make(name.empty() ? "Stateless" : "Using", name));
  Identifiers members;
  for (const std::string& variable : cluster.variables)
    text += member_for(document, variable, members.make("var_", variable));
  for (const EntityId& stub : cluster.stubs)
    text += (text.ends_with("{\n") ? "" : "\n") + method_for(document, stub, members);
  return text + "};\n";
}

}  // namespace

std::string cpp_skeletons(const Document& document) {
  std::string text =
      "// Skeletons for a behaviour tree's stubs, grouped by the variables that they use. Each returns its default.\n\n"
      "#include <string>\n\nnamespace behaviour {\n\nenum class Status { success, failure, running };\n";
  Identifiers classes;
  for (const Cluster& cluster : clusters_of(document)) text += class_for(document, cluster, classes);
  return text + "\n}  // namespace behaviour\n";
}

}  // namespace tandem
