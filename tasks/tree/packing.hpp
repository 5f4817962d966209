#pragma once

#include <span>
#include <vector>

#include "tasks/document/value.hpp"

namespace tandem {

/// Top left corners for rectangles of these sizes, the first at (0, 0), so that none overlap and all together need
/// little shrinking to fit in `view`.
std::vector<Point> pack(std::span<const Point> sizes, Point view);

}  // namespace tandem
