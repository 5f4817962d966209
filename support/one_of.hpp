#pragma once

#include <variant>

namespace tandem {

/// Whether the variant holds any of these.
template <typename... Kinds, typename... All>
bool is_one_of(const std::variant<All...>& value) {
  return (std::holds_alternative<Kinds>(value) || ...);
}

}  // namespace tandem
