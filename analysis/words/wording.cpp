#include "analysis/words/wording.hpp"

#include <fmt/format.h>

#include "support/text.hpp"

namespace tandem::analysis {
namespace {

std::string label_in(const std::map<std::string, std::string>& labels, const std::string& name) {
  const auto found = labels.find(name);
  return found == labels.end() ? name : found->second;
}

/// Not with a comma, which separates the cells in a list.
std::string cell_label(const Wording& wording, const Term& factors, Term levels) {
  for (auto factor = factors.begin(); std::string& level : levels) {
    if (const auto own = wording.levels_by_factor.find(*factor++); own != wording.levels_by_factor.end())
      level = label_in(own->second, level);
  }
  return fmt::to_string(fmt::join(levels, "/"));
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
  return level(comparison.a) + " − " + (comparison.against ? fmt::to_string(*comparison.against) : level(comparison.b));
}

std::string Wording::where(const Effect& effect) const {
  std::vector<std::string> numbers;
  for (const std::string& number : effect.where_zero) numbers.push_back(factor(number));
  return numbers.empty() ? "" : " where " + listed(numbers) + (numbers.size() == 1 ? " is 0" : " are 0");
}

Wording Wording::of(const ContrastFamily& family) const {
  Wording own = *this;
  own.across.clear();
  for (const ContrastFamily::Mean& mean : family.means)
    own.levels[term_name(mean.levels)] = cell_label(*this, family.of.factors, mean.levels);
  return own;
}

std::string Wording::held(const ContrastFamily& family) const { return cell_label(*this, family.of.by, family.by); }

std::string Wording::title(const ContrastFamily& family) const {
  return effect({.factors = family.of.factors}) + (family.by.empty() ? "" : " in " + held(family));
}

Text Wording::subject(const std::string& test, std::size_t n) const {
  return fmt::format("{} of {} (", test, measure) + italic("n") + " = " + counted(n, unit) + ")";
}

std::string Wording::alpha_text() const { return fmt::format("{}", alpha).substr(1); }

std::string adjustment_name(Adjustment adjustment) {
  if (adjustment == Adjustment::none) return {};
  return as_words(std::string{adjustment_names.at(static_cast<std::size_t>(adjustment))});
}

}  // namespace tandem::analysis
