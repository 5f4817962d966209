#include "tasks/value.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "support/text.hpp"

namespace tandem {

EntityId EntityId::named(Kind kind, std::string_view name) {
  return {fmt::format("{}:{}", static_cast<char>(kind), name)};
}

EntityId EntityId::counted(Kind kind, Writer writer, std::uint32_t counter) {
  return {fmt::format("{}:{}.{}", static_cast<char>(kind), writer, counter)};
}

Value to_value(const Operand& operand) {
  return std::visit([](const auto& one) { return Value{one}; }, operand);
}

bool valid_name(std::string_view name) {
  constexpr std::size_t longest = 64;
  const auto allowed = [](char c) {
    const bool beyond_ascii = static_cast<unsigned char>(c) >= 0x80;  // Letters of other scripts.
    return beyond_ascii || (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || (c >= '0' && c <= '9') || c == '_';
  };
  return !name.empty() && character_count(name) <= longest && std::ranges::all_of(name, allowed);
}

}  // namespace tandem
