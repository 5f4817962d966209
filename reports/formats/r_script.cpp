#include "reports/formats/r_script.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <map>
#include <ranges>
#include <set>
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

std::string r_terms(const std::vector<Term>& terms) {
  std::vector<std::string> all(terms.size());
  std::ranges::transform(terms, all.begin(), r_strings);
  return fmt::format("list({})", fmt::join(all, ", "));
}

/// Those that only some tests take.
void add_options(std::vector<std::string>& arguments, const analysis::Request& request) {
  const auto add = [&](bool given, std::string_view name, const auto& value) {
    if (given) arguments.push_back(fmt::format("{} = {}", name, value));
  };
  const auto word = [](const auto& names, auto choice) {
    return r_string(std::string{names.at(static_cast<std::size_t>(choice))});
  };
  std::vector<std::string> random;
  for (const RandomTerm& term : request.model.random)
    random.push_back(fmt::format("list(group = {}, slopes = {})", r_strings(term.group), r_terms(term.slopes)));
  std::vector<std::string> compare;
  for (const Compared& one : request.compare)
    compare.push_back(fmt::format("{} = list(factors = {}, by = {})", r_string(compared_text(one)),
                                  r_strings(one.factors), r_strings(one.by)));
  add(request.test->takes("--model"), "fixed", r_terms(request.model.fixed));
  add(request.test->takes("--model"), "random", fmt::format("list({})", fmt::join(random, ", ")));
  add(request.family != ModelFamily::gaussian, "family", word(model_family_names, request.family));
  add(!compare.empty(), "compare", fmt::format("list({})", fmt::join(compare, ", ")));
  add(request.against.has_value(), "against", request.against.value_or(0));
  add(request.equivalence.has_value(), "equivalence", request.equivalence.value_or(0));
  add(request.bayes, "bayes", "TRUE");
  add(!request.with.empty(), "second", r_string(request.with));
  add(request.method != CorrelationMethod::pearson, "method", word(correlation_method_names, request.method));
  add(!request.rater.empty(), "rater", r_string(request.rater));
  add(request.scale.has_value(), "scale",
      word(analysis::rating_scale_names, request.scale.value_or(analysis::RatingScale{})));
}

std::string r_call(const Analysis& one) {
  const analysis::Request& request = one.request;
  std::vector<std::string> arguments{r_string(std::string{request.test->name})};
  const auto add = [&](std::string_view name, const std::vector<std::string>& values) {
    if (!values.empty()) arguments.push_back(fmt::format("{} = {}", name, r_strings(values)));
  };
  add("dv", {request.dv});
  if (!request.id.empty()) add("id", {request.id});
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
  if (request.adjusts())
    add("adjust", {std::string{analysis::adjustment_names.at(static_cast<std::size_t>(request.adjust))}});
  if (request.test->of_rows) {
    add("labels", label_columns(request));
    add("covariates", covariate_columns(request));
    if (one.averaged) arguments.emplace_back("averaged = TRUE");
  }
  add_options(arguments, request);
  return fmt::format("analyse({})\n", fmt::join(arguments, ", "));
}

void add_packages(std::set<std::string>& needed, const analysis::Request& request) {
  for (const auto name : std::views::split(request.test->r.packages, ' ')) needed.emplace(name.begin(), name.end());
  if (request.test->of_ranks) needed.emplace("afex");
  if (!request.compare.empty()) needed.emplace("emmeans");
  if (request.bayes) needed.emplace("BayesFactor");
  if (request.family == ModelFamily::ordinal) needed.emplace("ordinal");
}

std::string r_functions(const std::set<std::string>& needed) {
  std::string tests;
  const auto flag = [](bool value) { return value ? "TRUE" : "FALSE"; };
  for (const analysis::Test* test : analysis::all_tests) {
    tests +=
        fmt::format("{}tests${} <- list(run = {}_test, of_ranks = {}, of_members = {}, of_rows = {}, tolerance = {})\n",
                    test->r.code, test->name, test->name, flag(test->of_ranks), flag(test->of_members),
                    flag(test->of_rows), test->r.tolerance);
  }
  std::string script = *read_file(resource_folder() / "reproduce.R", max_file_mb);
  const auto fill = [&](std::string_view blank, const std::string& text) {
    script.replace(script.find(blank), blank.size(), text);
  };
  fill("@PACKAGES@", r_strings({needed.begin(), needed.end()}));
  fill("@TESTS@", tests);
  return script;
}

}  // namespace

std::string r_script(std::span<const Analysis* const> analyses, std::span<const Analysis> of_items, bool simulated) {
  std::string script = simulated ? fmt::format("# {}\n", simulated_stamp) : "";
  std::set<std::string> needed{"jsonlite"};
  for (const Analysis* one : analyses) add_packages(needed, one->request);
  for (const Analysis& one : of_items) add_packages(needed, one.request);
  script += r_functions(needed);
  std::string table;
  const auto add = [&](const Analysis& one) {
    if (std::exchange(table, one.table) != one.table)
      script += fmt::format("scores <- read_scores({})\n", r_string(table.empty() ? "scores.csv" : table));
    script += r_call(one);
  };
  for (const Analysis* one : analyses) add(*one);
  std::ranges::for_each(of_items, add);
  return script + "\nconclude()\n";
}

}  // namespace tandem::reports
