#include "reports/summary.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <set>

#include "reports/apa.hpp"
#include "reports/plain_words.hpp"

namespace tandem::reports {
namespace {

/// ".05"
std::string alpha_of(const Wording& wording) { return fmt::format("{}", wording.alpha).substr(1); }

bool has_two_units(const MeasureFindings& one) { return one.by_unit.size() > 1; }

/// The labels of the factors that a model has beyond the design's, such as Order.
std::set<std::string> further_factors(const MeasureFindings& one, const Finding& finding) {
  std::set<std::string> labels;
  for (const analysis::Effect& effect : finding.whole.effects) {
    const std::string& factor = effect.factors.front();
    if (std::ranges::count(one.design.factors, factor, &Variable::id) == 0)
      labels.insert(finding.wording.factor(factor));
  }
  return labels;
}

/// Empty if no model has any.
std::string further_factors_sentence(std::span<const MeasureFindings> measures) {
  std::set<std::string> labels;
  std::set<bool> by_team;
  for (const MeasureFindings& one : measures) {
    for (const Finding& finding : one.by_unit) {
      for (const std::string& label : further_factors(one, finding)) {
        labels.insert(label);
        by_team.insert(finding.by_team);
      }
    }
  }
  if (labels.empty()) return {};
  const bool only_by_participant = !by_team.contains(true) && std::ranges::any_of(measures, has_two_units);
  return fmt::format("{} was also a between factor of each ANOVA that had enough units for it{}.",
                     listed({labels.begin(), labels.end()}),
                     only_by_participant ? "; only those by participant did" : "");
}

Text summary_cell(const MeasureFindings& one, const Finding& finding, const std::string& effect) {
  const auto headline = std::ranges::find(finding.headlines, effect, &Headline::effect);
  if (headline == finding.headlines.end()) return "No test; its section says why";
  Text text = headline->statistics;
  if (headline->p_across) text += "; corrected " + p_clause(*headline->p_across);
  if (headline->significant(finding.wording.alpha)) text += bold("\u00a0*");
  return further_factors(one, finding).empty() ? text : text + "\u00a0†";
}

void add_summary_rows(std::vector<Grid::Row>& rows, const MeasureFindings& one, std::size_t columns) {
  // Participants are never fewer than teams, so their analysis has every effect that can be computed.
  std::vector<std::string> effects;
  for (const Headline& headline : one.by_unit.back().headlines) effects.push_back(headline.effect);
  if (effects.empty()) effects.emplace_back();
  for (const std::string& effect : effects) {
    const bool only_effect = one.design.factors.size() == 1 && effect == one.design.factors.front().label;
    Grid::Row& row = rows.emplace_back(Grid::Row{joined({one.label, only_effect ? "" : effect}, ": ")});
    for (const Finding& finding : one.by_unit) row.push_back(summary_cell(one, finding, effect));
    row.resize(columns, decimal({}));
  }
}

Grid summary_grid(std::span<const MeasureFindings> measures, const Wording& conventions) {
  Grid grid{.title = "The tests",
            .header = {"Measure", "Result"},
            .groups = {{.title = "Primary"}, {.title = "Secondary"}, {.title = "Exploratory"}, {}},  // By Role.
            .note = "* Significant, with α = " + alpha_of(conventions) + ".",
            .label_columns = 3};
  if (std::ranges::any_of(measures, has_two_units)) {
    grid.header = {"Measure", "By team", "By participant (assumes independence)"};
  }
  if (const std::string sentence = further_factors_sentence(measures); !sentence.empty()) {
    grid.note += " † " + sentence + " That changes the error term and its degrees of freedom.";
  }
  for (const MeasureFindings& one : measures) {
    if (one.test == analysis::Test::describe || one.test == analysis::Test::alpha) continue;
    add_summary_rows(grid.groups.at(static_cast<std::size_t>(one.role)).rows, one, grid.header.size());
  }
  return grid;
}

/// Completes "… was analysed with".
Text procedure_of(const MeasureFindings& one) {
  using analysis::Test;
  const bool within = !one.design.factors.front().between;
  const bool between = one.design.factors.back().between;
  const auto by_kind = [&](const Text& for_within, const Text& for_between) {
    return joined({within ? for_within : Text{}, between ? for_between : Text{}}, " or, between groups, ");
  };
  Text t_tests = by_kind("paired " + italic("t") + " tests", "Welch’s " + italic("t") + " tests");
  Text rank_tests = by_kind("Wilcoxon signed-rank tests", "Mann–Whitney tests");
  const std::string of_kind = within ? "a repeated-measures ANOVA" : "a between-subjects ANOVA";
  const std::string anova = within && between ? "a mixed-design ANOVA" : of_kind;
  switch (one.test) {
    case Test::anova: return anova + ", followed by " + t_tests;
    case Test::art: return anova + " of aligned ranks (ART), followed by " + rank_tests;
    case Test::t: return t_tests;
    case Test::wilcoxon: return rank_tests;
    case Test::friedman:
    case Test::kruskal:
      return by_kind("Friedman’s test, followed by Conover’s tests",
                     "the Kruskal–Wallis test, followed by Dunn’s tests");
    case Test::mixed:
      return by_kind(
          "a linear mixed model with random intercepts for team, team by condition and participant (REML, "
          "Satterthwaite’s degrees of freedom), followed by contrasts of its means",
          "Welch’s " + italic("t") + " tests");
    case Test::alpha: return "Cronbach’s alpha";
    case Test::describe: break;
  }
  return "descriptive statistics only";
}

Text adjustment_clause(const MeasureFindings& one) {
  const bool several_pairs =
      std::ranges::any_of(one.design.factors, [](const Variable& factor) { return factor.levels.size() > 2; });
  if (!several_pairs || one.test == analysis::Test::describe || one.test == analysis::Test::alpha) return {};
  const std::string name = adjustment_name(one.by_unit.front().wording.adjust);
  return name.empty() ? " with no adjustment" : " with " + name + "’s adjustment";
}

/// A sentence for each set of measures that are analysed alike.
Text procedures(std::span<const MeasureFindings> measures) {
  struct Alike {
    Text procedure;
    std::vector<std::string> labels;
  };
  std::vector<Alike> sets;
  for (const MeasureFindings& one : measures) {
    const Text procedure = procedure_of(one) + adjustment_clause(one);
    auto set =
        std::ranges::find(sets, to_string(procedure), [](const Alike& alike) { return to_string(alike.procedure); });
    if (set == sets.end()) set = sets.insert(set, {.procedure = procedure});
    set->labels.push_back(one.label + (one.role == Role::exploratory ? " (exploratory)" : ""));
  }
  std::vector<Text> all;
  all.reserve(sets.size());
  for (const auto& [procedure, labels] : sets) {
    all.push_back(listed(labels) + (labels.size() == 1 ? " was" : " were") + " analysed with " + procedure + ".");
  }
  return joined(all, " ");
}

Text conventions_of(std::span<const MeasureFindings> measures, const Wording& conventions) {
  constexpr std::array corrections{"the Greenhouse–Geisser correction wherever it was defined",
                                   "the Huynh–Feldt correction wherever it was defined",
                                   "no correction for sphericity"};  // By Correction.
  const bool any_anova = std::ranges::count(measures, analysis::Test::anova, &MeasureFindings::test) > 0;
  return fmt::format(
      "Tests were two-sided, with α = {}, and intervals are 95%. {}Checks of assumptions are reported, and did not "
      "choose any test.",
      alpha_of(conventions),
      any_anova ? fmt::format("ANOVAs used type III sums of squares and {}. ",
                              corrections.at(static_cast<std::size_t>(conventions.correction)))
                : "");
}

}  // namespace

Section findings_section(std::span<const MeasureFindings> measures, const std::vector<Text>& cautions,
                         const Wording& conventions) {
  Section section{.title = "Findings"};
  if (Bullets bullets = plain_words(measures); bullets.items.empty()) {
    section.add(Paragraph{"The plan has no tests."});
  } else {
    section.add(std::move(bullets));
    section.add(Paragraph{fmt::format(
        "Numbers in brackets are means{}. A difference is called clear if it is significant{}, with α = {}. No clear "
        "difference is not evidence of none: a small sample can miss one.",
        std::ranges::any_of(measures, &MeasureFindings::by_ranks) ? " or, for a test of ranks, medians" : "",
        std::ranges::any_of(measures, has_two_units) ? " in the analysis by team" : "", alpha_of(conventions))});
  }
  for (const Text& caution : cautions) section.add(Caution{caution});
  section.add_any(summary_grid(measures, conventions));
  return section;
}

std::vector<Paragraph> analysis_method(std::span<const MeasureFindings> measures, const Wording& conventions) {
  std::vector<Paragraph> paragraphs;
  if (std::ranges::any_of(measures, has_two_units)) {
    paragraphs.push_back(
        {"The team was the unit of analysis: tests ran on the means of each team’s members. Each is also given by "
         "participant, which assumes that partners are independent. If they share an outcome or sway each other, "
         "those " +
         italic("p") + " values are too small."});
  }
  paragraphs.push_back(
      {joined({procedures(measures), further_factors_sentence(measures), conventions_of(measures, conventions)}, " ")});
  return paragraphs;
}

Section reproducing_section() {
  return {
      .title = "Reproducing this report",
      .blocks = {Paragraph{"Every test ran on " + code("tables/scores.csv") + ", beside this report. " +
                           code("results.json") + " has each one’s unrounded results, and the arguments with which " +
                           code("tandem analyze") + " repeats it. " + code("Rscript reproduce.R") +
                           " computes them all again with R’s afex and PMCMRplus, and compares."}}};
}

}  // namespace tandem::reports
