#pragma once

#include "tests/support/simulation.hpp"
#include "tests/support/trees.hpp"

namespace tandem {

constexpr auto every_feature =
    R"("chat", "preview", "conflicts", "differences", "history", "alternatives", "cursors", "locks", "board", "notes", "pausing")";

/// One team in mid-trial, with every feature on. People are numbered from 0, so person 0 has seat 1.
struct SimulatedTeam : Simulation {
  /// `start` is the keys of the starting tree's file.
  explicit SimulatedTeam(std::string_view mode, std::string_view start = R"("loose": [])", std::size_t size = 2)
      : SimulatedTeam{study(mode, start, size)} {}

  explicit SimulatedTeam(const StudyFiles& study) : Simulation{study} {
    start_team();
    tick = Duration{1};
  }

  static StudyFiles study(std::string_view mode, std::string_view start, std::size_t size) {
    StudyFiles files = small_study(mode, size, every_feature);
    files["tasks/guard/start.tree.json"] = fmt::format(R"({{"format": 1, {}}})", start);
    return files;
  }

  /// `start` is the text of the starting story's file.
  static StudyFiles story_study(std::string_view mode, const std::string& start, std::size_t size = 2) {
    StudyFiles files = small_study(mode, size, every_feature);
    std::erase_if(files, [](const auto& file) { return file.first.ends_with(".tree.json"); });
    files["tasks/guard/task.json"] = R"({"format": 1, "title": "Quest", "craft": "story"})";
    files["tasks/guard/start.story.json"] = start;
    return files;
  }

  const Workspace& workspace() const { return flow().participant(1).room->workspace; }
  BranchId home(std::size_t person) const { return editor(person).desk.home(); }
  std::string notice(std::size_t person) const { return model(person).notice.value_or(Notice{}).text; }

  std::vector<Difference> conflicts(std::size_t person, std::size_t against) const {
    return differences(tree(person), *editor(person).desk.document(home(against)));
  }
  std::vector<RowId> rows(std::size_t person, std::size_t against) const {
    std::vector<RowId> ids;
    for (const Difference& row : conflicts(person, against)) ids.push_back(row.id);
    return ids;
  }

  void set(std::size_t person, EntityId entity, std::string field, Value value) {
    act(person, intent::SetField{.entity = std::move(entity), .field = std::move(field), .value = std::move(value)});
  }
  void remove(std::size_t person, const EntityId& entity) { act(person, intent::Delete{{entity}}); }
  void sync(std::size_t person, std::size_t from) { act(person, intent::Sync{home(from)}); }
  void perform(std::size_t person, std::size_t from, std::vector<RowId> chosen) {
    act(person, intent::Perform{.from = home(from), .rows = std::move(chosen)});
  }
};

}  // namespace tandem
