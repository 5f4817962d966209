// The list of crafts with one more entry. The linker takes this one, and leaves out tasks/crafts.cpp.

#include <array>

#include "tasks/craft.hpp"
#include "tasks/scene/scene_craft.hpp"
#include "tasks/story/story_craft.hpp"
#include "tasks/text/text_craft.hpp"
#include "tasks/tool/tool_craft.hpp"
#include "tasks/tree/tree_craft.hpp"
#include "tests/harness/crafts/recipe/recipe_craft.hpp"

namespace tandem {

std::span<const Craft* const> crafts() {
  static const std::array all{
      &tree_craft(), &scene_craft(), &story_craft(), &text_craft(), &tool_craft(), &recipe_craft(),
  };
  return all;
}

}  // namespace tandem
