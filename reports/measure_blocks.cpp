#include "reports/measure_blocks.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "reports/apa.hpp"
#include "reports/figures.hpp"
#include "reports/grids.hpp"

namespace tandem::reports {
namespace {

/// Puts a grid's rows below those of others like it, under a title that neighbours can share.
void stack(Grid& whole, Grid part, const std::string& title) {
  std::vector<Grid::Group> groups = std::move(whole.groups);
  if (groups.empty() || to_string(groups.back().title) != title) groups.push_back({.title = title});
  std::ranges::move(part.groups.front().rows, std::back_inserter(groups.back().rows));
  if (part.header.size() >= whole.header.size()) whole = std::move(part);
  whole.groups = std::move(groups);
}

/// "Mode in Novices", "Mode, averaged over Skill", or empty if there is no other factor.
std::string slice_title(const Slice& slice) {
  if (!slice.averaged_over.empty()) return slice.factor.label + ", averaged over " + slice.averaged_over;
  return slice.held.empty() ? "" : slice.name();
}

/// Where factors were tested together and do not interact, prose keeps to their margins. Tables have every slice.
const std::vector<SliceFinding>& worth_sentences(const Finding& finding) {
  const bool interact = std::ranges::any_of(
      finding.headlines, [&](const Headline& one) { return !one.slice && one.significant(finding.wording.alpha); });
  return interact ? finding.slices : finding.leading();
}

void add_paragraphs(Section& section, const Finding& finding, const std::string& title) {
  std::vector<Text> whole{sentences(finding.whole, finding.wording)};
  std::vector<Paragraph> slices;
  for (const SliceFinding& found : worth_sentences(finding)) {
    const Text text = sentences(found.results, found.wording);
    if (const std::string about = slice_title(found.slice); about.empty()) {
      whole.push_back(text);
    } else if (!text.empty()) {
      slices.push_back({italic(about + ". ") + text});
    }
  }
  for (const Headline& headline : finding.headlines) {
    if (!headline.p_across) continue;
    whole.push_back(fmt::format("Corrected across the primary measures, {} was {}significant, ", headline.effect,
                                headline.significant(finding.wording.alpha) ? "" : "not ") +
                    p_clause(*headline.p_across) + ".");
  }
  whole.insert(whole.end(), finding.remarks.begin(), finding.remarks.end());
  const Text text = joined({bold(title.empty() ? "" : title + "."), joined(whole, " ")}, " ");
  if (!text.empty()) section.add(Paragraph{text});
  for (Paragraph& paragraph : slices) section.add(std::move(paragraph));
}

Grid stacked_descriptives(const MeasureFindings& one) {
  Grid grid;
  for (const Finding& finding : one.by_unit) {
    const std::string unit = unit_title(one, finding);
    for (const SliceFinding& found : finding.slices) {
      if (found.slice.factor.id != one.design.factors.front().id || found.values.empty()) continue;
      stack(grid, descriptives_grid(found.results.descriptives, found.wording), unit);
    }
    for (const SliceFinding& found : finding.margins) {
      if (found.values.empty()) continue;
      stack(grid, descriptives_grid(found.results.descriptives, found.wording),
            to_string(joined({unit, slice_title(found.slice)}, ": ")));
    }
  }
  return grid;
}

/// A factor's pairs are named by its own levels, under a title that gives the rest.
Grid stacked_comparisons(const MeasureFindings& one, const Variable& factor) {
  Grid grid;
  for (const Finding& finding : one.by_unit) {
    Wording wording = finding.wording;
    for (const Variable::Value& level : factor.levels) wording.levels[level.id] = level.label;
    for (const auto* slices : {&finding.margins, &finding.slices}) {
      for (const SliceFinding& found : *slices) {
        if (found.slice.factor.id != factor.id || found.results.comparisons.empty()) continue;
        stack(grid, comparisons_grid(found.results.comparisons, wording),
              to_string(joined({unit_title(one, finding), slice_title(found.slice)}, ": ")));
      }
    }
  }
  if (one.design.factors.size() > 1) {
    grid.title += ", by " + factor.label;
    if (factor.levels.size() > 2) grid.note += " Each group of rows is adjusted as its own family.";
  }
  return grid;
}

}  // namespace

void add_prose(Section& section, const MeasureFindings& one) {
  section.add(Heading{one.label + (one.role == Role::unstated ? "" : " · " + name_of(one.role))});
  if (!one.preface.empty()) section.add(Paragraph{one.preface});
  for (const Finding& finding : one.by_unit) add_paragraphs(section, finding, unit_title(one, finding));
}

void add_figures(Section& section, const MeasureFindings& one) {
  section.add_any(means_figure(one));
  section.add_any(margins_figure(one));
}

void add_grids(Section& section, const MeasureFindings& one) {
  section.add_any(stacked_descriptives(one));
  Grid effects;
  Grid variances;
  for (const Finding& finding : one.by_unit) {
    if (!finding.whole.effects.empty()) {
      stack(effects, effects_grid(finding.whole.effects, finding.wording), unit_title(one, finding));
    }
    for (const SliceFinding& found : finding.slices) {
      if (found.results.mixed) stack(variances, variances_grid(*found.results.mixed, found.wording), found.slice.held);
    }
  }
  section.add_any(std::move(effects));
  section.add_any(std::move(variances));
  for (const Variable& factor : one.design.factors) section.add_any(stacked_comparisons(one, factor));
}

}  // namespace tandem::reports
