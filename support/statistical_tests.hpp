#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <string_view>

// The one list of statistical tests. Each is declared as NAME_test, in a file of analysis/tests/. The list is here
// because a study's plan is also read where there is no analysis/, as in the browser. So a line has what that reader
// needs: the name, what a study must have for its plan to name the test, and the cause and the fix if it has not.

// clang-format off
#define TANDEM_STATISTICAL_TESTS(LINE) \
  LINE(describe, nothing) \
  LINE(anova, two_conditions) \
  LINE(t, two_conditions) \
  LINE(friedman, within, "Friedman's test needs a within factor.", R"(Use "kruskal" or "anova".)") \
  LINE(wilcoxon, two_conditions) \
  LINE(kruskal, between, "The Kruskal-Wallis test needs a between factor.", R"(Use "friedman" or "anova".)") \
  LINE(mixed, members, "The mixed model needs a within factor, and teams of two or more.", R"(Use "anova".)") \
  LINE(art, two_conditions) \
  LINE(int, two_conditions) \
  LINE(model, values) \
  LINE(correlation, values) \
  LINE(chi2, values) \
  LINE(cochran, within, "Cochran's test needs a within factor.", R"(Use "chi2".)") \
  LINE(agreement, not_for_plans) \
  LINE(alpha, not_for_plans)
// clang-format on

namespace tandem {

constexpr std::size_t most_within_factors = 4;
constexpr std::size_t most_between_factors = 3;

enum class CorrelationMethod : std::uint8_t { pearson, spearman, kendall };
constexpr std::array<std::string_view, 3> correlation_method_names{"pearson", "spearman", "kendall"};

struct ListedTest {
  /// `values` need not differ in any condition. `members` is a within factor, and partners who each have a value of
  /// their own.
  enum class Needs : std::uint8_t { nothing, values, two_conditions, within, between, members, not_for_plans };

  std::string_view name;
  Needs needs = Needs::nothing;
  std::string_view cause;
  std::string_view fix;
};

#define TANDEM_LISTED(name, ...) ListedTest{#name, ListedTest::Needs::__VA_ARGS__},
inline constexpr std::array listed_tests{TANDEM_STATISTICAL_TESTS(TANDEM_LISTED)};
#undef TANDEM_LISTED

}  // namespace tandem
