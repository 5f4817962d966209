#include <algorithm>
#include <array>
#include <stdexcept>
#include <string>

#include "harness/editors/common/craft_editor.hpp"
#include "harness/editors/scene/scene_editor.hpp"
#include "harness/editors/story/story_editor.hpp"
#include "harness/editors/text/text_editor.hpp"
#include "harness/editors/tool/tool_editor.hpp"
#include "harness/editors/tree/tree_editor.hpp"
#include "tasks/craft.hpp"

namespace tandem::ui {

std::span<const CraftEditor> craft_editors() {
  static const std::array all{
      tree_editor(), scene_editor(), story_editor(), text_editor(), tool_editor(),
  };
  return all;
}

const CraftEditor& editor_for(const Document& document) {
  const std::string& id = craft_of(document).id;
  const auto found = std::ranges::find(craft_editors(), id, &CraftEditor::craft);
  if (found == craft_editors().end()) throw std::logic_error{"The craft " + id + " has no editor."};
  return *found;
}

std::vector<PanelPlace> craft_panels() {
  std::vector<PanelPlace> all;
  for (const CraftEditor& craft : craft_editors()) append(all, craft.panels);
  return all;
}

}  // namespace tandem::ui
