#include <algorithm>
#include <array>

#include "harness/editors/common/craft_editor.hpp"
#include "harness/editors/scene/scene_editor.hpp"
#include "harness/editors/tree/tree_editor.hpp"

namespace tandem::ui {

std::span<const CraftEditor> craft_editors() {
  static const std::array all{
      tree_editor(),
      scene_editor(),
  };
  return all;
}

const CraftEditor& editor_for(const Document& document) { return craft_editors()[has_scene(document) ? 1 : 0]; }

std::vector<PanelPlace> craft_panels() {
  std::vector<PanelPlace> all;
  for (const CraftEditor& craft : craft_editors()) append(all, craft.panels);
  return all;
}

}  // namespace tandem::ui
