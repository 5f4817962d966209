#pragma once

#include <chrono>
#include <cstdint>
#include <nlohmann/json_fwd.hpp>
#include <optional>
#include <string>
#include <string_view>
#include <type_traits>
#include <utility>
#include <variant>

#include "support/result.hpp"

namespace tandem {

/// Keeps an object's keys in the order written. Only sources include <nlohmann/json.hpp>, which is slow to compile.
using Json = nlohmann::ordered_json;

/// Refuses text that is not JSON, naming the line, the column and the cause, and text that is nested so deeply
/// that reading it could exhaust the stack. Comments and a UTF-8 byte-order mark are allowed.
Result<Json> parse_json(std::string_view text);

/// An alternative of a variant that is written as an object with a "kind".
template <typename T>
concept Tagged = requires { std::string_view{T::kind}; };

template <typename T>
concept WholeNumber = std::is_integral_v<T> && !std::is_same_v<T, bool> && !std::is_same_v<T, char>;

/// As `get_to`, which would cast any number to a whole one. This refuses one that does not fit, alone or in a list.
template <typename T>
void read_json(const auto& json, T& value) {
  if constexpr (WholeNumber<T>) {
    const bool fits = json.is_number_unsigned()
                          ? std::in_range<T>(json.template get<std::uint64_t>())
                          : json.is_number_integer() && std::in_range<T>(json.template get<std::int64_t>());
    if (!fits) throw Refusal{"A whole number is missing, or is out of range."};
  } else if constexpr (requires { requires WholeNumber<std::remove_cvref_t<decltype(*value.begin())>>; }) {
    for (typename T::value_type one{}; const auto& entry : json) read_json(entry, one);
  }
  json.get_to(value);
}

/// A field that is absent keeps its default, so a struct can gain members and still read what was stored before.
void read_field(const auto& json, std::string_view name, auto& value) {
  if (const auto found = json.find(name); found != json.end()) read_json(*found, value);
}

}  // namespace tandem

/// Declares that a type has a conversion to and from JSON of its own.
// NOLINTBEGIN(bugprone-macro-parentheses): a type cannot be put in parentheses.
#define TANDEM_JSON(Type)                     \
  void to_json(::tandem::Json&, const Type&); \
  void from_json(const ::tandem::Json&, Type&)
// NOLINTEND(bugprone-macro-parentheses)

namespace nlohmann {

template <typename T>
struct adl_serializer<std::optional<T>, void> {
  static void to_json(auto& json, const std::optional<T>& value) { value ? json = *value : json = nullptr; }
  static void from_json(const auto& json, std::optional<T>& value) {
    value.reset();
    if (!json.is_null()) tandem::read_json(json, value.emplace());
  }
};

/// A duration is its count, and a time is its duration since 1970.
template <typename Rep, typename Period>
struct adl_serializer<std::chrono::duration<Rep, Period>, void> {
  using Duration = std::chrono::duration<Rep, Period>;
  static void to_json(auto& json, Duration value) { json = value.count(); }
  static void from_json(const auto& json, Duration& value) {
    constexpr std::chrono::years longest{1'000'000};  // Past any wrong clock, and far from overflowing a sum.
    Rep count{};
    tandem::read_json(json, count);
    value = Duration{count};
    if (value < -longest || value > longest) throw tandem::Refusal{"A time is out of range."};
  }
};
template <typename Duration>
struct adl_serializer<std::chrono::sys_time<Duration>, void> {
  using Time = std::chrono::sys_time<Duration>;
  static void to_json(auto& json, Time value) { json = value.time_since_epoch(); }
  static void from_json(const auto& json, Time& value) { value = Time{json.template get<Duration>()}; }
};

template <tandem::Tagged... Kinds>
struct adl_serializer<std::variant<Kinds...>, void> {
  static void to_json(auto& json, const std::variant<Kinds...>& value) {
    std::visit([&]<typename Kind>(const Kind& one) { write(json, one), json["kind"] = Kind::kind; }, value);
  }
  static void from_json(const auto& json, std::variant<Kinds...>& value) {
    const auto& kind = json.at("kind").template get_ref<const std::string&>();
    const bool known =
        ((kind == std::string_view{Kinds::kind} && (read(json, value.template emplace<Kinds>()), true)) || ...);
    if (!known) throw tandem::Refusal{"\"" + kind + "\" is not a kind that this version of Tandem knows."};
  }

 private:
  // A kind without fields needs no conversion of its own.
  template <typename Kind>
  static void write(auto& json, const Kind& one) {
    if constexpr (!std::is_empty_v<Kind>) json = one;
  }
  template <typename Kind>
  static void read(const auto& json, Kind& one) {
    if constexpr (!std::is_empty_v<Kind>) json.get_to(one);
  }
};

}  // namespace nlohmann
