#pragma once

// What a file that people write may hold. Its reader takes the keys, bounds and words from here, and so does the JSON
// Schema that gives an editor completion.

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <utility>
#include <variant>
#include <vector>

namespace tandem {

using Names = std::vector<std::string_view>;

struct SchemaKey;

struct Schema {
  enum class Kind : std::uint8_t { text, flag, number, whole_number, word, list, object, map, either, named };
  Kind kind = Kind::text;
  double low = 0;  ///< Of a number, or of a list's length.
  double high = 0;
  std::string_view text;  ///< The pattern of a text, or the name of what is named.
  Names words;
  std::vector<SchemaKey> keys;
  std::vector<Schema> parts;                ///< The entry of a list or a map, or the alternatives.
  const Schema& (*definition)() = nullptr;  ///< Of what is named, which may hold itself.
  std::string help;
};

struct SchemaKey {
  using Default = std::variant<std::monostate, bool, double, std::string_view>;
  std::string_view name;
  Schema value;
  std::string help;
  Default by_default;
  bool required = false;
};

namespace schema {

inline Schema text(std::string_view pattern = {}) { return {.text = pattern}; }
inline Schema flag() { return {.kind = Schema::Kind::flag}; }
inline Schema number(double low, double high) { return {.kind = Schema::Kind::number, .low = low, .high = high}; }
inline Schema whole_number(double low, double high) {
  return {.kind = Schema::Kind::whole_number, .low = low, .high = high};
}
inline Schema word(Names words) { return {.kind = Schema::Kind::word, .words = std::move(words)}; }
Schema word_from(const auto& words) { return word({words.begin(), words.end()}); }
inline Schema list(std::size_t fewest, std::size_t most, Schema entry) {
  return {.kind = Schema::Kind::list,
          .low = static_cast<double>(fewest),
          .high = static_cast<double>(most),
          .parts = {std::move(entry)}};
}
/// Messages list the keys in this order.
inline Schema object(std::vector<SchemaKey> keys) { return {.kind = Schema::Kind::object, .keys = std::move(keys)}; }
/// An object whose keys depend on the rest of the file.
inline Schema map(Schema value) { return {.kind = Schema::Kind::map, .parts = {std::move(value)}}; }
/// The alternatives are of different kinds.
inline Schema either(std::vector<Schema> parts) { return {.kind = Schema::Kind::either, .parts = std::move(parts)}; }
inline Schema explained(std::string help, Schema value) {
  value.help = std::move(help);
  return value;
}
/// For what is used in several places, or within itself.
template <Schema (*Make)()>
Schema named(std::string_view name) {
  return {.kind = Schema::Kind::named, .text = name, .definition = []() -> const Schema& {
            static const Schema made = Make();  // NOLINT(bugprone-dynamic-static-initializers): made on first use.
            return made;
          }};
}
/// What `Field::id` accepts.
Schema id();

inline SchemaKey required(std::string_view name, Schema value, std::string help = "") {
  return {.name = name, .value = std::move(value), .help = std::move(help), .required = true};
}

}  // namespace schema
}  // namespace tandem
