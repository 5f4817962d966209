#pragma once

#include <span>

#include "tasks/craft/file_format.hpp"

namespace tandem {

/// BehaviorTree.CPP's XML, Groot2's projects, and skeletons of the stubs in C++.
std::span<const FileFormat> tree_formats();

}  // namespace tandem
