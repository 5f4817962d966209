#include "analysis/request.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <optional>
#include <ranges>
#include <set>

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

Result<Request> with_option(Request request, std::string_view option, const std::string& value) {
  if (option == "--id") {
    request.id = value;
  } else if (option == "--dv") {
    request.dv = value;
  } else if (option == "--team") {
    request.team = value;
  } else if (option == "--within") {
    append_names(request.within, value);
  } else if (option == "--between") {
    append_names(request.between, value);
  } else if (option == "--observed") {
    append_names(request.observed, value);
  } else if (option == "--where") {
    const std::size_t equals = value.find('=');
    if (equals == std::string::npos)
      return Refusal{
          fmt::format("Write --where {0} as COL=VALUE, or with !=, <, <=, > or >=, in quotation marks.", value)};
    request.where.push_back({.column = value.substr(0, equals), .value = value.substr(equals + 1)});
  } else if (option == "--test") {
    const auto test = test_named(value);
    if (!test) return test.refusal();
    request.test = *test;
  } else if (option == "--adjust") {
    const auto adjust = adjustment_named(value);
    if (!adjust) return adjust.refusal();
    request.adjust = *adjust;
  } else {
    return Refusal{fmt::format("{} is not an option of an analysis.", option)};
  }
  return request;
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
  for (const std::string& name : {request.id, request.team}) {
    if (!name.empty() && std::ranges::find(names, name) == names.end()) names.push_back(name);
  }
  return names;
}

std::optional<Refusal> unsuitable(const Request& request) {
  const Test& test = *request.test;
  if (!test.designs.include(request.within.size(), request.between.size()) ||
      (test.of_members && request.team.empty())) {
    return Refusal{fmt::format("--test {} takes {}.", test.name, test.designs.in_words)};
  }
  for (const std::string& column : request.observed) {
    if (request.test != &anova_test)
      return Refusal{"--observed changes only generalised η², so it needs --test anova."};
    if (std::ranges::count(request.within, column) + std::ranges::count(request.between, column) == 0) {
      return Refusal{fmt::format(R"("{}" is in --observed, so give it in --between or --within too.)", column)};
    }
  }
  std::set<std::string> used;
  for (const auto& columns : {{request.id, request.dv}, request.within, request.between}) {
    for (const std::string& column : columns) {
      if (!used.insert(column).second) {
        return Refusal{fmt::format(R"(The column "{}" is given twice. Give each column one role.)", column)};
      }
    }
  }
  return std::nullopt;
}

std::vector<std::string> to_arguments(const Request& request) {
  std::vector<std::string> arguments;
  const auto add = [&](const char* option, std::string_view value) {
    if (!value.empty()) arguments.insert(arguments.end(), {option, std::string{value}});
  };
  add("--id", request.id);
  add("--dv", request.dv);
  add("--within", fmt::to_string(fmt::join(request.within, ",")));
  add("--between", fmt::to_string(fmt::join(request.between, ",")));
  add("--observed", fmt::to_string(fmt::join(request.observed, ",")));
  add("--team", request.team);
  for (const Filter& filter : request.where) add("--where", filter.column + "=" + filter.value);
  add("--test", request.test->name);
  if (request.adjust != Request{}.adjust || request.test->compares_pairs) {
    add("--adjust", adjustment_names.at(static_cast<std::size_t>(request.adjust)));
  }
  return arguments;
}

Result<Request> from_arguments(std::span<const std::string> arguments) {
  if (arguments.size() % 2 != 0) return Refusal{fmt::format("{} needs a value.", arguments.back())};
  Result<Request> request = Request{};
  for (std::size_t next = 0; request && next < arguments.size(); next += 2) {
    request = with_option(std::move(*request), arguments[next], arguments[next + 1]);
  }
  return request;
}

}  // namespace tandem::analysis
