#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <map>
#include <numeric>

#include "analysis/numerics/distributions.hpp"
#include "analysis/request.hpp"
#include "analysis/statistics/fisher_exact.hpp"
#include "analysis/test.hpp"
#include "analysis/words/apa.hpp"
#include "analysis/words/wording.hpp"

namespace tandem::analysis {
namespace {

constexpr std::size_t most_categories = 100;

/// Cochran's (1954) rule for when χ² can be trusted.
constexpr double least_safe_expected = 5;

double sum_of(const std::vector<std::size_t>& counts) {
  return static_cast<double>(std::reduce(counts.begin(), counts.end()));
}

struct CountedAnswers {
  Term factors;  ///< With none, the one group is tested against equal shares.
  std::vector<std::string> groups;
  std::vector<std::string> categories;
  CountTable counts;
  std::size_t n = 0;
  double chi2 = 0;
  double df = 0;
  double min_expected = 0;

  /// Cramér's V, or Cohen's w.
  double size() const {
    const std::size_t side = factors.empty() ? 1 : std::min(groups.size(), categories.size()) - 1;
    return std::sqrt(chi2 / static_cast<double>(n * side));
  }

  std::vector<ResultRow> rows(const Overall& overall) const {
    ResultRow row{{"test", factors.empty() ? "chi2_fit" : "chi2"},
                  {"n", n},
                  {"chi2", chi2},
                  {"df", df},
                  {"p", overall.p},
                  {"min_expected", min_expected},
                  {factors.empty() ? "cohens_w" : "cramers_v", size()}};
    if (!factors.empty()) row.push_back({"fisher_p", fisher_exact_p(counts)});
    return {row};
  }

  /// "Live (12 of 20)"
  std::string commonest(std::size_t group, const Wording& wording) const {
    const std::size_t most = std::ranges::max(counts[group]);
    std::vector<std::string> tied;
    for (std::size_t category = 0; category < categories.size(); ++category) {
      if (counts[group][category] == most) tied.push_back(wording.level(categories[category]));
    }
    return fmt::format("{} ({} of {}{}){}", listed(tied), most, sum_of(counts[group]), tied.size() > 1 ? " each" : "",
                       factors.empty() ? "" : " in " + wording.level(groups[group]));
  }

  OverallWords words(const Results&, const Wording& wording) const {
    const std::string by = wording.effect({.factors = factors});
    const std::string title = wording.measure + (factors.empty() ? "" : " by " + by);
    Grid grid{.title = title + ": counts", .header = {""}, .groups = {{}}};
    CountsPlot plot;
    std::vector<std::string> modes;
    for (std::size_t group = 0; group < groups.size(); ++group) {
      plot.bars.push_back({.label = factors.empty() ? "All" : wording.level(groups[group]), .counts = counts[group]});
      grid.header.emplace_back(plot.bars.back().label);
      modes.push_back(commonest(group, wording));
    }
    for (std::size_t category = 0; category < categories.size(); ++category) {
      Grid::Row& row =
          grid.groups.front().rows.emplace_back(1, plot.categories.emplace_back(wording.level(categories[category])));
      for (const std::vector<std::size_t>& own : counts)
        row.emplace_back(
            fmt::format("{} ({}%)", own[category], decimal(100 * static_cast<double>(own[category]) / sum_of(own), 0)));
    }
    const std::string most = fmt::format("The commonest was {}.", listed_briefly(modes));
    return {
        .subject = fmt::format("The χ² test of {}{}", title, factors.empty() ? " against equal shares" : ""),
        .statistic = fmt::format("χ²({}, ", degrees(df)) + italic("N") + fmt::format(" = {}) = {}", n, decimal(chi2)),
        .size = factors.empty() ? italic("w") + " = " + decimal(size()) : italic("V") + " = " + proportion(size()),
        .grid = std::move(grid),
        .plots = {{.name = "counts", .title = title, .note = "The numbers are counts.", .content = std::move(plot)}},
        .if_clear = (factors.empty() ? "Its values were not equally common. " : "It differed by " + by + ". ") + most,
        .if_unclear =
            (factors.empty() ? "No clear difference from equal shares. " : "No clear difference by " + by + ". ") +
            most};
  }
};

void require_a_row_for_each(const Labels& ids, const Frame& frame) {
  std::vector<bool> seen(ids.names.size());
  for (std::size_t row = 0; row < frame.size(); ++row) {
    if (seen[ids.of_row[row]]) {
      throw Refusal{fmt::format(
          "Participant {} has a second row on line {}, and χ² counts each person once. Keep one with --where, "
          "or use --test cochran or --model.",
          ids.at(row), frame.lines[row])};
    }
    seen[ids.of_row[row]] = true;
  }
}

/// How much more χ² varies because partners answer alike (Rao and Scott 1981): 1 + κ × the partners that a person has,
/// where κ is how far their agreement exceeds chance. `shares` are those that the test expects.
double design_effect(const Labels& teams, const Labels& answers, const std::vector<double>& shares) {
  std::vector<double> sizes(teams.names.size());
  std::map<std::pair<std::uint32_t, std::uint32_t>, double> alike;
  double pairs = 0;
  double matches = 0;
  for (std::size_t row = 0; row < teams.of_row.size(); ++row) {
    pairs += sizes[teams.of_row[row]]++;
    matches += alike[{teams.of_row[row], answers.of_row[row]}]++;
  }
  if (pairs == 0) return 1;
  const double chance = std::inner_product(shares.begin(), shares.end(), shares.begin(), 0.0);
  return 1 + (std::max(0.0, ((matches / pairs) - chance) / (1 - chance)) * 2 * pairs /
              static_cast<double>(teams.of_row.size()));
}

/// Pearson's χ², with no correction for continuity.
Result<Results> count_answers(const Sample& sample, const Request& request) {
  const Frame& frame = sample.frame;
  require_a_row_for_each(*frame.labels_of(request.id), frame);
  const Labels& answers = *frame.labels_of(request.dv);
  const Labels groups = joined_labels(frame, request.between);
  for (const Labels* labels : {&answers, &groups}) {
    if (labels->names.size() == 1 && !labels->column.empty())
      return Refusal{fmt::format(R"(Every participant has "{}" in "{}", so there is nothing to compare.)",
                                 labels->names.front(), labels->column)};
    if (labels->names.size() > most_categories)
      return Refusal{fmt::format(R"("{}" has {} different values; the limit is {}. Name a column of categories.)",
                                 labels->column, labels->names.size(), most_categories)};
  }
  const std::size_t k = answers.names.size();
  CountedAnswers table{.factors = request.between,
                       .groups = groups.names,
                       .categories = answers.names,
                       .counts = CountTable(groups.names.size(), std::vector<std::size_t>(k)),
                       .n = frame.size(),
                       .df = static_cast<double>((k - 1) * std::max<std::size_t>(1, groups.names.size() - 1)),
                       .min_expected = static_cast<double>(frame.size())};
  std::vector<double> shares(k);
  for (std::size_t row = 0; row < frame.size(); ++row) {
    ++table.counts[groups.of_row[row]][answers.of_row[row]];
    shares[answers.of_row[row]] += 1;
  }
  for (double& share : shares)
    share = request.between.empty() ? 1 / static_cast<double>(k) : share / static_cast<double>(table.n);
  for (const std::vector<std::size_t>& own : table.counts) {
    for (std::size_t category = 0; category < k; ++category) {
      const double expected = shares[category] * sum_of(own);
      table.chi2 += std::pow(static_cast<double>(own[category]) - expected, 2) / expected;
      table.min_expected = std::min(table.min_expected, expected);
    }
  }

  std::optional<Check> check;
  const auto tighten = [&](std::string_view by, std::optional<double> p) {
    if (p && (!check || p > check->p)) check = {.by = by, .p = p};
  };
  if (request.between.empty() && k == 2)
    tighten("by the exact binomial test",
            sign_test_p(static_cast<double>(table.counts[0][0]), static_cast<double>(table.counts[0][1])));
  if (!request.between.empty() && table.min_expected < least_safe_expected)
    tighten("by Fisher’s exact test", fisher_exact_p(table.counts));
  if (const Labels* teams = frame.labels_of(request.team); teams != nullptr && teams->names.size() < table.n) {
    const double effect = design_effect(*teams, answers, shares);
    const double team_df = std::max(1.0, static_cast<double>(teams->names.size()) - 1);
    tighten("allowing for partners’ likeness",
            f_upper_tail(table.chi2 / (effect * table.df), table.df, table.df * team_df));
  }
  return Results{
      .overall = Overall{.numbers = table, .p = chi2_upper_tail(table.chi2, table.df), .check = check, .n = table.n}};
}

constexpr std::string_view chi2_in_r = R"r(
chi2_test <- function(data, dv, team, between, ...) {
  answers <- data[[dv]]
  n <- nrow(data)
  counts <- if (is.null(between)) table(answers) else table(interaction(data[between], drop = TRUE), answers)
  test <- chisq.test(counts, correct = FALSE)
  rows <- data.frame(n, chi2 = test$statistic, df = test$parameter, p = test$p.value, min_expected = min(test$expected), p_check = NA)
  if (is.null(between)) {
    rows$cohens_w <- sqrt(rows$chi2 / n)
    if (length(counts) == 2) rows$p_check <- binom.test(counts[[1]], n)$p.value
  } else {
    rows$cramers_v <- sqrt(rows$chi2 / (n * (min(dim(counts)) - 1)))
    small <- length(counts) == 4 || (length(counts) <= 16 && n <= 200)
    rows$fisher_p <- if (small) fisher.test(counts, workspace = 2e8)$p.value else NA
    if (rows$min_expected < 5) rows$p_check <- rows$fisher_p
  }
  pairs <- sum(choose(table(data[[team]]), 2))
  if (pairs > 0) {
    chance <- if (is.null(between)) 1 / length(counts) else sum((table(answers) / n)^2)
    kappa <- (sum(choose(table(data[[team]], answers), 2)) / pairs - chance) / (1 - chance)
    f <- rows$chi2 / (rows$df * (1 + max(0, kappa) * 2 * pairs / n))
    rows$p_check <- larger(rows$p_check, pf(f, rows$df, rows$df * max(1, nlevels(data[[team]]) - 1), lower.tail = FALSE))
  }
  setNames(list(rows), if (is.null(between)) "chi2_fit" else "chi2")
}
)r";

}  // namespace

constinit const Test chi2_test{
    .name = "chi2",
    .designs = {[](std::size_t within, std::size_t between) { return within == 0 && between <= most_between_factors; },
                "no --within factor. For yes or no in several conditions, use --test cochran"},
    .run = count_answers,
    .method =
        [](const Usage& usage) {
          return Text{usage.request->between.empty() ? "Pearson’s χ² test against equal shares"
                                                     : "Pearson’s χ² test of independence"};
        },
    .r = {.code = chi2_in_r},
    .of_rows = true,
    .takes_all_factors = true,
    .for_within = &describe_test,
    .for_between = &describe_test,
    .of_text = [](const Request&) { return true; },
};

}  // namespace tandem::analysis
