#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "support/result.hpp"

namespace tandem {

// Models as lme4 writes them, and contrasts as emmeans does. They are here because a study's plan is also read where
// there is no analysis/. A column whose name has one of ~ + * : | / ( ) ^ is written between backticks.

/// A column, or the columns of an interaction.
using Term = std::vector<std::string>;

/// "a:b"
std::string term_name(const Term& term);

struct RandomTerm {
  Term group;
  std::vector<Term> slopes;  ///< Besides its intercept. All of them correlate.

  bool operator==(const RandomTerm&) const = default;
};

struct Formula {
  std::string response;     ///< Empty if it was not written.
  std::vector<Term> fixed;  ///< Besides the intercept. Main effects come first, and no lower-order effect is absent.
  std::vector<RandomTerm> random;

  /// The columns of the fixed part, in order of first appearance.
  Term predictors() const;
  /// Those, then any others of the random terms.
  Term columns() const;
  bool operator==(const Formula&) const = default;
};

/// "y ~ a * b + (1 + a | id)", with or without "y ~".
Result<Formula> parse_formula(std::string_view text);
/// With each term written out. It reads back as the same formula.
std::string formula_text(const Formula& formula);

/// Every main effect and interaction of these columns.
std::vector<Term> crossed_terms(const Term& columns);

enum class ModelFamily : std::uint8_t { gaussian, binomial, poisson, ordinal };
constexpr std::array<std::string_view, 4> model_family_names{"gaussian", "binomial", "poisson", "ordinal"};

/// The cells of some factors, to be compared in pairs within each cell of some others.
struct Compared {
  Term factors;
  Term by;

  Term all() const;
  bool operator==(const Compared&) const = default;
};

/// "a", "a:b" or "a|b"
Result<Compared> parse_compared(std::string_view text);
std::string compared_text(const Compared& compared);

}  // namespace tandem
