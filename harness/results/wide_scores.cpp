#include "harness/results/wide_scores.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "harness/study/questionnaires/scoring.hpp"

namespace tandem::results {
namespace {

struct WideLayout {
  std::set<std::string> once{"participant", "team", "order", "simulated"};
  std::set<std::string> left_out{"condition"};  ///< The suffixes say these.
  std::map<std::string, std::string, std::less<>> suffix_by_condition;
  std::vector<std::string> suffixes;
  bool repeated = false;

  void add(const Study& study) {
    for (const Factor& factor : study.factors) (factor.between ? once : left_out).insert(factor.id);
    for (const ScoreColumn& column : score_columns(study)) {
      if (!column.per_trial) once.insert(column.name);
    }
    for (const Condition& condition : study.conditions) {
      std::string suffix;
      for (const Factor& factor : study.factors) suffix += factor.between ? "" : "." + condition.levels.at(factor.id);
      suffix_by_condition.emplace(condition.id, suffix);
      for (std::size_t repeat = 1; repeat <= study.repeats; ++repeat) {
        const std::string whole = study.repeats == 1 ? suffix : suffix + "." + std::to_string(repeat);
        if (std::ranges::count(suffixes, whole) == 0) suffixes.push_back(whole);
      }
    }
    repeated = repeated || study.repeats > 1;
    if (repeated) left_out.insert("repeat");
  }

  std::vector<std::string> columns(const std::vector<std::string>& long_columns) const {
    std::vector<std::string> names;
    std::ranges::copy_if(long_columns, std::back_inserter(names),
                         [&](const std::string& name) { return once.contains(name); });
    for (const std::string& name : long_columns) {
      if (once.contains(name) || left_out.contains(name)) continue;
      for (const std::string& suffix : suffixes) names.push_back(name + suffix);
    }
    return names;
  }
};

}  // namespace

analysis::Table wide_scores(const analysis::Table& scores, const Flow& flow) {
  WideLayout layout;
  for (std::size_t version = flow.latest_version(); version > 0; --version) layout.add(flow.study(version));
  analysis::Table wide{layout.columns(scores.columns())};
  const std::size_t condition = scores.find_column("condition").value();
  const std::optional<std::size_t> repeat = layout.repeated ? scores.find_column("repeat") : std::nullopt;
  std::map<std::string, std::string> cells;
  for (std::size_t row = 0; row < scores.row_count(); ++row) {
    std::string suffix = layout.suffix_by_condition.find(scores.cell(row, condition))->second;
    if (repeat && !scores.cell(row, *repeat).empty()) suffix.append(".").append(scores.cell(row, *repeat));
    for (std::size_t column = 0; const std::string& name : scores.columns()) {
      cells[layout.once.contains(name) ? name : name + suffix] = scores.cell(row, column++);
    }
    if (row + 1 < scores.row_count() && scores.cell(row + 1, 0) == scores.cell(row, 0)) continue;
    std::vector<std::string> line;
    for (const std::string& name : wide.columns()) line.push_back(std::move(cells[name]));
    wide.add_row(line);
    cells.clear();
  }
  return wide;
}

}  // namespace tandem::results
