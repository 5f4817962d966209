#pragma once

#include <cstdint>
#include <set>
#include <string_view>

#include "reports/prose/words.hpp"

namespace tandem::results {

/// In the order of a reference list.
enum class Source : std::uint8_t { sus, csi, nasa_tlx, balanced_latin_square };

/// The works that a Method has cited so far.
class References {
 public:
  /// "Brooke, 1996"
  std::string_view cite(Source source);
  /// In APA style; empty if nothing was cited.
  reports::Text list() const;

 private:
  std::set<Source> cited_;
};

}  // namespace tandem::results
