#include "analysis/statistics/contrasts.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

#include "analysis/statistics/pairs.hpp"
#include "analysis/words/apa.hpp"
#include "support/result.hpp"

namespace tandem::analysis {
namespace {

/// Every pair of 64 means.
constexpr double most_contrasts = 2016;

struct NamedCell {
  CellLevels levels;
  Term names;
};

/// `start` divided by each of the named factors in turn.
std::vector<NamedCell> cells_of(const std::vector<Factor>& factors, const Term& named, const CellLevels& start) {
  std::vector<NamedCell> cells{{.levels = start}};
  for (const std::string& name : named) {
    const std::vector<std::string>& levels = std::ranges::find(factors, name, &Factor::name)->levels;
    for (const NamedCell& whole : std::exchange(cells, {})) {
      for (std::size_t level = 0; level < levels.size(); ++level) {
        NamedCell& part = cells.emplace_back(whole);
        part.levels[name] = level;
        part.names.push_back(levels[level]);
      }
    }
  }
  return cells;
}

double count_of_cells(const std::vector<Factor>& factors, const Term& named) {
  double count = 1;
  for (const std::string& name : named)
    count *= static_cast<double>(std::ranges::find(factors, name, &Factor::name)->levels.size());
  return count;
}

std::string_view ratio_name(MeansScale scale) {
  if (scale == MeansScale::log_rate) return "rate ratio";
  return scale == MeansScale::log_odds || scale == MeansScale::latent ? "odds ratio" : "";
}

}  // namespace

std::vector<ContrastFamily> contrast_families(const std::vector<Factor>& factors, const Compared& compared,
                                              MeansScale scale, const Estimator& estimator) {
  const double means = count_of_cells(factors, compared.factors);
  if (const double pairs = count_of_cells(factors, compared.by) * means * (means - 1) / 2; pairs > most_contrasts) {
    throw Refusal{
        fmt::format("Comparing {} makes {:.0f} pairs, and the limit is {:.0f}. Compare fewer factors at once.",
                    compared_text(compared), pairs, most_contrasts)};
  }
  std::vector<ContrastFamily> families;
  for (const NamedCell& held : cells_of(factors, compared.by, {})) {
    ContrastFamily& family = families.emplace_back(ContrastFamily{.of = compared, .by = held.names, .scale = scale});
    const std::vector<NamedCell> cells = cells_of(factors, compared.factors, held.levels);
    for (const NamedCell& cell : cells)
      family.means.push_back({.levels = cell.names, .estimate = estimator(cell.levels, nullptr)});
    family.pairs = each_pair(cells.size(), [&](std::size_t a, std::size_t b) {
      const Estimate difference = estimator(cells[a].levels, &cells[b].levels);
      return Comparison{.a = term_name(cells[a].names),
                        .b = term_name(cells[b].names),
                        .t = difference.statistic(),
                        .df = difference.df,
                        .p = difference.p(),
                        .numbers = Contrast{.difference = difference, .scale = scale},
                        .check = difference.statistic() ? difference.check : std::nullopt};
    });
  }
  return families;
}

std::vector<double> cell_weights(const std::vector<Factor>& factors, const CellLevels& cell, const CellLevels* minus) {
  std::vector<double> weights{1};
  for (const Factor& factor : factors) {
    const auto own = cell.find(factor.name);
    const std::size_t levels = factor.levels.size();
    for (const double outer : std::exchange(weights, {})) {
      for (std::size_t level = 0; level < levels; ++level)
        weights.push_back(own == cell.end() ? outer / static_cast<double>(levels) : level == own->second ? outer : 0);
    }
  }
  if (minus != nullptr)
    std::ranges::transform(weights, cell_weights(factors, *minus, nullptr), weights.begin(), std::minus{});
  return weights;
}

ResultRow Contrast::row() const {
  ResultRow row{{"test", scale == MeansScale::aligned_ranks ? "art_contrast" : "contrast"},
                {"mean_difference", difference.value},
                {"se", difference.se}};
  if (!difference.df) row.push_back({"z", difference.statistic()});
  if (scale != MeansScale::aligned_ranks) row.push_back({"ci", difference.ci()});
  return row;
}

Lead Contrast::lead() const {
  return {.size = difference.value,
          .ci = difference.ci(),
          .of_ranks = scale == MeansScale::normal_scores || scale == MeansScale::aligned_ranks,
          .ratio = ratio_name(scale)};
}

PairMethod Contrast::method() const {
  if (scale == MeansScale::aligned_ranks) {
    return {.name = "ART-C contrast",
            .formula = "The values are aligned and ranked for the compared factors together."};
  }
  return {.name = "Contrast",
          .formula = fmt::format("Each is between two marginal means{}{}. Brackets hold unadjusted 95% intervals.",
                                 scale == MeansScale::values ? "" : " of the ", scale_name(scale))};
}

PairWords Contrast::words() const {
  PairWords words;
  if (const std::string ratio{ratio_name(scale)}; !ratio.empty()) {
    const Lead own = as_ratio(lead());
    words.size = ratio + " = " + measured_estimate(own.size, own.ci);
    words.columns = {{as_words(ratio), bracketed_measure(own.size, own.ci)}};
  } else {
    const std::string of = scale == MeansScale::values ? "" : fmt::format(" of {}", scale_name(scale));
    const std::optional<Interval> ci = scale == MeansScale::aligned_ranks ? std::nullopt : difference.ci();
    words.size = "difference" + of + " = " + measured_estimate(difference.value, ci);
    words.columns = {{"Difference", bracketed_measure(difference.value, ci)}, {italic("SE"), measured(difference.se)}};
  }
  if (difference.df) return words;
  words.statistic = italic("z") + " = " + decimal(difference.statistic());
  words.columns.emplace_back(italic("z"), decimal(difference.statistic()));
  return words;
}

std::string_view scale_name(MeansScale scale) {
  constexpr std::array names{"", "normal scores", "aligned ranks", "log odds", "latent log odds", "log rates"};
  return names.at(static_cast<std::size_t>(scale));
}

Lead as_ratio(Lead logarithm) {
  logarithm.size = std::exp(logarithm.size);
  if (auto& ci = logarithm.ci) ci = Interval{.low = std::exp(ci->low), .high = std::exp(ci->high)};
  return logarithm;
}

}  // namespace tandem::analysis
