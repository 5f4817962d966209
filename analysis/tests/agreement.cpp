#include "analysis/tests/agreement.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <map>
#include <set>

#include "analysis/numerics/distributions.hpp"
#include "analysis/numerics/moments.hpp"
#include "analysis/numerics/ranks.hpp"
#include "analysis/statistics/ties.hpp"
#include "analysis/words/apa.hpp"
#include "analysis/words/wording.hpp"
#include "support/text.hpp"

namespace tandem::analysis {
namespace {

/// Each has its ratings in the order of their raters. A nominal one is the number of its label.
using RatedItems = std::vector<std::vector<double>>;

std::vector<double> all_ratings(const RatedItems& items) {
  std::vector<double> all;
  for (const std::vector<double>& ratings : items) all.insert(all.end(), ratings.begin(), ratings.end());
  return all;
}

/// How many of the ordered pairs of different ratings match.
double matching_pairs(const std::vector<double>& ratings) {
  std::map<double, double> counts;
  double pairs = 0;
  for (const double rating : ratings) pairs += 2 * counts[rating]++;
  return pairs;
}

/// 1 − observed / expected disagreement (Krippendorff 2004). The ordinal metric is the interval one on mean ranks.
std::optional<double> krippendorff_alpha(RatedItems items, RatingScale scale) {
  if (scale == RatingScale::ordinal) {
    const std::vector<double> values = all_ratings(items);
    const std::vector<double> ranks = ranks_of(values, tie_tolerance({.units = {{.values = values}}}));
    for (auto rank = ranks.begin(); std::vector<double>& ratings : items) {
      for (double& rating : ratings) rating = *rank++;
    }
  }
  const auto disagreement = [scale](const std::vector<double>& ratings) {
    const auto m = static_cast<double>(ratings.size());
    return (scale == RatingScale::nominal ? (m * (m - 1)) - matching_pairs(ratings)
                                          : m * Moments{ratings}.sum_of_squares) /
           (m - 1);
  };
  double observed = 0;
  for (const std::vector<double>& ratings : items) observed += disagreement(ratings);
  const double expected = disagreement(all_ratings(items));
  return expected > 0 ? std::optional{1 - (observed / expected)} : std::nullopt;
}

void add_kappa(Agreement& agreement, const RatedItems& complete) {
  const auto n = static_cast<double>(complete.size());
  const auto k = static_cast<double>(agreement.n_raters);
  double matching = 0;
  std::map<double, std::vector<double>> shares;  // By category and rater.
  for (const std::vector<double>& ratings : complete) {
    matching += matching_pairs(ratings);
    for (std::size_t rater = 0; const double rating : ratings)
      shares.try_emplace(rating, ratings.size()).first->second[rater++] += 1 / n;
  }
  matching /= n * k * (k - 1);
  double chance = 0;
  for (const auto& [category, own] : shares)
    chance += own.size() == 2 ? own[0] * own[1] : std::pow(Moments{own}.mean(), 2);
  agreement.matching = matching;
  if (shares.size() > 1) agreement.kappa = (matching - chance) / (1 - chance);
}

/// ICC(2,1) and ICC(2,k) of Shrout and Fleiss (1979). The second's limits are the first's, stepped up.
void add_intraclass(Agreement& agreement, const RatedItems& complete) {
  const auto n = static_cast<double>(complete.size());
  const auto k = static_cast<double>(agreement.n_raters);
  const Moments all{all_ratings(complete)};
  std::vector<double> of_items;
  std::vector<double> of_raters(agreement.n_raters);
  for (const std::vector<double>& ratings : complete) {
    of_items.push_back(Moments{ratings}.mean_minus(all));
    for (std::size_t rater = 0; const double rating : ratings) of_raters[rater++] += (rating - all.origin) / n;
  }
  const double items = k * Moments{of_items}.variance();
  const double raters = n * Moments{of_raters}.variance();
  const double error = std::max(0.0, all.sum_of_squares - (items * (n - 1)) - (raters * (k - 1))) / ((n - 1) * (k - 1));
  const double rest = (k * raters) + (((k * n) - k - n) * error);
  const auto single_at = [&](double f) { return n * (items - (f * error)) / ((f * rest) + (n * items)); };
  const auto stepped_up = [k](double single) { return k * single / (1 + ((k - 1) * single)); };
  const double icc = single_at(1);
  if (!std::isfinite(icc)) return;
  agreement.single.value = icc;
  if (std::isfinite(stepped_up(icc))) agreement.average.value = stepped_up(icc);
  const double of_judges = k * icc * raters;
  const double of_error = ((n * (1 + ((k - 1) * icc))) - (k * icc)) * error;
  const double df = (k - 1) * (n - 1) * std::pow(of_judges + of_error, 2) /
                    (((n - 1) * of_judges * of_judges) + (of_error * of_error));
  if (!std::isfinite(df) || df < 0.05) return;
  const Interval ci{.low = single_at(f_critical(0.025, n - 1, df)),
                    .high = single_at(1 / f_critical(0.025, df, n - 1))};
  agreement.single.ci = ci;
  agreement.average.ci = {.low = stepped_up(ci.low), .high = stepped_up(ci.high)};
}

Result<Results> measure_agreement(const Sample& sample, const Request& request) {
  const Frame& frame = sample.frame;
  const Labels& ids = *frame.labels_of(request.id);
  const Labels& raters = *frame.labels_of(request.rater);
  const Numbers* numbers = frame.numbers_of(request.dv);
  std::vector<std::map<std::uint32_t, double>> by_item(ids.names.size());
  for (std::size_t row = 0; row < frame.size(); ++row) {
    const double rating = numbers == nullptr ? frame.labels_of(request.dv)->of_row[row] : numbers->of_row[row];
    if (by_item[ids.of_row[row]].emplace(raters.of_row[row], rating).second) continue;
    return Refusal{fmt::format("Item {} has a second rating from {} on line {}. Remove one.", ids.at(row),
                               raters.at(row), frame.lines[row])};
  }
  RatedItems items;
  std::set<std::uint32_t> active;
  for (const auto& ratings : by_item) {
    if (ratings.size() < 2) continue;
    items.emplace_back();
    for (const auto& [rater, rating] : ratings) {
      items.back().push_back(rating);
      active.insert(rater);
    }
  }
  if (items.empty()) return Refusal{"No item has ratings from two raters, so there is no agreement to measure."};
  const RatingScale scale = request.scale.value();
  Agreement agreement{
      .scale = scale, .n_items = items.size(), .n_raters = active.size(), .alpha = krippendorff_alpha(items, scale)};
  std::erase_if(items, [&](const std::vector<double>& ratings) { return ratings.size() < active.size(); });
  agreement.n_complete = items.size();
  if (items.size() > 1 && scale == RatingScale::nominal) add_kappa(agreement, items);
  if (items.size() > 1 && scale == RatingScale::interval) add_intraclass(agreement, items);
  return Results{.overall = Overall{.numbers = agreement}};
}

std::optional<Refusal> lacks_raters(const Request& request) {
  if (!request.team.empty()) return Refusal{"Agreement is between raters of items, so it takes no --team."};
  if (request.rater.empty())
    return Refusal{"Agreement needs --rater, the column that names the rater, or --wide with a column for each."};
  if (!request.scale)
    return Refusal{"Agreement needs --scale: nominal for categories, ordinal for ranks, or interval for scores."};
  return std::nullopt;
}

constexpr std::string_view agreement_in_r = R"r(
agreement_test <- function(data, dv, id, rater, scale, ...) {
  wide <- tapply(as.numeric(data[[dv]]), data[c(id, rater)], identity)
  wide <- wide[rowSums(!is.na(wide)) > 1, , drop = FALSE]
  wide <- wide[, colSums(!is.na(wide)) > 0, drop = FALSE]
  # irr miscounts a table with no gaps, so it is given an empty rater.
  alpha <- irr::kripp.alpha(rbind(t(wide), NA), scale)$value
  tables <- list(krippendorff = data.frame(n_items = nrow(wide), n_raters = ncol(wide), alpha))
  complete <- wide[complete.cases(wide), , drop = FALSE]
  if (nrow(complete) < 2 || scale == "ordinal") return(tables)
  if (scale == "interval") {
    found <- psych::ICC(complete, lmer = FALSE)$results[c(2, 5), ]
    tables$icc <- data.frame(form = c("single", "average"), icc = found$ICC, ci_low = found$`lower bound`, ci_high = found$`upper bound`)
  } else if (ncol(complete) == 2) {
    tables$cohens_kappa <- data.frame(kappa = irr::kappa2(complete)$value, agreement = mean(complete[, 1] == complete[, 2]))
  } else {
    tables$fleiss_kappa <- data.frame(kappa = irr::kappam.fleiss(complete)$value)
  }
  tables
}
)r";

}  // namespace

std::vector<ResultRow> Agreement::rows(const Overall&) const {
  std::vector<ResultRow> all{
      {{"test", "krippendorff"}, {"n_items", n_items}, {"n_raters", n_raters}, {"alpha", alpha}}};
  if (scale == RatingScale::nominal)
    all.push_back({{"test", n_raters == 2 ? "cohens_kappa" : "fleiss_kappa"},
                   {"n_items", n_complete},
                   {"kappa", kappa},
                   {"agreement", matching}});
  if (scale != RatingScale::interval) return all;
  all.push_back(
      {{"test", "icc"}, {"form", "single"}, {"n_items", n_complete}, {"icc", single.value}, {"ci", single.ci}});
  all.push_back(
      {{"test", "icc"}, {"form", "average"}, {"n_items", n_complete}, {"icc", average.value}, {"ci", average.ci}});
  return all;
}

OverallWords Agreement::words(const Results&, const Wording& wording) const {
  EstimatesPlot::Group plotted;
  std::vector<std::string> others;
  const auto add = [&](const std::string& name, std::optional<double> value, std::optional<Interval> ci) {
    if (!value) return;
    if (ci && (ci->low > *value || ci->high < *value)) ci.reset();  // Stepping up a negative limit can turn it over.
    plotted.rows.push_back(
        {.label = name, .value = *value, .low = ci ? std::max(-1.0, ci->low) : *value, .high = ci ? ci->high : *value});
    others.push_back(name + " = " + proportion_estimate(value, ci));
  };
  add("Krippendorff’s α", alpha, {});
  others.clear();
  add(n_raters == 2 ? "Cohen’s κ" : "Fleiss’s κ", kappa, {});
  add("ICC(2,1)", single.value, single.ci);
  add(fmt::format("ICC(2,{})", n_raters), average.value, average.ci);
  if (matching) others.push_back(decimal(100 * *matching, 0) + "% of pairs of ratings matched");
  OverallWords words{.subject = fmt::format("Agreement on {} between {} of {} was", wording.measure,
                                            counted(n_raters, "rater"), counted(n_items, wording.unit)),
                     .statistic = alpha ? fmt::format("Krippendorff’s α = {} ({})", proportion(alpha),
                                                      rating_scale_names.at(static_cast<std::size_t>(scale)))
                                        : "complete, since all gave one and the same rating"};
  if (!others.empty())
    words.afterword = fmt::format("On the {} that all rated, {}.", n_complete, fmt::join(others, "; "));
  if (n_complete < 2 && scale != RatingScale::ordinal)
    words.afterword = fmt::format("There is no {}, because fewer than two were rated by every rater.",
                                  scale == RatingScale::nominal ? "κ" : "ICC");
  if (alpha) {
    words.plots = {{.name = "agreement",
                    .title = wording.measure + ": agreement between raters",
                    .note = "0 is chance and 1 is perfect agreement. Any bars are 95% intervals.",
                    .content = EstimatesPlot{.axis = "Agreement", .groups = {plotted}, .references = {0, 1}}}};
  }
  return words;
}

constinit const Test agreement_test{
    .name = "agreement",
    .designs = {[](std::size_t within, std::size_t between) { return within + between == 0; },
                "no factor. For one condition, use --where"},
    .run = measure_agreement,
    .method = [](const Usage&) { return Text{"coefficients of agreement between raters"}; },
    .r = {.code = agreement_in_r, .packages = "irr psych"},
    .options = "--rater --scale",
    .of_rows = true,
    .takes_all_factors = true,
    .for_within = &describe_test,
    .for_between = &describe_test,
    .unsuitable = lacks_raters,
    .of_text = [](const Request& request) { return request.scale == RatingScale::nominal; },
};

}  // namespace tandem::analysis
