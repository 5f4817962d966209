#pragma once

#include <map>
#include <set>
#include <utility>
#include <vector>

#include "harness/client/editor/derived.hpp"
#include "harness/client/team/conflict_rows.hpp"
#include "harness/editors/common/team/parts.hpp"
#include "harness/editors/common/team/ping.hpp"

namespace tandem::ui {

class ConflictsPanel {
 public:
  const Conflicts& conflicts(const Editor& editor);
  EditorIntents draw(const Teamwork& team, Ping& ping);
  /// Call at the end of every frame: tells the log if other rows are on the screen now.
  EditorIntents report_rows();

 private:
  using Key = std::pair<BranchId, RowId>;
  enum class Command : std::uint8_t { none, perform, ping, dismiss };

  static Key key_of(const ConflictRow& row) { return {row.from, row.difference.id}; }
  Command draw_buttons(const Editor& editor, const Conflicts& found);
  Command draw_table(const Editor& editor, const Conflicts& found);
  void select(const Conflicts& found, std::size_t index);
  bool can(Command command, const Editor& editor) const;

  KeptConflicts conflicts_;
  Derived<std::vector<float>> bottoms_;        ///< Of the rows.
  std::map<BranchId, std::set<RowId>> drawn_;  ///< In this frame.
  std::map<BranchId, std::set<RowId>> reported_;
  std::set<Key> selected_;
  Key anchor_;  ///< Where a range begins.
};

}  // namespace tandem::ui
