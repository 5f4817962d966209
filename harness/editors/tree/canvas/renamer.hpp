#pragma once

#include "harness/editors/common/canvas/quick_field.hpp"
#include "harness/editors/common/canvas/stage.hpp"

namespace tandem::ui {

/// A field over the title of a node or a group. Enter or a click elsewhere sets the name, and Escape leaves it.
class Renamer {
 public:
  void open(const Document& document, const EntityId& entity);
  EditorIntents draw(const Stage& stage);

  /// Empty while it is closed.
  const EntityId& entity() const { return entity_; }
  std::optional<Write> typing() const {
    return entity_.empty() ? std::nullopt : std::optional{Write{entity_, field::name, name_.text()}};
  }

 private:
  EntityId entity_;
  QuickField name_;
  bool opening_ = false;
};

}  // namespace tandem::ui
