#include "harness/editors/common/canvas/drawing.hpp"

#include <utility>

#include "harness/editors/common/craft_editor.hpp"

namespace tandem::ui {

void Drawing::follow(Basis basis, const Document& document, Author viewer, const std::set<EntityId>& collapsed) {
  const bool afresh = basis != basis_;
  if (afresh || revision_ != document.revision()) lay_out(document, viewer, collapsed, afresh);
  basis_ = std::move(basis);
  revision_ = document.revision();
}

std::optional<Box> Drawing::around(const std::set<EntityId>& ids) const {
  std::optional<Box> all;
  for (const EntityId& id : ids) {
    if (const Box* box = box_of(id)) all = all.value_or(*box).joined(*box);
  }
  return all;
}

const Drawing& KeptDrawing::get(Basis basis, const Document& document, Author viewer,
                                const std::set<EntityId>& collapsed) {
  const CraftEditor& craft = editor_for(document);
  if (std::exchange(craft_, &craft) != &craft) drawing_ = craft.drawing();
  drawing_->follow(std::move(basis), document, viewer, collapsed);
  return *drawing_;
}

}  // namespace tandem::ui
