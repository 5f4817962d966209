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
#include "analysis/shaping/split_codes.hpp"
#include "analysis/table/gather.hpp"
#include "harness/cli/command.hpp"
#include "harness/cli/private_files.hpp"
#include "harness/cli/table_options.hpp"
#include "reports/formats/terminal.hpp"
#include "reports/sections/grids.hpp"
#include "reports/sections/summary.hpp"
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
  if (results.descriptives.empty() && !sample.units.empty() && sample.within.size() + sample.between.size() <= 1) {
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

struct Tested {
  analysis::Results results;
  reports::Wording wording;
};

/// Each measure's results, and then the tests that were corrected across them.
void print_several(std::span<const Tested> all, std::span<const reports::MeasureFindings> findings, bool as_json) {
  Json rows = Json::array();
  for (auto own = findings.begin(); const auto& [results, wording] : all) {
    const reports::Finding& finding = own++->by_unit.front();
    if (!as_json) {
      const bool in_slice = !finding.slices.empty() && finding.whole.effects.empty();
      print_for_reading(results, finding.corrected(wording, in_slice ? finding.slices.data() : nullptr));
      fmt::print("\n");
    }
    for (Json row : Json(results)) {
      row["measure"] = wording.measure;
      rows.push_back(std::move(row));
    }
    for (const reports::Headline& test : finding.headlines) {
      rows.push_back({{"test", "across"},
                      {"measure", wording.measure},
                      {"effect", test.effect},
                      {"p", test.p},
                      {"p_across", test.p_across ? test.p_across : test.p}});
    }
  }
  const reports::Grid grid = tests_grid(findings, reports::Role::unstated);
  if (as_json) {
    print_json(rows);
  } else if (!grid.header.empty()) {
    fmt::print("{}", reports::to_string(grid));
  }
}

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
            {.name = "--dv",
             .value = &measures_,
             .help = "The column to analyse. Several are corrected together: COL,COL",
             .split_at_commas = false},
            option("--within", "Columns of factors that vary within a participant: COL[,COL]"),
            option("--between", "Columns of factors that vary between participants: COL[,COL]"),
            option("--observed", "The factors that were measured, not manipulated, for generalised eta squared"),
            option("--team", "The column that names the team, to test team means or fit the mixed model"),
            option("--test", tests_in_words(), analysis::test_names()),
            option("--model", "In place of --test, a formula such as 'y ~ a * b + (1 + a | id) + (1 | team)'"),
            option("--numeric", "The model's predictors that are numbers and not factors: COL[,COL]"),
            option("--family", "Of the model: gaussian (the default), binomial, poisson or ordinal",
                   {model_family_names.begin(), model_family_names.end()}),
            {.name = "--compare",
             .value = &compared_,
             .help = "Marginal means and contrasts: a, 'a|b' or a:b; can be repeated",
             .split_at_commas = false},
            option("--adjust",
                   "For comparisons of pairs: holm (the default), bonferroni, none or, with --compare, tukey",
                   {analysis::adjustment_names.begin(), analysis::adjustment_names.end()}),
            {.name = "--across",
             .value = &across_,
             .help = "The correction across several measures",
             .choices = {"holm", "bonferroni", "none"}},
            option("--against", "t, wilcoxon: test each level against this value"),
            option("--equivalence", "t: also test that each difference is smaller than this"),
            {.name = "--bayes", .value = &bayes_, .help = "t: also give Bayes factors"},
            option("--with", "correlation: the second column"),
            option("--method", "correlation: pearson (the default), spearman or kendall",
                   {correlation_method_names.begin(), correlation_method_names.end()}),
            option("--rater", "agreement: the column that names the rater; --id names what was rated"),
            option("--scale", "agreement: nominal, ordinal or interval",
                   {analysis::rating_scale_names.begin(), analysis::rating_scale_names.end()}),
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
    if (measures_.size() == 1 && !has_column(measures_.front())) measures_ = analysis::split(measures_.front(), ',');
    std::vector<Call> calls;
    for (const std::string& measure : measures_) {
      if (std::ranges::count(measures_, measure) > 1)
        throw WrongCall{fmt::format(R"("{}" is in --dv twice. Give it once.)", measure)};
      calls.push_back(read_call(measure));
    }
    if (calls.empty()) calls.push_back(read_call(""));
    if (calls.size() > 1 && (count_ || !calls.front().shaping.wide.empty() || !calls.front().shaping.items.empty()))
      throw WrongCall{"With --count, --wide or --score, give one name in --dv."};
    if (count_) {
      count(calls.front());
    } else {
      test(calls);
    }
  }

 private:
  struct Call {
    analysis::Request request;
    analysis::Shaping shaping;
  };

  /// A column's own name can have commas.
  bool has_column(const std::string& name) const {
    if (name.find(',') == std::string::npos) return true;
    const auto table = analysis::read_table(file_, table_options_.reading({name}));
    return table && table->find_column(name);
  }

  Call read_call(const std::string& measure) const {
    std::vector<std::string> arguments{"--dv", measure};
    if (bayes_) arguments.emplace_back("--bayes");
    for (const std::string& compared : compared_) arguments.insert(arguments.end(), {"--compare", compared});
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

  analysis::Table read(std::span<const Call> calls) const {
    std::vector<std::string> columns;
    for (const Call& call : calls) {
      std::ranges::copy_if(columns_needed(call.request, call.shaping), std::back_inserter(columns),
                           [&](const std::string& name) { return std::ranges::count(columns, name) == 0; });
    }
    return *with_split_codes(*analysis::read_table(file_, table_options_.reading(columns)), calls.front().shaping);
  }

  /// What a row of the table is of.
  static std::string unit_of(const Call& call) {
    if (call.request.test->takes("--rater")) return "item";
    const bool unnamed = call.request.id.empty() && call.shaping.wide.empty();
    return unnamed && call.request.test == &analysis::describe_test ? "row" : "participant";
  }

  Tested tested(const analysis::Prepared& prepared, const Call& call) const {
    print_notes(prepared.notes);
    const analysis::Request& request = prepared.request;
    const analysis::Sample sample = *gather(prepared.observations, request);
    const bool by_team = request.of_team_means();
    const std::string unit = by_team ? "team" : unit_of(call);
    print_dropped(sample.dropped, request.test->of_rows ? "row" : unit,
                  request.test->of_rows || (!by_team && call.request.id.empty()));
    print_levels_needed(sample);
    Tested found{.results = *analysis::analyze(sample, request),
                 .wording = {.measure = request.dv, .unit = unit, .adjust = request.adjust}};
    if (!json_) found.results = with_descriptives(std::move(found.results), sample);
    return found;
  }

  void test(std::span<const Call> calls) const {
    std::vector<analysis::Prepared> measures;
    for (const analysis::Table table = read(calls); const Call& call : calls)
      measures.push_back(*prepare(table, call.request, call.shaping));
    std::vector<Tested> all;
    for (const Call& call : calls) all.push_back(tested(measures[all.size()], call));
    const reports::TableSource source{.file = file_,
                                      .where = calls.front().request.where,
                                      .shaping = calls.front().shaping,
                                      .unit = unit_of(calls.front()),
                                      .across = *analysis::adjustment_named(across_)};
    if (all.size() > 1) {
      print_several(all, reports::table_findings(measures, source.unit, source.across).measures, json_);
    } else if (json_) {
      print_json(all.front().results);
    } else {
      print_for_reading(all.front().results, all.front().wording);
    }
    if (out_.empty()) return;
    make_new_files_private();
    fmt::print(stderr, "Report: {}\n", write_table_report(source, measures, out_).string());
  }

  void count(const Call& call) const {
    const analysis::Request& request = call.request;
    if (!out_.empty()) throw WrongCall{"--count writes no report. Leave out --out."};
    const bool shaped =
        !call.shaping.wide.empty() || !call.shaping.items.empty() || call.shaping.aggregate || call.shaping.logarithm;
    if (shaped || request.test != &analysis::describe_test || request.within.size() + request.between.size() > 0) {
      throw WrongCall{
          "--count takes one column in --dv, with no test and no factor. To count in a group, use --where."};
    }
    const analysis::Counts counts = *count_values(read({&call, 1}), request, call.shaping);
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
  std::vector<std::string> measures_;
  std::vector<std::string> compared_;
  std::string across_ = "holm";
  bool bayes_ = false;
  std::vector<std::string> filters_;
  TableOptions table_options_;
  bool count_ = false;
  bool json_ = false;
};

const Registered<Analyze> analyze;

}  // namespace
}  // namespace tandem::cli
