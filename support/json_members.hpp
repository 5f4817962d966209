#pragma once

// Converts any plain struct to and from an object that has a field for each member, under the member's name. Only
// sources include this, because it is slow to compile. A conversion that is declared for one type comes first, so
// every source that converts that type must see it.

#include <algorithm>
#include <boost/pfr/core.hpp>
#include <boost/pfr/tuple_size.hpp>
#include <concepts>
#include <cstddef>
#include <ranges>
#include <string_view>
#include <type_traits>
#include <utility>

#include "support/json.hpp"

namespace tandem {
namespace members {

/// Gives each member an address, without making a T.
template <typename T>
union Specimen {
  constexpr Specimen() : none{} {}
  constexpr ~Specimen() {}  // NOLINT(modernize-use-equals-default): that would delete it.
  char none;
  T value;
};
template <typename T>
constexpr Specimen<T> specimen;

template <typename Member>
struct Address {
  const Member* of;
};

/// GCC and Clang both end a member's address with its name. From Boost 1.84, `pfr::get_name` does this.
template <auto Member>
consteval std::string_view name_in_address() {
  const std::string_view signature = __PRETTY_FUNCTION__;
  const std::string_view address = signature.substr(0, signature.find_last_not_of(")}", signature.rfind('}')) + 1);
  return address.substr(address.find_last_of(".:") + 1);
}

template <typename T, std::size_t Index>
constexpr std::string_view name =
    name_in_address<Address<boost::pfr::tuple_element_t<Index, T>>{&boost::pfr::get<Index>(specimen<T>.value)}>();

template <typename T>
using Indexes = std::make_index_sequence<boost::pfr::tuple_size_v<T>>;

/// Calls `visit(name, member)` for each.
template <typename T>
void each(T& self, const auto& visit) {
  [&]<std::size_t... Index>(std::index_sequence<Index...>) {
    (visit(name<std::remove_const_t<T>, Index>, boost::pfr::get<Index>(self)), ...);
  }(Indexes<std::remove_const_t<T>>{});
}

}  // namespace members

template <typename T>
concept PlainStruct = std::is_class_v<T> && std::is_aggregate_v<T> && !std::ranges::range<T>;

/// In another namespace, say `using tandem::to_json, tandem::from_json;`.
template <std::same_as<Json> Object, PlainStruct T>
void to_json(Object& json, const T& self) {
  json = Object::object();
  // Growing would copy the members, with all that they hold. A variant adds one more.
  json.template get_ref<typename Object::object_t&>().reserve(boost::pfr::tuple_size_v<T> + 1);
  members::each(self, [&](std::string_view name, const auto& member) { json[name] = member; });
}

template <std::same_as<Json> Object, PlainStruct T>
void from_json(const Object& json, T& self) {
  members::each(self, [&](std::string_view name, auto& member) { read_field(json, name, member); });
}

/// Whether the members are exactly these, with a space after each but the last. Assert it of whatever is stored, so
/// that renaming a member cannot lose a field.
template <typename T>
consteval bool is_stored_as(std::string_view names) {
  const auto take = [&](std::string_view name) {
    const bool next = names.substr(0, names.find(' ')) == name;
    names.remove_prefix(std::min(names.size(), name.size() + 1));
    return next;
  };
  return [&]<std::size_t... Index>(std::index_sequence<Index...>) {
    return (take(members::name<T, Index>) && ...) && names.empty();
  }(members::Indexes<T>{});
}

}  // namespace tandem
