#pragma once

#include <string>
#include <vector>

#include "harness/editors/common/canvas/quick_field.hpp"
#include "harness/editors/common/panel.hpp"
#include "harness/editors/tree/model/diagram.hpp"
#include "harness/editors/tree/model/node_offers.hpp"
#include "harness/editors/tree/model/tree_gestures.hpp"

namespace tandem::ui {

/// The popup in which typing finds a node type.
class NodePicker {
 public:
  /// Opens at the pointer. The choice fills in the type of `wanted`.
  void open(intent::AddNode wanted);
  /// The choice becomes the type of this node.
  void open_to_change(const EntityId& node);
  EditorIntents draw(const Editor& editor, const Diagram& diagram);

  /// What it will add, while it is open.
  const intent::AddNode* pending() const { return open_ ? &wanted_ : nullptr; }

 private:
  std::optional<NodeOffer> choose(const Editor& editor);

  intent::AddNode wanted_;
  EntityId changing_;
  QuickField query_;
  std::size_t highlighted_ = 0;
  bool opening_ = false;
  bool open_ = false;
};

}  // namespace tandem::ui
