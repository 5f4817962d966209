#include "reports/formats/r_script.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <map>
#include <utility>
#include <vector>

#include "reports/figures/drawing.hpp"
#include "support/files.hpp"

namespace tandem::reports {
namespace {

std::string r_string(const std::string& text) {
  std::string literal = "\"";
  for (const char character : text) {
    if (character == '"' || character == '\\') literal += '\\';
    const auto byte = static_cast<unsigned char>(character);
    literal += byte < ' ' ? fmt::format("\\x{:02x}", byte) : std::string{character};
  }
  return literal + '"';
}

std::string r_strings(std::vector<std::string> texts) {
  std::ranges::transform(texts, texts.begin(), r_string);
  return texts.size() == 1 ? texts.front() : fmt::format("c({})", fmt::join(texts, ", "));
}

std::string r_call(const Analysis& one) {
  const analysis::Request& request = one.request;
  std::vector<std::string> arguments{r_string(std::string{request.test->name})};
  const auto add = [&](std::string_view name, const std::vector<std::string>& values) {
    if (!values.empty()) arguments.push_back(fmt::format("{} = {}", name, r_strings(values)));
  };
  add("dv", {request.dv});
  add("id", {request.id});
  if (!request.team.empty()) add("team", {request.team});
  add("within", request.within);
  add("between", request.between);
  add("observed", request.observed);
  add("exclude", one.excluded);
  std::map<std::string, std::vector<std::string>> kept;
  for (const analysis::Filter& filter : request.where) kept[filter.column].push_back(filter.value);
  std::vector<std::string> filters;
  filters.reserve(kept.size());
  for (const auto& [column, values] : kept)
    filters.push_back(fmt::format("keep({}, {})", r_string(column), r_strings(values)));
  if (!filters.empty()) arguments.push_back(fmt::format("rows = {}", fmt::join(filters, " & ")));
  constexpr std::array methods{"none", "bonferroni", "holm"};  // By Adjustment, as R's p.adjust names them.
  if (request.test->compares_pairs) add("adjust", {methods.at(static_cast<std::size_t>(request.adjust))});
  return fmt::format("analyse({})\n", fmt::join(arguments, ", "));
}

std::string r_functions() {
  std::vector<std::string> needed;
  std::string tests;
  for (const analysis::Test* test : analysis::all_tests) {
    const auto& [definition, package, tolerance] = test->r;
    if (!package.empty() && std::ranges::count(needed, package) == 0) needed.emplace_back(package);
    tests += fmt::format("{}tests${} <- list(run = {}_test, of_ranks = {}, of_members = {}, tolerance = {})\n",
                         definition, test->name, test->name, test->of_ranks ? "TRUE" : "FALSE",
                         test->of_members ? "TRUE" : "FALSE", tolerance);
  }
  needed.emplace_back("jsonlite");
  std::string script = *read_file(resource_folder() / "reproduce.R", max_file_mb);
  const auto fill = [&](std::string_view blank, const std::string& text) {
    script.replace(script.find(blank), blank.size(), text);
  };
  fill("@PACKAGES@", r_strings(needed));
  fill("@TESTS@", tests);
  return script;
}

}  // namespace

std::string r_script(std::span<const Analysis* const> analyses, std::span<const Analysis> of_items, bool simulated) {
  std::string script = simulated ? fmt::format("# {}\n", simulated_stamp) : "";
  script += r_functions();
  for (std::string table; const Analysis* one : analyses) {
    if (std::exchange(table, one->table) != one->table)
      script += fmt::format("scores <- read_scores({})\n", r_string(table.empty() ? "scores.csv" : table));
    script += r_call(*one);
  }
  if (!of_items.empty()) script += "\nscores <- read_scores(\"items.csv\")\n";
  for (const Analysis& one : of_items) script += r_call(one);
  return script + "\nconclude()\n";
}

}  // namespace tandem::reports
