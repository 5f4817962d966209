#include "harness/results/report/answers.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "analysis/tests/describe.hpp"
#include "harness/results/report/sections.hpp"
#include "reports/prose/words.hpp"

namespace tandem::results {
namespace {

/// Of each item's typed answers; responses.csv has them all.
constexpr std::size_t most_answers_quoted = 50;

reports::Grid numbers_grid(const std::string& subject, const std::vector<AskedItem>& items) {
  using reports::decimal;
  using reports::italic;
  reports::Grid grid{.title = subject + ": numbers",
                     .header = {"", italic("n"), italic("M"), italic("SD"), italic("Mdn"), "Range"},
                     .groups = {{}}};
  for (const AskedItem& asked : items) {
    const std::optional<NumberSummary> summary = summary_of(asked);
    if (!summary) continue;
    const Item& item = *asked.item;
    const std::string ends = item.labels.empty() ? ""
                                                 : fmt::format(" ({} = {}, {} = {})", item.min, item.labels.front(),
                                                               item.max, item.labels.back());
    const analysis::Descriptives& found = summary->descriptives;
    grid.groups.front().rows.push_back({asked.label + ends, std::to_string(found.n), decimal(found.mean, 1),
                                        decimal(found.sd, 1), decimal(found.median, 1),
                                        fmt::format("{} to {}", summary->least, summary->most)});
  }
  return grid;
}

reports::Grid choices_grid(const std::string& subject, const std::vector<AskedItem>& items) {
  reports::Grid grid{.title = subject + ": choices",
                     .header = {"Question", "Answers"},
                     .note = "Each answer is followed by how many gave it. One that no one gave is left out.",
                     .label_columns = 2};
  auto& rows = grid.groups.emplace_back().rows;
  for (const AskedItem& asked : items) {
    const std::optional<std::string_view> tallied = asked.item->type->tallied;
    if (!tallied) continue;
    std::vector<reports::Text> answers;
    for (const auto& [label, count] : tallies_of(asked)) answers.emplace_back(fmt::format("{} ({})", label, count));
    if (answers.empty()) continue;
    rows.push_back({asked.label + std::string{*tallied}, joined(answers, "; ")});
  }
  return grid;
}

void add_typed_answers(reports::Section& section, const Study& study, const AskedItem& asked) {
  reports::Bullets quoted;
  std::size_t count = 0;
  for (const Response& response : *asked.responses) {
    const std::string_view typed = asked.item->is_text() ? response.value : response.write_in;
    if (typed.empty() || ++count > most_answers_quoted) continue;
    const auto condition = std::ranges::find(study.conditions, response.condition, &Condition::id);
    const std::string where = condition == study.conditions.end() ? "" : " (" + condition->label + ")";
    quoted.items.push_back(reports::bold(fmt::format("{}{}: ", response.participant, where)) + std::string{typed});
  }
  if (count == 0) return;
  section.add(reports::Heading{asked.label});
  section.add(std::move(quoted));
  if (count <= most_answers_quoted) return;
  section.add(reports::Paragraph{fmt::format("These are the first {} of {}. ", most_answers_quoted, count) +
                                 reports::code("tandem export") + " writes them all."});
}

std::vector<AskedItem> items_of(const Study& study, const Step& step, const Responses& responses) {
  std::vector<AskedItem> items;
  for (const Item& item : study.questionnaires.at(step.name).items()) {
    items.push_back({.item = &item,
                     .responses = &responses.to(sheet_name(step.name, step.occasion), item.id),
                     .label = item.text + (step.occasion.empty() ? "" : " (" + step.occasion + ")")});
  }
  return items;
}

}  // namespace

std::vector<AskedItem> asked_once(const Study& study, const Responses& responses, bool before_trials) {
  std::vector<AskedItem> items;
  bool before = true;
  for (const Step& step : study.steps) {
    before = before && step.position == 0;
    if (step.offer() != Offer::questions || step.position != 0 || before != before_trials) continue;
    std::ranges::copy(items_of(study, step, responses), std::back_inserter(items));
  }
  return items;
}

std::optional<NumberSummary> summary_of(const AskedItem& asked) {
  std::vector<double> values;
  for (const Response& response : *asked.responses) {
    if (const auto value = analysis::to_number(response.value)) values.push_back(*value);
  }
  if (values.empty() || !asked.item->is_numeric()) return std::nullopt;
  const auto [least, most] = std::ranges::minmax(values);
  return NumberSummary{.descriptives = analysis::describe({.values = std::move(values)}), .least = least, .most = most};
}

std::vector<Tally> tallies_of(const AskedItem& asked) {
  std::vector<Tally> tallies;
  const auto add = [&](const std::string& label, const auto& counts) {
    const auto count = static_cast<std::size_t>(std::ranges::count_if(*asked.responses, counts));
    if (count > 0) tallies.push_back({.label = label, .count = count});
  };
  for (const Option& option : asked.item->options) {
    add(option.text,
        [&](const Response& one) { return one.value == option.id && (one.rank.empty() || one.rank == "1"); });
  }
  add(asked.item->not_applicable.empty() ? "Not asked" : asked.item->not_applicable,
      [](const Response& one) { return one.state == "not_applicable"; });
  add(asked.item->decline, [](const Response& one) { return one.state == "declined"; });
  return tallies;
}

void add_item_grids(reports::Section& section, const std::string& subject, const std::vector<AskedItem>& items) {
  section.add_any(numbers_grid(subject, items));
  section.add_any(choices_grid(subject, items));
}

reports::Section answers_section(const Study& study, const Responses& responses) {
  reports::Section section{.title = "Other answers", .appendix = true};
  add_item_grids(section, "Answers after the trials", asked_once(study, responses, false));
  for (const AskedQuestionnaire& one : asked_on_occasions(study)) {
    for (const AskedItem& asked : items_of(study, *one.step, responses)) add_typed_answers(section, study, asked);
  }
  return section;
}

}  // namespace tandem::results
