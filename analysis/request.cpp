#include "analysis/request.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <optional>
#include <ranges>
#include <set>
#include <utility>

#include "analysis/table/table.hpp"

namespace tandem::analysis {
namespace {

Result<std::size_t> place_of_name(std::string_view name, std::span<const std::string_view> names,
                                  std::string_view what) {
  const auto found = std::ranges::find(names, name);
  if (found == names.end()) {
    return Refusal{fmt::format(R"("{}" is not {}. Use one of {}.)", name, what, fmt::join(names, ", "))};
  }
  return static_cast<std::size_t>(found - names.begin());
}

void append_names(std::vector<std::string>& names, std::string_view list) {
  for (const auto name : std::views::split(list, ',')) names.emplace_back(name.begin(), name.end());
}

template <typename Choice>
Choice choice_named(std::string_view name, std::span<const std::string_view> names, std::string_view what) {
  return static_cast<Choice>(*place_of_name(name, names, what));
}

double number_for(std::string_view option, const std::string& value) {
  const std::optional<double> number = to_number(value);
  if (!number)
    throw Refusal{fmt::format(R"({} takes a number, with a point for decimals, and not "{}".)", option, value)};
  return *number;
}

Filter filter_from(const std::string& value) {
  const std::size_t equals = value.find('=');
  if (equals == std::string::npos)
    throw Refusal{
        fmt::format("Write --where {0} as COL=VALUE, or with !=, <, <=, > or >=, in quotation marks.", value)};
  return {.column = value.substr(0, equals), .value = value.substr(equals + 1)};
}

using Values = std::vector<std::string>;

/// One option of `tandem analyze`. Reading throws a Refusal. Writing gives a value for each time that it is given.
struct AnalysisOption {
  std::string_view name;
  void (*read)(Request&, const std::string&);
  Values (*write)(const Request&);
  bool for_any_test = false;
};

template <std::string Request::* member>
constexpr AnalysisOption column_option(std::string_view name, bool for_any_test = false) {
  return {name, [](Request& request, const std::string& value) { request.*member = value; },
          [](const Request& request) { return Values((request.*member).empty() ? 0 : 1, request.*member); },
          for_any_test};
}

template <Values Request::* member>
constexpr AnalysisOption columns_option(std::string_view name, bool for_any_test = false) {
  return {name, [](Request& request, const std::string& value) { append_names(request.*member, value); },
          [](const Request& request) {
            return Values((request.*member).empty() ? 0 : 1, fmt::to_string(fmt::join(request.*member, ",")));
          },
          for_any_test};
}

Values number_value(std::optional<double> number) { return number ? Values{fmt::to_string(*number)} : Values{}; }

Values choice_value(const auto& names, auto choice, bool given) {
  return Values(given ? 1 : 0, std::string{names.at(static_cast<std::size_t>(choice))});
}

// In the order in which they are written. A formula's response is read after any --dv.
constexpr std::array analysis_options{
    column_option<&Request::id>("--id", true),
    AnalysisOption{"--dv", [](Request& request, const std::string& value) { request.dv = value; },
                   [](const Request& request) {
                     return Values(request.dv.empty() || request.test == &model_test ? 0 : 1, request.dv);
                   },
                   true},
    columns_option<&Request::within>("--within", true),
    columns_option<&Request::between>("--between", true),
    columns_option<&Request::observed>("--observed"),
    column_option<&Request::team>("--team", true),
    AnalysisOption{"--where",
                   [](Request& request, const std::string& value) { request.where.push_back(filter_from(value)); },
                   [](const Request& request) {
                     Values values;
                     for (const Filter& filter : request.where) values.push_back(filter.column + "=" + filter.value);
                     return values;
                   },
                   true},
    AnalysisOption{"--test", [](Request& request, const std::string& value) { request.test = *test_named(value); },
                   [](const Request& request) {
                     return Values(request.test == &model_test ? 0 : 1, std::string{request.test->name});
                   },
                   true},
    AnalysisOption{"--model", [](Request& request, const std::string& value) { request.model = *parse_formula(value); },
                   [](const Request& request) {
                     return Values(request.test == &model_test || request.model != Formula{} ? 1 : 0,
                                   model_text(request));
                   }},
    columns_option<&Request::numeric>("--numeric"),
    AnalysisOption{"--family",
                   [](Request& request, const std::string& value) {
                     request.family = choice_named<ModelFamily>(value, model_family_names, "a family");
                   },
                   [](const Request& request) {
                     return choice_value(model_family_names, request.family, request.family != ModelFamily::gaussian);
                   }},
    AnalysisOption{
        "--compare",
        [](Request& request, const std::string& value) { request.compare.push_back(*parse_compared(value)); },
        [](const Request& request) {
          Values values(request.compare.size());
          std::ranges::transform(request.compare, values.begin(), compared_text);
          return values;
        }},
    AnalysisOption{"--against",
                   [](Request& request, const std::string& value) { request.against = number_for("--against", value); },
                   [](const Request& request) { return number_value(request.against); }},
    AnalysisOption{
        "--equivalence",
        [](Request& request, const std::string& value) { request.equivalence = number_for("--equivalence", value); },
        [](const Request& request) { return number_value(request.equivalence); }},
    AnalysisOption{"--bayes", [](Request& request, const std::string&) { request.bayes = true; },
                   [](const Request& request) { return Values(request.bayes ? 1 : 0); }},
    column_option<&Request::with>("--with"),
    AnalysisOption{"--method",
                   [](Request& request, const std::string& value) {
                     request.method = choice_named<CorrelationMethod>(value, correlation_method_names, "a correlation");
                   },
                   [](const Request& request) {
                     return choice_value(correlation_method_names, request.method,
                                         request.method != CorrelationMethod::pearson);
                   }},
    column_option<&Request::rater>("--rater"),
    AnalysisOption{"--scale",
                   [](Request& request, const std::string& value) {
                     request.scale = choice_named<RatingScale>(value, rating_scale_names, "a kind of scale");
                   },
                   [](const Request& request) {
                     return choice_value(rating_scale_names, request.scale.value_or(RatingScale{}),
                                         request.scale.has_value());
                   }},
    AnalysisOption{"--adjust",
                   [](Request& request, const std::string& value) { request.adjust = *adjustment_named(value); },
                   [](const Request& request) {
                     return choice_value(adjustment_names, request.adjust,
                                         request.adjust != Request{}.adjust || request.adjusts());
                   },
                   true}};

/// The only option that has no value.
constexpr std::string_view bayes_option = "--bayes";

std::optional<Refusal> stray_option(const Request& request) {
  for (const AnalysisOption& option : analysis_options) {
    if (option.for_any_test || request.test->takes(option.name) || option.write(request).empty()) continue;
    std::vector<std::string> takers;
    for (const Test* test : all_tests) {
      if (test->takes(option.name))
        takers.push_back(test == &model_test ? "--model" : fmt::format("--test {}", test->name));
    }
    return Refusal{fmt::format("{} needs {}.", option.name, fmt::join(takers, " or "))};
  }
  return std::nullopt;
}

std::optional<Refusal> unknown_compared(const Request& request) {
  Term factors = request.model.predictors();
  std::erase_if(factors, [&](const std::string& name) { return std::ranges::count(request.numeric, name) > 0; });
  if (request.test != &model_test) {
    for (const Term& more : {request.between, request.within}) factors.insert(factors.end(), more.begin(), more.end());
  }
  for (const Compared& compared : request.compare) {
    for (const std::string& name : compared.all()) {
      if (std::ranges::count(factors, name) > 0) continue;
      return Refusal{fmt::format(R"("{}" is in --compare, but is not a fixed factor of the analysis.{}{}{})", name,
                                 factors.empty() ? "" : " Use ", fmt::join(factors, " or "),
                                 name.find(',') == std::string::npos ? "" : ", and give --compare once for each")};
    }
    if (std::ranges::count(request.compare, compared) > 1)
      return Refusal{fmt::format("--compare {} is given twice. Give it once.", compared_text(compared))};
  }
  if (request.adjust == Adjustment::tukey && request.compare.empty())
    return Refusal{"Tukey's adjustment is for the contrasts of --compare. Add that, or use --adjust holm."};
  return std::nullopt;
}

void add_once(std::vector<std::string>& names, const std::string& name) {
  if (!name.empty() && std::ranges::count(names, name) == 0) names.push_back(name);
}

}  // namespace

std::vector<std::string_view> test_names() {
  std::vector<std::string_view> names(all_tests.size());
  std::ranges::transform(all_tests, names.begin(), &Test::name);
  return names;
}

Result<const Test*> test_named(std::string_view name) {
  const auto place = place_of_name(name, test_names(), "a test");
  if (!place) return place.refusal();
  return all_tests.at(*place);
}

Result<Adjustment> adjustment_named(std::string_view name) {
  const auto place = place_of_name(name, adjustment_names, "an adjustment");
  if (!place) return place.refusal();
  return static_cast<Adjustment>(*place);
}

std::vector<std::string> label_columns(const Request& request) {
  std::vector<std::string> names = request.within;
  names.insert(names.end(), request.between.begin(), request.between.end());
  for (const std::string& name : request.model.columns()) {
    if (std::ranges::count(request.numeric, name) == 0) add_once(names, name);
  }
  for (const std::string& name : {request.id, request.team, request.rater, request.of_text() ? request.dv : ""})
    add_once(names, name);
  return names;
}

std::vector<std::string> covariate_columns(const Request& request) {
  std::vector<std::string> names;
  for (const std::string& name : request.numeric) add_once(names, name);
  add_once(names, request.with);
  return names;
}

std::string model_text(const Request& request) {
  Formula whole = request.model;
  whole.response = request.dv;
  return formula_text(whole);
}

std::optional<Refusal> unsuitable(const Request& request) {
  const Test& test = *request.test;
  if (auto refusal = stray_option(request)) return refusal;
  const bool one_sample = request.against && request.within.empty() && request.between.empty();
  if (!(one_sample || test.designs.include(request.within.size(), request.between.size())) ||
      (test.of_members && request.team.empty())) {
    return Refusal{fmt::format("{} takes {}.", &test == &model_test ? "--model" : fmt::format("--test {}", test.name),
                               test.designs.in_words)};
  }
  if (auto refusal = test.unsuitable == nullptr ? std::nullopt : test.unsuitable(request)) return refusal;
  if (auto refusal = unknown_compared(request)) return refusal;
  for (const std::string& column : request.observed) {
    if (std::ranges::count(request.within, column) + std::ranges::count(request.between, column) == 0) {
      return Refusal{fmt::format(R"("{}" is in --observed, so give it in --between or --within too.)", column)};
    }
  }
  std::set<std::string> used;
  for (const auto& columns : {{request.id, request.dv, request.with, request.rater}, request.within, request.between}) {
    for (const std::string& column : columns) {
      if (!column.empty() && !used.insert(column).second) {
        return Refusal{fmt::format(R"(The column "{}" is given twice. Give each column one role.)", column)};
      }
    }
  }
  return std::nullopt;
}

std::vector<std::string> to_arguments(const Request& request) {
  std::vector<std::string> arguments;
  for (const AnalysisOption& option : analysis_options) {
    for (std::string& value : option.write(request)) {
      arguments.emplace_back(option.name);
      if (option.name != bayes_option) arguments.push_back(std::move(value));
    }
  }
  return arguments;
}

Result<Request> from_arguments(std::span<const std::string> arguments) try {
  Request request;
  std::set<std::string_view> given;
  for (auto next = arguments.begin(); next != arguments.end(); ++next) {
    const auto* option = std::ranges::find(analysis_options, *next, &AnalysisOption::name);
    if (option == analysis_options.end()) return Refusal{fmt::format("{} is not an option of an analysis.", *next)};
    if (option->name != bayes_option && ++next == arguments.end())
      return Refusal{fmt::format("{} needs a value.", option->name)};
    option->read(request, *next);
    given.insert(option->name);
  }
  if (!given.contains("--model")) {
    if (request.test == &model_test)
      return Refusal{"A model needs its formula, such as --model 'y ~ mode + (1 | id)'."};
    return request;
  }
  if (given.contains("--test") && request.test != &model_test)
    return Refusal{"--model takes the place of --test. Give one of them."};
  request.test = &model_test;
  if (const std::string response = std::exchange(request.model.response, {}); !response.empty()) {
    if (!request.dv.empty() && request.dv != response)
      return Refusal{
          fmt::format(R"(The formula is of "{}", and --dv is "{}". Leave one of them out.)", response, request.dv)};
    request.dv = response;
  }
  return request;
} catch (const Refusal& refusal) {
  return refusal;
}

}  // namespace tandem::analysis
