#pragma once

#include "harness/editors/common/team/parts.hpp"

namespace tandem::ui {

/// Over the drawing of this branch: locks, and each connected partner's selection, field in hand and cursor.
void draw_partners(const Teamwork& team, BranchId branch, const Drawing& drawing, const Lens& lens);

/// A purple outline and an arrow on each of these.
void draw_arrivals(const std::set<EntityId>& ids, const Drawing& drawing, const Lens& lens);

/// Someone's pointer, with their name.
void draw_cursor(ImVec2 tip, const std::string& name, ImU32 ink);

}  // namespace tandem::ui
