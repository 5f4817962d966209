#pragma once

#include <string>

#include "analysis/table/lookup.hpp"
#include "tests/support/simulation.hpp"

namespace tandem {

/// A study whose steps, questionnaires and other keys a test writes. It has the tasks a, b, c and d.
struct OwnStudy {
  std::string keys = R"("team_size": 1, "tasks": ["a"], "conditions": [{"id": "only", "mode": "none"}])";
  std::string before;     ///< Steps, each with a comma after it.
  std::string in_trials;  ///< These and the next each have a comma before them.
  std::string after;
  std::map<std::string, std::string> questionnaires;  ///< The keys after the title.

  StudyFiles files() const {
    StudyFiles all{{"pages/consent.md", "May we?"}, {"pages/more.md", "More."}, {"pages/end.md", "Thank you."}};
    all["study.json"] = R"({"format": 1, "title": "Mine", "orders": "all", )" + keys +
                        R"(, "steps": [{"type": "consent", "page": "consent"}, )" + before +
                        R"({"type": "pairing"}, {"type": "trials", "steps": [{"type": "task", "limit_minutes": 30})" +
                        in_trials + "]}" + after + R"(, {"type": "end", "page": "end"}]})";
    for (const auto& [id, text] : questionnaires)
      all["questionnaires/" + id + ".json"] = R"({"format": 1, "title": "Questions", )" + text + "}";
    for (const std::string task : {"a", "b", "c", "d"}) {
      all["tasks/" + task + "/task.json"] = R"({"format": 1, "title": "Task )" + task + "\"}";
      all["tasks/" + task + "/brief.md"] = "Build.";
      all["tasks/" + task + "/start.tree.json"] = R"({"format": 1})";
      all["tasks/" + task + "/solution.tree.json"] = R"({"format": 1, "root": {"type": "say", "text": "Hello"}})";
    }
    return all;
  }

  std::string mistakes() const {
    const Result<Study> study = parse_study(files());
    return study ? "" : study.refusal().what();
  }
};

constexpr auto yes_or_no =
    R"("type": "single", "text": "Used it?", "options": [{"id": "yes", "text": "Yes"}, {"id": "no", "text": "No"}])";
constexpr auto one_to_five = R"("type": "likert", "text": "Calm?", "min": 1, "max": 5)";

inline Answer chose(std::vector<std::string> options, std::string text = "") {
  return {.state = AnswerState::answered, .text = std::move(text), .choices = std::move(options)};
}
inline Answer rated(double number) { return {.state = AnswerState::answered, .number = number}; }

/// One column's cells in the rows that pass.
inline std::vector<std::string> cells_of(const analysis::Table& table, const std::string& column,
                                         const std::vector<analysis::Filter>& where = {}) {
  std::vector<std::string> cells;
  for (const std::size_t row : rows_passing(table, where))
    cells.emplace_back(table.cell(row, column_named(table, column)));
  return cells;
}

}  // namespace tandem
