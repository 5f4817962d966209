#pragma once

#include <algorithm>
#include <string>
#include <string_view>

#include "support/result.hpp"

namespace tandem {

/// One of the declarations that `Type::all()` lists, by default the first. In JSON it is its name.
template <typename Type>
class Declared {
 public:
  Declared() = default;
  /// Throws a Refusal if none has that name.
  explicit Declared(std::string_view name) {
    const auto found = std::ranges::find(Type::all(), name, &Type::name);
    if (found == Type::all().end())
      throw Refusal{"\"" + std::string{name} + "\" is not a type that this version of Tandem knows."};
    type_ = &*found;
  }

  const Type& operator*() const { return *type_; }
  const Type* operator->() const { return type_; }
  bool operator==(const Declared&) const = default;

 private:
  const Type* type_ = &Type::all().front();
};

template <typename JsonValue, typename Type>
void to_json(JsonValue& json, const Declared<Type>& type) {
  json = std::string{type->name};
}

template <typename JsonValue, typename Type>
void from_json(const JsonValue& json, Declared<Type>& type) {
  type = Declared<Type>{json.template get_ref<const std::string&>()};
}

}  // namespace tandem
