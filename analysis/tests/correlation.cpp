#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <map>

#include "analysis/numerics/distributions.hpp"
#include "analysis/numerics/moments.hpp"
#include "analysis/request.hpp"
#include "analysis/statistics/correlations.hpp"
#include "analysis/test.hpp"
#include "analysis/words/apa.hpp"
#include "analysis/words/wording.hpp"
#include "support/text.hpp"

namespace tandem::analysis {
namespace {

/// Of more, a figure shows an even selection.
constexpr std::size_t most_plotted_units = 300;

/// Each unit's pairs of values.
using Scatter = std::vector<PointsPlot::Series>;

struct CorrelationNumbers {
  std::string with;
  CorrelationMethod method = CorrelationMethod::pearson;
  std::size_t n = 0;
  std::size_t n_obs = 0;
  Correlation found;
  Scatter plotted;

  bool repeated() const { return n_obs > n; }

  std::vector<ResultRow> rows(const Overall&) const {
    ResultRow row{{"test", "correlation"},
                  {"method", std::string{correlation_method_names.at(static_cast<std::size_t>(method))}},
                  {"n", n}};
    if (repeated()) row = {{"test", "rm_correlation"}, {"n", n}, {"n_obs", n_obs}};
    row.insert(row.end(), {{"r", found.r}, {"p", found.p}});
    if (found.df) row.insert(row.end(), {{"df", found.df}, {"ci", found.ci}});
    return {row};
  }

  Text letter() const {
    if (repeated()) return symbol("r", "rm");
    if (method == CorrelationMethod::pearson) return italic("r");
    return method == CorrelationMethod::spearman ? symbol("r", "s") : "τ" + Text{"b", Style::subscript};
  }

  OverallWords words(const Results&, const Wording& wording) const {
    constexpr std::array names{"Pearson’s", "Spearman’s", "Kendall’s"};  // By CorrelationMethod.
    const std::string other = wording.factor(with);
    const std::string size = "correlation " + proportion_estimate(found.r, found.ci);
    const std::string where = repeated() ? " within each " + wording.unit : "";
    return {
        .subject = fmt::format("{} correlation of {} with {} (",
                               repeated() ? "The repeated-measures" : names.at(static_cast<std::size_t>(method)),
                               wording.measure, other) +
                   italic("n") + " = " + counted(n, wording.unit) + (repeated() ? ", " + counted(n_obs, "value") : "") +
                   ")",
        .statistic = letter() + (found.df ? "(" + degrees(found.df) + ")" : "") + " = " + proportion(found.r),
        .size = found.ci ? "95% CI " + proportion_interval(found.ci) : "",
        .plots = {{.name = "correlation",
                   .title = wording.measure + " against " + other,
                   .note = fmt::format("Each {} is one {}{}.", repeated() ? "line" : "dot", wording.unit,
                                       plotted.size() < n ? fmt::format(", of {} that are shown", plotted.size()) : ""),
                   .content = PointsPlot{.x_axis = other, .y_axis = wording.measure, .series = plotted}}},
        .if_clear = fmt::format("It {} with {}{} ({}).", found.r > 0 ? "rose" : "fell", other, where, size),
        .if_unclear = fmt::format("No clear relation to {}{} ({}).", other, where, size)};
  }
};

/// With teams, a point is the mean of a team's rows in one within cell.
Scatter scatter_of(const Frame& frame, const Request& request) {
  const Labels& units = *frame.labels_of(request.team.empty() ? request.id : request.team);
  const Labels cells = joined_labels(frame, request.within);
  const std::vector<double>& x = frame.numbers_of(request.with)->of_row;
  const std::vector<double>& y = frame.numbers_of(request.dv)->of_row;
  std::map<std::pair<std::uint32_t, std::size_t>, std::array<std::vector<double>, 2>> by_point;
  for (std::size_t row = 0; row < frame.size(); ++row) {
    auto& [xs, ys] = by_point[{units.of_row[row], request.team.empty() ? row : cells.of_row[row]}];
    xs.push_back(x[row]);
    ys.push_back(y[row]);
  }
  Scatter scatter(units.names.size());
  for (const auto& [place, values] : by_point)
    scatter[place.first].points.push_back({.x = Moments{values[0]}.mean(), .y = Moments{values[1]}.mean()});
  return scatter;
}

/// Where a unit has several points, it is the repeated-measures correlation (Bakdash and Marusich 2017).
Result<Results> correlate(const Sample& sample, const Request& request) {
  const Scatter scatter = scatter_of(sample.frame, request);
  CorrelationNumbers numbers{.with = request.with, .method = request.method, .n = scatter.size()};
  PairedValues values;
  for (std::size_t unit = 0; unit < scatter.size(); ++unit) {
    for (const PointsPlot::Point& point : scatter[unit].points) {
      values.x.push_back(point.x);
      values.y.push_back(point.y);
    }
    values.ends.push_back(values.x.size());
    if (unit * most_plotted_units >= numbers.plotted.size() * scatter.size()) numbers.plotted.push_back(scatter[unit]);
  }
  numbers.n_obs = values.x.size();
  if (numbers.repeated() && request.method != CorrelationMethod::pearson) {
    return Refusal{
        "Some participants have several rows, and only --method pearson allows for that. Use it, or keep one "
        "row each with --aggregate mean or --where."};
  }
  if (numbers.n_obs < (numbers.repeated() ? numbers.n + 2 : 3))
    return Refusal{fmt::format("A correlation needs more participants with both values; found {}.", numbers.n)};
  const std::optional<Correlation> found =
      numbers.repeated() ? repeated_correlation(values) : correlation(values, request.method);
  if (!found) {
    return Refusal{fmt::format(R"("{}" or "{}" never varies{}, so there is nothing to correlate.{})", request.dv,
                               request.with, numbers.repeated() ? " within a participant" : "",
                               numbers.repeated() ? " To correlate participants' means, add --aggregate mean." : "")};
  }
  numbers.found = *found;
  return Results{.overall = Overall{.numbers = numbers, .p = found->p, .check = found->check, .n = numbers.n}};
}

std::optional<Refusal> lacks_with(const Request& request) {
  return request.with.empty() ? std::optional{Refusal{"A correlation needs its second column in --with."}}
                              : std::nullopt;
}

Text correlation_method(const Usage& usage) {
  constexpr std::array names{"Pearson’s correlation (for repeated measures, within each unit)",
                             "Spearman’s rank correlation", "Kendall’s rank correlation"};
  return names.at(static_cast<std::size_t>(usage.request->method));
}

constexpr std::string_view correlation_in_r = R"r(
correlation_test <- function(data, dv, id, team, within, second, method = "pearson", ...) {
  points <- data.frame(x = data[[second]], y = data[[dv]], unit = data[[team]])
  if (team != id) points <- aggregate(points[c("x", "y")], c(points["unit"], unname(data[within])), mean)[c("x", "y", "unit")]
  n <- length(unique(points$unit))
  if (nrow(points) > n) {
    x <- points$x - ave(points$x, points$unit)
    y <- points$y - ave(points$y, points$unit)
    df <- nrow(points) - n - 1
    bounds <- tanh(atanh(cor(x, y)) + qnorm(c(0.025, 0.975)) / sqrt(df - 1))
    products <- tapply(x * y, points$unit, sum)[table(points$unit) > 1]
    return(list(rm_correlation = data.frame(
      n, n_obs = nrow(points), r = cor(x, y), df, p = drop1(lm(y ~ unit + x, points), test = "F")["x", "Pr(>F)"], ci_low = bounds[1],
      ci_high = bounds[2], p_check = tryCatch(t.test(products)$p.value, error = function(e) NA))))
  }
  by <- function(method) {
    tied <- if (method == "pearson") points else lapply(points[c("x", "y")], exact_ties)
    untied <- !anyDuplicated(tied$x) && !anyDuplicated(tied$y)
    cor.test(tied$x, tied$y, method = method, exact = untied && n < if (method == "spearman") 10 else 50)
  }
  test <- by(method)
  list(correlation = data.frame(method, n, r = test$estimate, p = test$p.value, ci_low = or_na(test$conf.int[1]),
                                ci_high = or_na(test$conf.int[2]), p_check = if (method == "pearson") by("spearman")$p.value else NA))
}
)r";

}  // namespace

constinit const Test correlation_test{
    .name = "correlation",
    .designs = {[](std::size_t, std::size_t between) { return between == 0; },
                "no --between. To correlate in one group, use --where"},
    .run = correlate,
    .method = correlation_method,
    .r = {.code = correlation_in_r},
    .options = "--with --method",
    .of_rows = true,
    .takes_all_factors = true,
    .for_within = &describe_test,
    .for_between = &describe_test,
    .unsuitable = lacks_with,
};

}  // namespace tandem::analysis
