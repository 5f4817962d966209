#pragma once

#include <string>

#include "harness/ui/editor/panel.hpp"

namespace tandem::ui {

/// The popup in which typing finds a node to add.
class NodePicker {
 public:
  /// Opens at the pointer. The choice fills in the type of `wanted`.
  void open(intent::AddNode wanted);
  EditorIntents draw(const Scene& scene);

  /// What it will add, while it is open.
  const intent::AddNode* pending() const { return open_ ? &wanted_ : nullptr; }

 private:
  const NodeType* choose();

  intent::AddNode wanted_;
  std::string query_;
  std::size_t highlighted_ = 0;
  bool open_ = false;
};

}  // namespace tandem::ui
