#include "analysis/analyze.hpp"

#include <fmt/format.h>

#include <map>
#include <nlohmann/json.hpp>

#include "analysis/read_table.hpp"
#include "harness/cli/command.hpp"
#include "reports/grids.hpp"
#include "reports/terminal.hpp"

namespace tandem::cli {
namespace {

void print_dropped(std::span<const std::string> dropped, const std::string& unit) {
  constexpr std::size_t most_named = 10;
  if (dropped.empty()) return;
  fmt::print(stderr, "Left out {} with a missing value: {}{}\n", reports::counted(dropped.size(), unit),
             fmt::join(dropped.first(std::min(dropped.size(), most_named)), ", "),
             dropped.size() > most_named ? ", …" : "");
}

void print_for_reading(const analysis::Results& results, const reports::Wording& wording) {
  std::vector<std::string> parts;
  if (!results.descriptives.empty()) parts.push_back(to_string(descriptives_grid(results.descriptives, wording)));
  if (!results.effects.empty()) parts.push_back(to_string(effects_grid(results.effects, wording)));
  if (!results.comparisons.empty()) parts.push_back(to_string(comparisons_grid(results.comparisons, wording)));
  if (const reports::Text text = sentences(results, wording); !text.empty()) parts.push_back(to_string(text) + '\n');
  fmt::print("{}", fmt::join(parts, "\n"));
}

class Analyze final : public Command {
 public:
  Usage usage() override {
    const auto option = [&](const char* name, const char* help, bool required = false) {
      return Parameter{.name = name, .value = &options_[name], .help = help, .required = required};
    };
    return {
        .name = "analyze",
        .summary = "Run a statistical test on any table",
        .example = "tandem analyze scores.csv --id participant --dv csi --within condition --team team --test anova",
        .parameters = {
            {.name = "FILE", .value = &file_, .help = "A CSV file with a row for each observation", .required = true},
            option("--id", "The column that names the participant", true),
            option("--dv", "The column to analyse", true),
            option("--within", "Columns of factors that vary within a participant: COL[,COL]"),
            option("--between", "Columns of factors that vary between participants: COL[,COL]"),
            option("--team", "The column that names the team, to test team means"),
            {.name = "--where", .value = &filters_, .help = "Keep only the rows with COL=VALUE; can be repeated"},
            option("--test", "describe, anova, t or friedman", true),
            option("--adjust", "For comparisons of pairs: holm (the default), bonferroni or none"),
            {.name = "--json", .value = &json_, .help = "Print JSON in place of tables and sentences"}}};
  }

  void run() override {
    const analysis::Request request = read_request();
    const analysis::Sample sample = *gather(*analysis::read_table(file_), request);
    const std::string unit = request.team.empty() ? "participant" : "team";
    print_dropped(sample.dropped, unit);
    const analysis::Results results = *analysis::analyze(sample, request);
    if (json_) {
      fmt::print("{}\n", Json{{"results", results}}.dump(2));
    } else {
      print_for_reading(results, {.measure = request.dv, .unit = unit, .adjust = request.adjust});
    }
  }

 private:
  analysis::Request read_request() const {
    std::vector<std::string> arguments;
    for (const auto& [name, value] : options_) {
      if (!value.empty()) arguments.insert(arguments.end(), {name, value});
    }
    for (const std::string& filter : filters_) arguments.insert(arguments.end(), {"--where", filter});
    const auto request = analysis::from_arguments(arguments);
    if (!request) throw WrongCall{request.refusal().what()};
    return *request;
  }

  std::filesystem::path file_;
  std::map<std::string, std::string> options_;
  std::vector<std::string> filters_;
  bool json_ = false;
};

const Registered<Analyze> analyze;

}  // namespace
}  // namespace tandem::cli
