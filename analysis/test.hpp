#pragma once

#include <array>
#include <cstddef>
#include <string>
#include <string_view>

#include "analysis/results.hpp"
#include "analysis/table/sample.hpp"
#include "support/result.hpp"
#include "support/statistical_tests.hpp"

namespace tandem::analysis {

struct Request;

/// The numbers of within and between factors that a test takes.
struct Designs {
  bool (*include)(std::size_t within, std::size_t between) = nullptr;
  std::string_view in_words;  ///< Completes "--test NAME takes".
};

inline constexpr Designs one_factor{[](std::size_t within, std::size_t between) { return within + between == 1; },
                                    "one factor, in --within or in --between"};
inline constexpr Designs one_within_factor{
    [](std::size_t within, std::size_t between) { return within == 1 && between == 0; },
    "one --within factor and no other"};
inline constexpr Designs one_between_factor{
    [](std::size_t within, std::size_t between) { return within == 0 && between == 1; },
    "one --between factor and no other"};
inline constexpr Designs factorial_designs{[](std::size_t within, std::size_t between) {
                                             return within + between > 0 && within <= most_within_factors &&
                                                    between <= most_between_factors;
                                           },
                                           "up to four factors in --within and three in --between, and at least one"};

/// How a report uses a test, which its words for the Method depend on.
struct Usage {
  bool within = false;  ///< It is given such a factor.
  bool between = false;
  bool share = false;                ///< The values are 0 or 1.
  bool follows_up = false;           ///< There is more than one pair to compare.
  const Request* request = nullptr;  ///< For the options that it is run with. Null if it only follows another test up.

  Text then(const Text& tests) const { return follows_up ? ", followed where significant by " + tests : Text{}; }
  Text for_shares(const Text& name) const { return share ? " (for yes or no, it is " + name + ")" : Text{}; }
};

/// How `reproduce.R` computes a test again.
struct InR {
  /// Defines `NAME_test`, which gives a table for each kind of row. It may call the R of any other test.
  std::string_view code;
  std::string_view packages;  ///< Those that it always needs, with spaces between them.
  double tolerance = 1e-6;    ///< The relative difference up to which R agrees.
};

/// A statistical test. Its rows and sentences come with the numbers that `run` puts in the results.
struct Test {
  std::string_view name;
  Designs designs;
  /// Is given two or more units, some values that differ, and two or more levels of each factor. Leaves each pair's
  /// `p_adjusted` empty. It may throw its Refusal.
  Result<Results> (*run)(const Sample&, const Request&) = nullptr;
  /// Completes "… was analysed with".
  Text (*method)(const Usage&) = nullptr;
  InR r;

  std::string_view options;        ///< Those that it takes and some tests do not, with spaces between them.
  bool compares_pairs = false;     ///< So an adjustment applies.
  bool of_ranks = false;           ///< So it gets exact ties, and is checked by a team's members.
  bool of_members = false;         ///< It needs teams, and gets their members with any gaps in place of their means.
  bool of_rows = false;            ///< It gets the sample's frame in place of units.
  bool takes_all_factors = false;  ///< A report runs it once, and not on each factor at each level of the others.
  bool plain_anova = false;        ///< A plan's rules for sphericity and for Order apply to it.

  /// What a report runs on one factor of that kind, if not this test.
  const Test* for_within = nullptr;
  const Test* for_between = nullptr;
  /// Why its options cannot be used on any table, if they cannot.
  std::optional<Refusal> (*unsuitable)(const Request&) = nullptr;
  /// Whether its measure is text. Null if that is always a number.
  bool (*of_text)(const Request&) = nullptr;

  bool takes(std::string_view option) const {
    return (" " + std::string{options} + " ").find(" " + std::string{option} + " ") != std::string::npos;
  }

  const Test* for_factor(bool between) const {
    const Test* other = between ? for_between : for_within;
    return other == nullptr ? this : other;
  }
};

#define TANDEM_DECLARED(name, ...) extern const Test name##_test;
TANDEM_STATISTICAL_TESTS(TANDEM_DECLARED)
#undef TANDEM_DECLARED

#define TANDEM_ADDRESS(name, ...) &name##_test,
inline constexpr std::array all_tests{TANDEM_STATISTICAL_TESTS(TANDEM_ADDRESS)};
#undef TANDEM_ADDRESS

}  // namespace tandem::analysis
