#include "harness/results/anonymous_tables.hpp"

#include <set>

#include "harness/study/questionnaires/scoring.hpp"

namespace tandem::results {
namespace {

/// The ids of the items that take typed answers, in any version.
std::set<std::string, std::less<>> typed_items(const Flow& flow) {
  std::set<std::string, std::less<>> ids;
  for (std::size_t version = 1; version <= flow.latest_version(); ++version) {
    for (const auto& [id, questionnaire] : flow.study(version).questionnaires) {
      for (const Item& item : questionnaire.items()) {
        if (item.is_text()) ids.insert(item.id);
      }
    }
  }
  return ids;
}

std::set<std::string, std::less<>> typed_columns(const Flow& flow) {
  std::set<std::string, std::less<>> names;
  for (std::size_t version = 1; version <= flow.latest_version(); ++version) {
    const Study& study = flow.study(version);
    for (const ScoreColumn& column : score_columns(study)) {
      const Item* item = study.questionnaires.at(column.questionnaire).find(column.item);
      if (column.write_in || (item != nullptr && item->is_text())) names.insert(column.name);
    }
  }
  return names;
}

}  // namespace

analysis::Table anonymous_table(const analysis::Table& table, Sheet sheet, const Flow& flow) {
  const std::set<std::string, std::less<>> typed = typed_items(flow);
  const std::set<std::string, std::less<>> telling =
      sheet == Sheet::scores ? typed_columns(flow)
                             : decltype(typed){"consented", "time", "exclusion", "notes", "note", "write_in"};
  const std::optional<std::size_t> item =
      sheet == Sheet::responses || sheet == Sheet::ratings ? table.find_column("item") : std::nullopt;
  analysis::Table anonymous{table.columns()};
  for (std::size_t row = 0; row < table.row_count(); ++row) {
    const bool typed_answer = item && typed.contains(table.cell(row, *item));
    std::vector<std::string> cells;
    for (const std::string& name : table.columns()) {
      const bool hidden = telling.contains(name) || (typed_answer && name == "value");
      cells.emplace_back(hidden ? "" : table.cell(row, cells.size()));
    }
    anonymous.add_row(cells);
  }
  return anonymous;
}

}  // namespace tandem::results
