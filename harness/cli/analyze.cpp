#include "analysis/analyze.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <iterator>
#include <map>
#include <nlohmann/json.hpp>
#include <span>

#include "analysis/reading/read_table.hpp"
#include "analysis/reading/spelling.hpp"
#include "analysis/shaping/prepare.hpp"
#include "analysis/table/gather.hpp"
#include "harness/cli/command.hpp"
#include "harness/cli/private_files.hpp"
#include "harness/cli/table_options.hpp"
#include "reports/formats/terminal.hpp"
#include "reports/sections/grids.hpp"
#include "reports/table_report.hpp"
#include "support/text.hpp"

namespace tandem::cli {
namespace {

void print_notes(const std::vector<std::string>& notes) {
  for (const std::string& note : notes) fmt::print(stderr, "{}\n", reports::printable(note));
}

/// Without ids, what is dropped is named by its line.
void print_dropped(std::span<const std::string> dropped, const std::string& unit, bool by_line) {
  constexpr std::size_t most_named = 10;
  if (dropped.empty()) return;
  print_notes({fmt::format("Left out {} with a missing value: {}{}{}", counted(dropped.size(), unit),
                           by_line ? "line " : "", fmt::join(dropped.first(std::min(dropped.size(), most_named)), ", "),
                           dropped.size() > most_named ? ", …" : "")});
}

/// When most are dropped, the cause is usually a stray level, or a factor that is not within.
void print_levels_needed(const analysis::Sample& sample) {
  if (sample.dropped.size() <= sample.units.size()) return;
  for (const analysis::Factor& factor : sample.within) {
    print_notes({fmt::format(R"(Each needs a value at every level of "{}": {}. If one is a mistake, use --where or )"
                             "--recode. If each participant has only one level, give the column in --between.",
                             factor.name, analysis::quoted_list(factor.levels))});
  }
}

/// A reader needs each level's mean beside a test of one factor.
analysis::Results with_descriptives(analysis::Results results, const analysis::Sample& sample) {
  if (results.descriptives.empty() && sample.within.size() + sample.between.size() == 1) {
    results.descriptives = analysis::analyze(sample, {.test = &analysis::describe_test})->descriptives;
  }
  return results;
}

void print_for_reading(const analysis::Results& results, const reports::Wording& wording) {
  std::vector<std::string> parts;
  for (const reports::Grid& grid : reports::grids(results, wording)) parts.push_back(reports::to_string(grid));
  if (const reports::Text text = reports::sentences(results, wording); !text.empty()) {
    parts.push_back(reports::printable(to_string(text)) + '\n');
  }
  fmt::print("{}", fmt::join(parts, "\n"));
}

void print_json(const Json& rows) { fmt::print("{}\n", Json{{"results", rows}}.dump(2)); }

/// "describe (the default), anova, … or alpha"
std::string tests_in_words() {
  std::string words;
  for (const analysis::Test* test : analysis::all_tests) {
    if (!words.empty()) words += test == analysis::all_tests.back() ? " or " : ", ";
    words += fmt::format("{}{}", test->name, test == analysis::Request{}.test ? " (the default)" : "");
  }
  return words;
}

class Analyze final : public Command {
 public:
  Usage usage() override {
    const auto option = [&](const char* name, const std::string& help,
                            const std::vector<std::string_view>& names = {}) {
      const auto offers = [names] { return std::vector<std::string>(names.begin(), names.end()); };
      return Parameter{.name = name, .value = &options_[name], .help = help, .offers = offers};
    };
    Usage usage{
        .name = "analyze",
        .summary = "Run a statistical test on any table",
        .example = "tandem analyze scores.csv --id participant --dv csi --within condition --team team --test anova",
        .parameters = {
            {.name = "FILE", .value = &file_, .help = "A CSV, TSV, xlsx, SPSS, Stata or SAS file", .required = true},
            option("--id", "The column that names the participant"),
            option("--dv", "The column to analyse"),
            option("--within", "Columns of factors that vary within a participant: COL[,COL]"),
            option("--between", "Columns of factors that vary between participants: COL[,COL]"),
            option("--observed", "The factors that were measured, not manipulated, for generalised eta squared"),
            option("--team", "The column that names the team, to test team means or fit the mixed model"),
            option("--test", tests_in_words(), analysis::test_names()),
            option("--adjust", "For comparisons of pairs: holm (the default), bonferroni or none",
                   {analysis::adjustment_names.begin(), analysis::adjustment_names.end()}),
            {.name = "--count", .value = &count_, .help = "Count the rows with each value of --dv, in place of a test"},
            {.name = "--json", .value = &json_, .help = "Print JSON in place of tables and sentences"},
            {.name = "--out", .value = &out_, .help = "Also write a report, with figures, into this folder"},
            {.name = "--where",
             .value = &filters_,
             .help = "Keep only the rows with COL=VALUE[,VALUE], or with !=, <, <=, > or >=; can be repeated",
             .split_at_commas = false}}};
    std::ranges::copy(table_options_.parameters(), std::back_inserter(usage.parameters));
    return usage;
  }

  void run() override {
    const Call call = read_call();
    if (count_) {
      count(call);
    } else {
      test(call);
    }
  }

 private:
  struct Call {
    analysis::Request request;
    analysis::Shaping shaping;
  };

  Call read_call() const {
    std::vector<std::string> arguments;
    for (const auto& [name, value] : options_) {
      if (!value.empty()) arguments.insert(arguments.end(), {name, value});
    }
    std::vector<analysis::Restriction> restrictions;
    for (const std::string& filter : filters_) {
      if (const auto restriction = analysis::parse_restriction(filter)) {
        restrictions.push_back(*restriction);
      } else {
        arguments.insert(arguments.end(), {"--where", filter});
      }
    }
    try {
      Call call{.request = *analysis::from_arguments(arguments), .shaping = table_options_.shaping()};
      call.shaping.restrictions = std::move(restrictions);
      if (const auto refusal = unsuitable(call.request, call.shaping)) throw WrongCall{refusal->what()};
      return call;
    } catch (const Refusal& refusal) {
      throw WrongCall{refusal.what()};
    }
  }

  analysis::Table read(const Call& call) const {
    return *analysis::read_table(file_, table_options_.reading(columns_needed(call.request, call.shaping)));
  }

  void test(const Call& call) const {
    const analysis::Prepared prepared = *prepare(read(call), call.request, call.shaping);
    print_notes(prepared.notes);
    const analysis::Request& request = prepared.request;
    const analysis::Sample sample = *gather(prepared.observations, request);
    const bool by_team = request.of_team_means();
    const bool unnamed = call.request.id.empty() && call.shaping.wide.empty();
    const std::string person = unnamed && request.test == &analysis::describe_test ? "row" : "participant";
    const std::string unit = by_team ? "team" : person;
    print_dropped(sample.dropped, unit, !by_team && call.request.id.empty());
    print_levels_needed(sample);
    const analysis::Results results = *analysis::analyze(sample, request);
    if (json_) {
      print_json(results);
    } else {
      print_for_reading(with_descriptives(results, sample),
                        {.measure = request.dv, .unit = unit, .adjust = request.adjust});
    }
    if (out_.empty()) return;
    make_new_files_private();
    const reports::TableSource source{
        .file = file_, .where = call.request.where, .shaping = call.shaping, .unit = person};
    fmt::print(stderr, "Report: {}\n", write_table_report(source, prepared, out_).string());
  }

  void count(const Call& call) const {
    const analysis::Request& request = call.request;
    if (!out_.empty()) throw WrongCall{"--count writes no report. Leave out --out."};
    const bool shaped = !call.shaping.wide.empty() || !call.shaping.items.empty() || call.shaping.average_repeats;
    if (shaped || request.test != &analysis::describe_test || request.within.size() + request.between.size() > 0) {
      throw WrongCall{
          "--count takes one column in --dv, with no test and no factor. To count in a group, use --where."};
    }
    const analysis::Counts counts = *count_values(read(call), request, call.shaping);
    print_notes(counts.notes);
    Json rows = Json::array();
    reports::Grid grid{.title = request.dv, .header = {"Value", "Rows"}, .groups = {reports::Grid::Group{}}};
    for (const auto& [value, n] : counts.values) {
      rows.push_back({{"test", "count"}, {"level", value}, {"n", n}});
      grid.groups.front().rows.push_back({value.empty() ? "(empty)" : value, std::to_string(n)});
    }
    if (json_) {
      print_json(rows);
    } else {
      fmt::print("{}", reports::to_string(grid));
    }
  }

  std::filesystem::path file_;
  std::filesystem::path out_;
  std::map<std::string, std::string> options_;
  std::vector<std::string> filters_;
  TableOptions table_options_;
  bool count_ = false;
  bool json_ = false;
};

const Registered<Analyze> analyze;

}  // namespace
}  // namespace tandem::cli
