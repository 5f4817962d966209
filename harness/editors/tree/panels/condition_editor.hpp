#pragma once

#include <optional>
#include <string>

#include "harness/editors/common/inspector/form.hpp"

namespace tandem::ui {

/// The popup that edits the clauses of a condition. It sets the whole condition when it closes, so that a partner
/// never receives half of one. Cancel and Escape set nothing.
class ConditionEditor {
 public:
  /// Opens with its top right corner at `corner`.
  void open(const Document& document, const EntityId& node, const std::string& field, ImVec2 corner);
  EditorIntents draw(const Editor& editor);

 private:
  void draw_clauses(const Document& document);
  /// False if the person removed the clause.
  bool draw_clause(const Document& document, std::size_t index);
  /// True if the person pressed Cancel.
  bool draw_buttons();

  EntityId node_;  ///< Empty while it is closed.
  std::string field_;
  Predicate original_;
  Predicate draft_;
  std::optional<ImVec2> opening_at_;
  float room_ = 0;  ///< Down to the bottom of the screen.
  Form form_;
};

}  // namespace tandem::ui
