#include "support/mistake.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace tandem {
namespace {

/// More come only from a file of another kind, and would bury the first.
constexpr std::size_t max_mistakes_listed = 1000;

}  // namespace

std::string to_string(const Mistake& mistake) {
  return mistake.file + ": " + (mistake.place.empty() ? "" : mistake.place + ": ") + mistake.cause +
         (mistake.fix.empty() ? "" : " " + mistake.fix);
}

Refusal refusal_for(std::span<const Mistake> mistakes) {
  std::string lines;
  const std::span listed = mistakes.first(std::min(mistakes.size(), max_mistakes_listed));
  for (const Mistake& mistake : listed) lines += (lines.empty() ? "" : "\n") + to_string(mistake);
  if (listed.size() < mistakes.size()) lines += fmt::format("\nAnd at least {} more.", mistakes.size() - listed.size());
  return Refusal{lines};
}

}  // namespace tandem
