#include <fmt/format.h>
#include <gtest/gtest.h>

#include "support/files.hpp"
#include "tasks/document/wording.hpp"
#include "tasks/tree/catalogue.hpp"
#include "tasks/tree/settings.hpp"

namespace tandem {
namespace {

std::string values_of(const Port& port) {
  if (port.type == PortType::choice) return fmt::format("`{}`", fmt::join(port.options, "`, `"));
  if (port.type == PortType::flag) return "Off at first";
  if (port.type != PortType::number) return "";
  return fmt::format("{:.0f} to {:.0f}{}{}; {} at first", port.min, port.max, port.unit.empty() ? "" : " ", port.unit,
                     in_words(port.initial));
}

std::string entry_for(const auto& type) {
  std::string entry = fmt::format("\n**{}** (`{}`). {}\n", type.name, type.id, type.help);
  for (const Port& port : type.ports) {
    const std::string values = values_of(port);
    entry += fmt::format("{}- `{}`: {}{}\n", &port == &type.ports.front() ? "\n" : "", port.id, port.help,
                         values.empty() ? "" : " " + values + ".");
  }
  return entry;
}

/// The page keeps its own introduction, up to its first section.
TEST(NodeManual, DescribesTheCatalogue) {
  const std::string kept = *read_file("docs/nodes.md", 1);
  std::string wanted = kept.substr(0, kept.find("\n## "));
  for (const Family family :
       {Family::composite, Family::decorator, Family::condition, Family::action, Family::subtree}) {
    wanted += fmt::format("\n## {}s\n", family_name(family));
    for (const NodeType& type : node_types()) {
      if (type.family == family) wanted += entry_for(type);
    }
  }
  wanted += "\n## Clauses\n";
  for (const ClauseType& type : clause_types()) wanted += entry_for(type);
  if (kept == wanted) return;
  write_file("build/nodes.md", wanted);
  FAIL() << "The catalogue has changed. Copy build/nodes.md to docs/.";
}

}  // namespace
}  // namespace tandem
