#include "harness/editors/common/team/following.hpp"

#include <algorithm>
#include <set>
#include <utility>

#include "harness/editors/common/canvas/usual_commands.hpp"

namespace tandem::ui {
namespace {

/// The work that is in view stays so.
EditorIntents widened_for(const Version& version, const Drawing& drawing, const Lens& lens) {
  std::set<EntityId> brought;
  for (const Change& change : version.changes) brought.insert(change.entity);
  const std::optional<Box> box = drawing.around(brought);
  const Box visible = lens.visible();
  if (!box || visible.contains(*box)) return {};
  const Box work = drawing.bounds();
  intent::Look look = fitted_above_buttons(lens, work.overlaps(visible) ? box->joined(work.within(visible)) : *box);
  look.viewport.zoom = std::min(look.viewport.zoom, lens.viewport.zoom);
  return {look};
}

EditorIntents carried_along(const Box& before, const Box& after, const Lens& lens) {
  if (!before.overlaps(lens.visible()) || after.overlaps(lens.visible())) return {};
  Viewport view = lens.viewport;
  view.centre.x += after.centre().x - before.centre().x;
  view.centre.y += after.centre().y - before.centre().y;
  return {intent::Look{view}};
}

}  // namespace

EditorIntents Following::follow(const Editor& editor, const Drawing& drawing, const Lens& lens) {
  const std::vector<Version>& versions = editor.history().versions();
  const Seen before = std::exchange(seen_, {editor.branch, versions.size(), drawing.around(editor.selection)});
  if (before.branch != editor.branch || before.versions >= versions.size() || editor.past) return {};
  const Version& latest = versions.back();
  if (latest.stamp.author == editor.desk.seat())
    return latest.cause == Cause::pull ? widened_for(latest, drawing, lens) : EditorIntents{};
  if (!before.selection || !seen_.selection) return {};
  return carried_along(*before.selection, *seen_.selection, lens);
}

}  // namespace tandem::ui
