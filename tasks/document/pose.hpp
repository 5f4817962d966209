#pragma once

#include <map>

#include "tasks/document/value.hpp"

namespace tandem {

/// Where an entity lies on a plane, and how it is turned and stretched.
struct Pose {
  Point position;
  double rotation = 0;
  Point scale{1, 1};
  bool operator==(const Pose&) const = default;
};
using Poses = std::map<EntityId, Pose>;

}  // namespace tandem
