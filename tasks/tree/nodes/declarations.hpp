#pragma once

// The families of the catalogue, and the ports that several of them share.

#include <string>
#include <utility>
#include <vector>

#include "support/translation.hpp"
#include "tasks/arena/tick.hpp"
#include "tasks/tree/settings.hpp"

namespace tandem::nodes {

using namespace arena;

std::vector<NodeType> composites();
std::vector<NodeType> decorators();
std::vector<NodeType> actions();
std::vector<NodeType> stubs();
std::vector<ClauseType> clauses();

inline Port flag_port(std::string id, std::string label, std::string help) {
  return {.id = std::move(id),
          .label = std::move(label),
          .type = PortType::flag,
          .initial = false,
          .help = std::move(help)};
}

/// A port that starts as empty text.
inline Port empty_port(std::string id, std::string label, PortType type, std::string help) {
  return {
      .id = std::move(id), .label = std::move(label), .type = type, .initial = std::string{}, .help = std::move(help)};
}

/// The first option is the default.
inline Port choice_port(std::string id, std::string label, std::vector<std::string> options, std::string help) {
  Port port = empty_port(std::move(id), std::move(label), PortType::choice, std::move(help));
  port.initial = options.front();
  port.options = std::move(options);
  return port;
}

inline Port condition_port(std::string help) {
  return {.id = "condition",
          .label = translatable("Condition"),
          .type = PortType::predicate,
          .initial = Predicate{},
          .help = std::move(help)};
}

inline Port seconds_port(double initial, std::string help) {
  return {.id = "seconds",
          .label = translatable("Seconds"),
          .initial = initial,
          .help = std::move(help),
          .min = 0,
          .max = 3600,
          // Translators: Seconds, as a unit.
          .unit = translatable("s")};
}

inline Port metres_port(std::string id, std::string label, double initial, std::string help) {
  return {.id = std::move(id),
          .label = std::move(label),
          .initial = initial,
          .help = std::move(help),
          .min = 0,
          .max = 1000,
          // Translators: Metres, as a unit.
          .unit = translatable("m")};
}

inline Port target_port(std::string help) {
  Port port = empty_port("target", translatable("Target"), PortType::target, std::move(help));
  // Translators: Whom or where a character can go to. The game labels the places with these.
  port.options = {translatable("player"),
                  translatable("home"),
                  translatable("post_1"),
                  translatable("post_2"),
                  "slime",
                  "turtleshell",
                  "beholder"};
  return port;
}

inline Port variable_port(std::string help) {
  return empty_port("variable", translatable("Variable"), PortType::variable, std::move(help));
}

inline Port value_port(std::string help) {
  return empty_port("value", translatable("Value"), PortType::any, std::move(help));
}

}  // namespace tandem::nodes
