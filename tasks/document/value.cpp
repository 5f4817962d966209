#include "tasks/document/value.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>

#include "support/text.hpp"

namespace tandem {

EntityId EntityId::named(Kind kind, std::string_view name) {
  return {fmt::format("{}:{}", static_cast<char>(kind), name)};
}

EntityId EntityId::counted(Kind kind, Writer writer, std::uint32_t counter) {
  return {fmt::format("{}:{}.{}", static_cast<char>(kind), writer, counter)};
}

std::optional<Writer> writer_of(const EntityId& id) {
  const std::size_t dot = id.text.find('.', 2);
  if (dot == std::string::npos) return std::nullopt;
  const char* text = id.text.data();
  Writer writer = 0;
  std::uint32_t counter = 0;
  std::from_chars(text + 2, text + dot, writer);
  std::from_chars(text + dot + 1, text + id.text.size(), counter);
  return id == EntityId::counted(Kind{*text}, writer, counter) ? std::optional{writer} : std::nullopt;
}

bool Attributes::has(std::string_view name) const { return std::ranges::count(all, name, &Attribute::name) > 0; }

std::string Attributes::operator[](std::string_view name) const {
  const auto found = std::ranges::find(all, name, &Attribute::name);
  return found == all.end() ? "" : found->text;
}

void Attributes::set(std::string_view name, std::string text) {
  const auto found = std::ranges::find(all, name, &Attribute::name);
  (found == all.end() ? all.emplace_back(Attribute{.name = std::string{name}}) : *found).text = std::move(text);
}

std::string Attributes::take(std::string_view name) {
  std::string text = (*this)[name];
  std::erase_if(all, [&](const Attribute& one) { return one.name == name; });
  return text;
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
