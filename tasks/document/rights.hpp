#pragma once

#include <cstdint>
#include <initializer_list>
#include <span>
#include <string_view>

#include "tasks/document/document.hpp"

namespace tandem {

/// A part of a document that an author may be allowed to change. Each craft names its own, in the namespace `right`.
struct Right {
  std::string_view name;     ///< In study.json: "board".
  std::string_view part;     ///< In a sentence: "the feature board".
  std::string_view feature;  ///< What a condition must switch on for anyone to have it; empty if nothing.
};

/// Those of every craft, in the order of the list of crafts.
std::span<const Right> declared_rights();

struct Rights {
  std::uint32_t bits = 0;  ///< In the order of `declared_rights`.

  static Rights all() { return {(1U << declared_rights().size()) - 1}; }
  static Rights of(std::initializer_list<Right> rights);

  bool has(const Right& right) const { return overlap(of({right})); }
  bool overlap(Rights other) const { return (bits & other.bits) != 0; }
  /// Null if there is none.
  const Right* first() const;
  Rights operator&(Rights other) const { return {bits & other.bits}; }
  Rights operator|(Rights other) const { return {bits | other.bits}; }
  bool operator==(const Rights&) const = default;
};

/// Any one of these lets an author change this entity, or hang something under it.
Rights rights_over(const Document& document, const EntityId& id);

}  // namespace tandem
