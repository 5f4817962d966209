#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "analysis/test.hpp"
#include "support/formula.hpp"
#include "support/result.hpp"

namespace tandem::analysis {

enum class Adjustment : std::uint8_t { none, bonferroni, holm, tukey };

// In the enumeration's order.
constexpr std::array<std::string_view, 4> adjustment_names{"none", "bonferroni", "holm", "tukey"};

enum class RatingScale : std::uint8_t { nominal, ordinal, interval };
constexpr std::array<std::string_view, 3> rating_scale_names{"nominal", "ordinal", "interval"};

/// Keeps the rows that have this value in this column.
struct Filter {
  std::string column;
  std::string value;
  bool operator==(const Filter&) const = default;
};

/// One analysis of a table that has a row for each observation. The strings name its columns.
struct Request {
  std::string id;
  std::string dv;
  std::vector<std::string> within;
  std::vector<std::string> between;
  std::vector<std::string> observed;  ///< The factors that were measured and not manipulated, for generalised η².
  std::string team;                   ///< If set, a test runs on team means, unless it is of members.
  std::vector<Filter> where;          ///< A row must pass one of the filters on each column that has any.
  const Test* test = &describe_test;
  Adjustment adjust = Adjustment::holm;

  // Each of these is for the tests that take its option.
  std::vector<Compared> compare;
  Formula model;  ///< Its response is `dv`, and is left empty.
  std::vector<std::string> numeric;
  ModelFamily family = ModelFamily::gaussian;
  std::optional<double> against;
  std::optional<double> equivalence;
  bool bayes = false;
  std::string with;
  CorrelationMethod method = CorrelationMethod::pearson;
  std::string rater;
  std::optional<RatingScale> scale;

  bool of_text() const { return test->of_text != nullptr && test->of_text(*this); }

  bool of_team_means() const { return !team.empty() && !test->of_members; }
  bool adjusts() const { return test->compares_pairs || !compare.empty(); }
  bool operator==(const Request&) const = default;
};

std::vector<std::string_view> test_names();
Result<const Test*> test_named(std::string_view name);
Result<Adjustment> adjustment_named(std::string_view name);

/// The columns of its factors, its ids, its teams and any other text, each once.
std::vector<std::string> label_columns(const Request& request);
/// Those of numbers, besides the measure.
std::vector<std::string> covariate_columns(const Request& request);

/// Its formula, with its measure.
std::string model_text(const Request& request);

/// Why the factors or the options do not suit the test, if they do not.
std::optional<Refusal> unsuitable(const Request& request);

/// The options of `tandem analyze` that make this request.
std::vector<std::string> to_arguments(const Request& request);

/// Reads options and their values, in turn. `--bayes` has no value.
Result<Request> from_arguments(std::span<const std::string> arguments);

}  // namespace tandem::analysis
