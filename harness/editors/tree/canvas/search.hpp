#pragma once

#include <optional>
#include <utility>
#include <vector>

#include "harness/editors/common/canvas/quick_field.hpp"
#include "harness/editors/tree/canvas/pointing.hpp"

namespace tandem::ui {

/// The bar that finds nodes and groups by their title, type, settings or comment, and goes to each in turn.
class CanvasSearch {
 public:
  void open();
  EditorIntents draw(const TreeStage& stage, const Painter& painter);
  bool focused() const { return open_ && query_.focused(); }

 private:
  /// Returns how many matches to go on by, if the view is to go to one.
  std::optional<int> draw_bar(const Editor& editor);
  void find(const Editor& editor);

  QuickField query_;
  std::vector<EntityId> matches_;
  std::pair<std::uint64_t, std::uint64_t> found_in_;  ///< The editor's generation and the document's revision.
  std::size_t current_ = 0;
  bool open_ = false;
};

}  // namespace tandem::ui
