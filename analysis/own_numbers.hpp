#pragma once

#include <concepts>
#include <cstddef>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <variant>
#include <vector>

#include "analysis/words/grid.hpp"
#include "analysis/words/plot.hpp"
#include "analysis/words/text.hpp"

// The numbers that are a test's own. They are a plain struct in that test's file, whose member functions give their
// rows and their words. The two classes here hold any such struct, so that nothing else need know it.

namespace tandem::analysis {

struct Overall;
struct Results;
struct Wording;

struct Interval {
  double low = 0;
  double high = 0;
};

/// An interval is printed as NAME_low and NAME_high.
struct NamedValue {
  std::string_view name;
  std::variant<std::string, std::size_t, double, std::optional<double>, std::optional<Interval>> value;
};

/// Of `tandem analyze --json`. Its first value, "test", names its kind.
using ResultRow = std::vector<NamedValue>;

/// They make "SUBJECT was significant, STATISTIC, p = .011, SIZE. AFTERWORD", or with no p, "SUBJECT STATISTIC."
/// With no subject they make only the afterword.
struct OverallWords {
  Text subject;
  Text statistic;
  Text size;
  Text afterword;
  Grid grid;                      ///< If it has a table of its own, with one group of rows.
  std::string in_place_of_pairs;  ///< A sentence, if the comparisons of pairs would say nothing.
  Text opening;                   ///< If the results have effects: a sentence on the model that they are from.
  std::vector<Plot> plots;
  /// If no comparison of levels can tell the finding: a plain sentence for a significant p, and one for any other.
  std::string if_clear;
  std::string if_unclear;
};

/// Of a test of all levels at once.
class OverallNumbers {
 public:
  template <typename Own>
    requires(!std::same_as<Own, OverallNumbers>) && requires { &Own::rows; }
  OverallNumbers(Own own) : held_{std::make_shared<const Held<Own>>(std::move(own))} {}

  /// The check's p is added to the first.
  std::vector<ResultRow> rows(const Overall& overall) const { return held_->rows(overall); }
  OverallWords words(const Results& results, const Wording& wording) const { return held_->words(results, wording); }

  /// Null if they are another test's.
  template <typename Own>
  const Own* as() const {
    const auto* held = dynamic_cast<const Held<Own>*>(held_.get());
    return held == nullptr ? nullptr : &held->own;
  }

 private:
  struct Any {
    virtual ~Any() = default;
    virtual std::vector<ResultRow> rows(const Overall&) const = 0;
    virtual OverallWords words(const Results&, const Wording&) const = 0;
  };

  template <typename Own>
  struct Held final : Any {
    explicit Held(Own numbers) : own{std::move(numbers)} {}
    std::vector<ResultRow> rows(const Overall& overall) const override { return own.rows(overall); }
    OverallWords words(const Results& results, const Wording& wording) const override {
      return own.words(results, wording);
    }
    Own own;
  };

  std::shared_ptr<const Any> held_;
};

/// How far a test puts the first level of a pair above the second.
struct Lead {
  double size = 0;
  std::optional<Interval> ci;
  bool of_ranks = false;   ///< Only its sign then counts.
  std::string_view ratio;  ///< "odds ratio", if it is the logarithm of one. Otherwise it is a difference of means.
};

struct PairMethod {
  Text name;     ///< Takes an "s" for several pairs.
  Text formula;  ///< Sentences for the note under their table.
};

/// They make "STATISTIC, p = .011, SIZE".
struct PairWords {
  Text statistic;  ///< Empty if it is the comparison's t, which then has columns too.
  Text size;
  std::vector<std::pair<Text, Text>> columns;  ///< Of the table of pairs, as heading and value.
};

/// Of a test of two levels.
class PairNumbers {
 public:
  PairNumbers() = default;
  template <typename Own>
    requires(!std::same_as<Own, PairNumbers>) && requires { &Own::lead; }
  PairNumbers(Own own) : held_{std::make_shared<const Held<Own>>(std::move(own))} {}

  /// What every comparison has is added to it.
  ResultRow row() const { return held_->row(); }
  Lead lead() const { return held_->lead(); }
  PairMethod method() const { return held_->method(); }
  PairWords words() const { return held_->words(); }

  /// Null if they are another test's.
  template <typename Own>
  const Own* as() const {
    const auto* held = dynamic_cast<const Held<Own>*>(held_.get());
    return held == nullptr ? nullptr : &held->own;
  }

 private:
  struct Any {
    virtual ~Any() = default;
    virtual ResultRow row() const = 0;
    virtual Lead lead() const = 0;
    virtual PairMethod method() const = 0;
    virtual PairWords words() const = 0;
  };

  template <typename Own>
  struct Held final : Any {
    explicit Held(Own numbers) : own{std::move(numbers)} {}
    ResultRow row() const override { return own.row(); }
    Lead lead() const override { return own.lead(); }
    PairMethod method() const override { return own.method(); }
    PairWords words() const override { return own.words(); }
    Own own;
  };

  std::shared_ptr<const Any> held_;
};

}  // namespace tandem::analysis
