#include "reports/prose/measure_prose.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "reports/findings/gaps.hpp"
#include "reports/prose/contrast_words.hpp"
#include "reports/prose/words.hpp"

namespace tandem::reports {
namespace {

/// More are easier to read in a table.
constexpr std::size_t most_cells_in_a_sentence = 8;

/// "In None, M = 57.36 (SD = 11.50); in Async, …", for the units that were tested.
Text cells_sentence(const MeasureFindings& one) {
  std::vector<Text> cells;
  for (const SliceFinding& found : one.by_unit.front().slices) {
    if (found.slice.factor.id != one.design.factors.front().id) break;
    for (const analysis::Descriptives& level : found.results.descriptives) {
      const Text median = one.test->of_ranks ? ", " + italic("Mdn") + " = " + measured(level.median, level.sd) : Text{};
      cells.push_back((cells.empty() ? "In " : "in ") + found.wording.level(level.level) + ", " + italic("M") + " = " +
                      one.with_unit(measured(level.mean, level.sd)) + " (" + italic("SD") + " = " + measured(level.sd) +
                      median + ")");
    }
  }
  return cells.empty() || cells.size() > most_cells_in_a_sentence ? Text{} : joined(cells, "; ") + ".";
}

/// The effects of the design's own factors. Those of Order are a check, and are left to the tables.
Text whole_sentences(const Finding& finding) {
  analysis::Results results = finding.whole;
  std::erase_if(results.effects, [&](const analysis::Effect& effect) {
    return std::ranges::count(finding.headlines, finding.wording.effect(effect), &Headline::effect) == 0;
  });
  results.contrasts.clear();
  return sentences(results, finding.corrected(finding.wording));
}

/// Only those that follow a significant effect. The tables have them all.
std::vector<Paragraph> contrast_paragraphs(const MeasureFindings& one, const Finding& finding) {
  std::vector<Paragraph> paragraphs;
  for (const analysis::ContrastFamily& family : finding.whole.contrasts) {
    if (!finding.differs(family)) continue;
    const Wording wording = finding.wording.of(family);
    const bool same_test = family.pairs.size() == 1 && family.by.empty();
    const Text text = same_test
                          ? fmt::format("It {} {}.", one.was_higher(), contrast_lead(one, family, family.pairs.front()))
                          : sentences({.comparisons = family.pairs}, wording);
    paragraphs.push_back({italic(wording.title(family) + ". ") + text});
  }
  if (paragraphs.empty() && finding.contrasts_chosen && finding.tested())
    paragraphs.push_back(
        {"The contrasts are in the tables. No effect of their factors was significant, so none counts as a finding."});
  return paragraphs;
}

Text slice_sentences(const MeasureFindings& one, const Finding& finding, const SliceFinding& found) {
  analysis::Results results = found.results;
  results.descriptives.clear();
  const Wording wording = finding.corrected(found.wording, &found);
  const bool pairs_decide = std::ranges::any_of(finding.headlines, [&](const Headline& headline) {
    return headline.slice && &finding.leading().at(*headline.slice) == &found && headline.effect != found.slice.name();
  });
  if (pairs_decide) return sentences(results, wording);

  const bool follow_up = finding.differs(found) && !reversed_by_pooling(finding, found);
  const bool same_test = finding.tests_only_pair(found);
  if (!follow_up || same_test) results.comparisons.clear();
  const std::vector<Gap> gaps = follow_up && same_test ? gaps_of(finding, found) : std::vector<Gap>{};
  return joined({sentences(results, wording),
                 gaps.empty() ? ""
                              : fmt::format("It {} in {} than in {}.", one.was_higher(),
                                            wording.level(gaps.front().higher), wording.level(gaps.front().lower))},
                " ");
}

}  // namespace

std::vector<Paragraph> prose_about(const MeasureFindings& one) {
  const Finding& finding = one.by_unit.front();
  std::vector<Text> first{one.preface, cells_sentence(one), whole_sentences(finding)};
  std::vector<Paragraph> paragraphs = contrast_paragraphs(one, finding);
  // Where factors were tested together and do not interact, prose keeps to their margins. Tables have every slice.
  for (const SliceFinding& found : finding.interacts() ? finding.slices : finding.leading()) {
    const Text text = slice_sentences(one, finding, found);
    if (found.slice.title().empty()) {
      first.push_back(text);
    } else if (!text.empty()) {
      paragraphs.push_back({italic(found.slice.title() + ". ") + text});
    }
  }
  first.insert(first.end(), finding.remarks.begin(), finding.remarks.end());
  if (const Text text = joined(first, " "); !text.empty()) paragraphs.insert(paragraphs.begin(), {text});
  return paragraphs;
}

}  // namespace tandem::reports
