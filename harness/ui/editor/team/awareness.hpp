#pragma once

#include "harness/ui/editor/team/parts.hpp"

namespace tandem::ui {

/// Over the scene of this branch: locks, and each connected partner's selection, field in hand and cursor.
void draw_partners(const Teamwork& team, BranchId branch, const Scene& scene, const Lens& lens);

/// A purple outline and an arrow on each of these.
void draw_arrivals(const std::set<EntityId>& ids, const Scene& scene, const Lens& lens);

}  // namespace tandem::ui
