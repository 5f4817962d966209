#include "analysis/words/wording.hpp"

#include <fmt/format.h>

#include "support/text.hpp"

namespace tandem::analysis {
namespace {

std::string label_in(const std::map<std::string, std::string>& labels, const std::string& name) {
  const auto found = labels.find(name);
  return found == labels.end() ? name : found->second;
}

}  // namespace

std::string Wording::factor(const std::string& name) const { return label_in(factors, name); }

std::string Wording::level(const std::string& name) const { return label_in(levels, name); }

std::string Wording::effect(const Effect& effect) const {
  std::string name;
  for (const std::string& one : effect.factors) name += (name.empty() ? "" : " × ") + factor(one);
  return name;
}

std::string Wording::pair(const Comparison& comparison) const {
  return level(comparison.a) + " − " + level(comparison.b);
}

Text Wording::subject(const std::string& test, std::size_t n) const {
  return fmt::format("{} of {} (", test, measure) + italic("n") + " = " + counted(n, unit) + ")";
}

std::string Wording::alpha_text() const { return fmt::format("{}", alpha).substr(1); }

std::string adjustment_name(Adjustment adjustment) {
  if (adjustment == Adjustment::none) return {};
  return adjustment == Adjustment::holm ? "Holm" : "Bonferroni";
}

}  // namespace tandem::analysis
