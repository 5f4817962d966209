#pragma once

#include "support/json.hpp"

// NOLINTBEGIN(bugprone-macro-parentheses): a type or an enumerator cannot be put in parentheses.
/// Converts an enum to and from the names of these enumerators, in a source. Any other name is refused.
#define TANDEM_JSON_ENUM(Type, ...)                                                                    \
  void to_json(::tandem::Json& json, const Type& self) {                                               \
    NLOHMANN_JSON_EXPAND(NLOHMANN_JSON_PASTE(TANDEM_JSON_WRITE_NAME, __VA_ARGS__))                     \
  }                                                                                                    \
  void from_json(const ::tandem::Json& json, Type& self) {                                             \
    const auto& name = json.get_ref<const std::string&>();                                             \
    NLOHMANN_JSON_EXPAND(NLOHMANN_JSON_PASTE(TANDEM_JSON_READ_NAME, __VA_ARGS__))                      \
    throw ::tandem::Refusal{"\"" + name + "\" is not a " #Type " that this version of Tandem knows."}; \
  }
#define TANDEM_JSON_WRITE_NAME(one) \
  if (self == std::remove_cvref_t<decltype(self)>::one) json = #one;
#define TANDEM_JSON_READ_NAME(one) \
  if (name == #one) return void(self = std::remove_reference_t<decltype(self)>::one);
// NOLINTEND(bugprone-macro-parentheses)
