#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "tasks/document/value.hpp"

namespace tandem::prose {

// How a text's cells name its characters.

/// So that the strikes of a run fit a cell.
constexpr std::size_t longest_run = 500;

/// One character, for good: "x:3.17/4".
struct Mark {
  EntityId run;
  std::uint32_t offset = 0;

  std::string text() const;
  /// Empty if it is not well formed.
  static std::optional<Mark> read(std::string_view text);
};

/// Where a run was put: "after x:3.17/4", "before x:3.17/4", or "start".
struct Origin {
  std::optional<Mark> beside;  ///< Empty at the start.
  bool before = false;

  std::string text() const;
  static std::optional<Origin> read(std::string_view text);
};

/// For each character of a run, how often it has been deleted or brought back, so that an odd count hides it. Partners'
/// counts merge by taking the greater. They are written as stretches, without those of 0: "4-9:1 12-13:2".
struct Strikes {
  std::vector<std::uint32_t> counts;

  std::uint32_t operator[](std::size_t offset) const { return offset < counts.size() ? counts[offset] : 0; }
  bool hides(std::size_t offset) const { return (*this)[offset] % 2 == 1; }
  /// Unless it is already higher.
  void raise(std::size_t offset, std::uint32_t count);
  std::string text() const;
  static std::optional<Strikes> read(std::string_view text);
};

}  // namespace tandem::prose
