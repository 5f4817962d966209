#pragma once

// What the team's panels and overlays share.

#include <functional>
#include <set>
#include <string>
#include <string_view>

#include "conditions/differences.hpp"
#include "harness/protocol/screen.hpp"
#include "harness/ui/editor/panel.hpp"
#include "harness/ui/editor/scene_painter.hpp"

namespace tandem::ui {

/// The task as it is in this frame.
struct Teamwork {
  const Editor& editor;
  const screen::Work& work;
  Time now;

  const Features& features() const { return editor.desk.sharing().features; }
};

/// The nodes of the conflicts that were last pinged.
struct Ping {
  std::set<EntityId> ids;
  Time began;

  bool lasts(Time now) const;
  /// Flickers round each of them for which `box_of` has a box.
  void draw(const Lens& lens, Time now, const std::function<const Box*(const EntityId&)>& box_of) const;
};

const char* icon_of(DifferenceType type);
ImU32 colour_of(DifferenceType type);

/// "14:07:09", in the person's own time zone.
std::string time_of_day(Time time);

/// A note that floats across a canvas at the cursor, and so moves nothing when it comes or goes.
void strip(const char* name, ImU32 ink, const std::function<void()>& content);

/// Makes the whole of a table's row selectable, and leaves the cursor at its start. Tests know it by its name.
bool selectable_row(const std::string& name, bool selected);

/// Calls `row` for those of `count` rows of one height that are in view.
void visible_rows(std::size_t count, const std::function<void(std::size_t)>& row);

/// Turns the comparison with one branch on or off.
intent::Compare toggled(const Editor& editor, BranchId id);

}  // namespace tandem::ui
