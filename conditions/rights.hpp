#pragma once

#include <array>
#include <cstdint>
#include <initializer_list>
#include <optional>
#include <span>
#include <string_view>

#include "conditions/sharing.hpp"
#include "support/result.hpp"
#include "tasks/document/document.hpp"

namespace tandem {

/// A part of a document that an author may be allowed to change.
enum class Right : std::uint8_t {
  trees,            ///< All but those that implement stubs.
  implementations,  ///< Those.
  variables,
  stubs,
  board,  ///< The order of the feature board, and the columns of its stubs.
  scene,
  notes,
};
/// As study.json names them.
constexpr auto right_names =
    std::to_array<std::string_view>({"trees", "implementations", "variables", "stubs", "board", "scene", "notes"});

struct Rights {
  std::uint32_t bits = 0;

  static Rights all() { return {(1U << right_names.size()) - 1}; }
  static Rights of(std::initializer_list<Right> rights);

  bool has(Right right) const { return overlap(of({right})); }
  bool overlap(Rights other) const { return (bits & other.bits) != 0; }
  Rights operator&(Rights other) const { return {bits & other.bits}; }
  Rights operator|(Rights other) const { return {bits | other.bits}; }
  bool operator==(const Rights&) const = default;
};

/// All that anyone may change in such a condition and document.
Rights rights_offered(const Features& features, const Document& document);

/// Any one of these lets an author change this entity, or hang something under it. A loose node is in no tree yet, so
/// either right over trees will do.
Rights rights_over(const Document& document, const EntityId& id);

/// Why an author with these rights may not make these admissible writes. Anyone may arrange the canvas.
std::optional<Refusal> beyond_rights(Rights rights, const Document& document, std::span<const Write> writes);

}  // namespace tandem
