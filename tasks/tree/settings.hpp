#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "tasks/tree/catalogue.hpp"

namespace tandem {

/// What the ports of one node or clause read as, defaults included.
class Settings {
 public:
  Settings(const Document& document, const EntityId& node);
  Settings(const ClauseType& type, const Clause& clause);

  std::span<const Port> ports() const { return ports_; }
  /// Throws if there is no such port.
  const Value& value(std::string_view port) const;

  /// The value in words, with its unit: "2 s", "$health", or "?" while it is unfinished.
  std::string operator[](std::string_view port) const;
  bool is(std::string_view port, std::string_view text) const { return value(port) == Value{std::string{text}}; }
  /// The words if the flag is on, and nothing if it is off.
  std::string when(std::string_view flag, std::string_view words) const;

 private:
  std::span<const Port> ports_;
  std::vector<Value> values_;
};

/// A port's value, which is translated if it is one of the port's options.
std::string in_words(const Port& port, const Value& value);
/// The parts of a summary that are not empty.
std::string with_commas(std::vector<std::string> parts);

/// Whether the port still waits for a value.
bool unfinished(const Port& port, const Value& value);
/// Whether no port does, nor any port of a condition's clauses.
bool finished(const Settings& settings);

}  // namespace tandem
