#pragma once

// What each kind of event says about itself. Storage, loading, replay, exports, erasure, the codebook and the ethics
// packet all follow from this, and an event that leaves any of it out does not compile.

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <string_view>
#include <type_traits>
#include <utility>

namespace tandem {

/// Whose an event is, and so what becomes of it when a person withdraws or is erased.
enum class Owner : std::uint8_t {
  study,
  team,
  members,      ///< Made from what a team typed, so it loses its text when any member goes.
  person,       ///< It goes with them.
  person_base,  ///< Theirs, but later events build on it. Erasure keeps it without text; exports leave it out.
  person_count  ///< Theirs, but the participant flow counts it. It stays without text, in exports too.
};

/// What an event changes.
enum class Alters : std::uint8_t {
  nothing,  ///< So it need not be read to load the log.
  work,     ///< Only what people are making.
  course    ///< It can bear on who is where.
};

/// Where the researcher sees an event.
enum class Seen : std::uint8_t { in_exports, in_replay_too };

struct About {
  /// `words` are for someone who does not program.
  consteval About(Owner whose, Alters changes, Seen where, std::string_view words)
      : owner{whose}, alters{changes}, seen{where}, meaning{words} {}

  Owner owner;
  Alters alters;
  Seen seen;
  std::string_view meaning;
};

/// What a field can tell of a person.
enum class Holds : std::uint8_t {
  plain,     ///< Nothing that anybody typed: numbers, and the study's or the program's own words.
  prose,     ///< Typed text, or a sentence of Tandem's that may quote some.
  work,      ///< Typed names and values. Whatever replaces two that differ must differ too.
  personal,  ///< Not typed, but about the person, so it goes with them.
  identity,  ///< Typed text that says who someone is. It is not exported with the event.
  secret     ///< Such as tokens' hashes and the tasks' solutions. It is never exported.
};

template <std::size_t Size>
struct FieldName {
  consteval FieldName(const char (&literal)[Size]) {  // NOLINT(modernize-avoid-c-arrays): a string literal is one.
    std::copy_n(literal, Size, letters.begin());
  }
  std::array<char, Size> letters{};
};

/// One field of an event, under the name by which it is stored.
template <FieldName Name, auto Member, Holds What>
struct Stored {
  static constexpr const char* name = Name.letters.data();
  static constexpr auto member = Member;
  static constexpr Holds holds = What;
};

/// All of an event's fields, in the order of its members.
template <typename... Each>
struct FieldList {
  /// Whether they fill the struct, and leave no room for one more.
  template <typename Kind>
  static constexpr bool covers =
      requires(Kind one) { Kind{one.*Each::member...}; } && !requires(Kind one) { Kind{one.*Each::member..., {}}; };

  static void each(const auto& visit) { (visit(Each{}), ...); }
};

/// An event has a `kind`, an `about` and `Fields`. A type from a lower layer gets the last two by specialising this.
template <typename Kind>
struct Declaration : Kind {};

template <typename Kind>
concept FullyDeclared = requires {
  std::string_view{Kind::kind};
  About{Declaration<Kind>::about};
  requires Declaration<Kind>::Fields::template covers<Kind>;
};

/// Calls `visit(field, value)` for each field, where `field` is a `Stored`.
template <typename Kind>
void each_field(Kind& event, const auto& visit) {
  Declaration<std::remove_const_t<Kind>>::Fields::each(
      [&]<typename One>(One field) { visit(field, event.*One::member); });
}

}  // namespace tandem
