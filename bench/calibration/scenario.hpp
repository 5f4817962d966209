#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "analysis/table/sample.hpp"
#include "support/random.hpp"

// Simulated studies of pairs. Each value is a standard normal score, moved by any real effect and then given a shape.
// Partners' scores correlate by .5, and so do a person's in two conditions.

namespace tandem::calibration {

enum class Shape : std::uint8_t { normal, log_normal, five_point, rare_count };

inline constexpr std::array shapes{Shape::normal, Shape::log_normal, Shape::five_point, Shape::rare_count};
constexpr std::array<std::string_view, 4> shape_names{"Normal", "Log-normal", "Five-point", "Rare count"};

/// Its factors are called A, B and so on, between before within.
struct Design {
  std::vector<std::size_t> between;  ///< The number of levels of each factor.
  std::vector<std::size_t> within;
  bool unequal = false;      ///< The last level of A has a third as many teams as each other one.
  bool first_alone = false;  ///< Partners are unrelated in the first condition, and correlate by .8 in the others.
  bool shared = false;       ///< Partners have the same values, as with a team's time, so a team is like one person.

  std::size_t factors() const { return between.size() + within.size(); }
};

struct Scenario {
  Design design;
  std::size_t teams = 0;
  Shape shape = Shape::normal;
  double effect = 0;            ///< From the real factor's first level to its last, in SDs of the scores.
  std::size_t real_factor = 0;  ///< Its place among the factors.
};

std::string factor_name(std::size_t place);

/// "2 between × 3 within, unequal groups, 16 teams, Log-normal, B moves by 2 SD"
std::string name_of(const Scenario& scenario);

/// Each scenario has studies of its own, the same for every test and on every run.
Random seeded_by(const Scenario& scenario);

/// A unit for each person. Partners follow each other.
analysis::Sample draw(const Scenario& scenario, Random& random);

analysis::Sample team_means(const analysis::Sample& people);

}  // namespace tandem::calibration
