#include <array>

#include "tasks/craft.hpp"
#include "tasks/scene/scene_craft.hpp"
#include "tasks/story/story_craft.hpp"
#include "tasks/text/text_craft.hpp"
#include "tasks/tool/tool_craft.hpp"
#include "tasks/tree/tree_craft.hpp"

namespace tandem {

// The order is kept in messages and logs, as that of the rights. Add a craft at the end.
std::span<const Craft* const> crafts() {
  static const std::array all{
      &tree_craft(), &scene_craft(), &story_craft(), &text_craft(), &tool_craft(),
  };
  return all;
}

}  // namespace tandem
