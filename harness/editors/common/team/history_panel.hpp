#pragma once

#include <optional>

#include "harness/client/editor/derived.hpp"
#include "harness/editors/common/team/parts.hpp"

namespace tandem::ui {

/// The versions of the tree that I am on, beside the hierarchy of the one that the canvas shows.
class HistoryPanel {
 public:
  /// `pointed` gets the node of the hierarchy that is under the pointer.
  EditorIntents draw(const Editor& editor, EntityId& pointed);

 private:
  /// A version, or a comment under one.
  struct Line {
    std::size_t version = 0;
    std::optional<VersionComment> comment;
    mutable std::string sentence;  ///< Made when it first comes into view.
  };
  struct Twig {
    EntityId id;
    std::size_t depth = 0;
  };

  static std::vector<Line> lines_of(const Editor& editor);
  static std::vector<Twig> hierarchy_of(const Document& document);
  static bool draw_line(const Editor& editor, const Line& line, std::size_t index);
  EditorIntents draw_controls(const Editor& editor);
  EditorIntents draw_versions(const Editor& editor);
  EditorIntents draw_hierarchy(const Editor& editor, EntityId& pointed);

  Derived<std::vector<Line>> lines_;
  Derived<std::vector<Twig>> hierarchy_;
  std::optional<std::size_t> commented_;  ///< The version that was shown when the comment was begun.
};

}  // namespace tandem::ui
