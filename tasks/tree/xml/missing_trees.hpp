#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace tandem::xml {

/// A sentence for each ID that a file runs or calls as a tree, and that neither it nor its includes define. Such a file
/// can be read, and is written back as it was, but BehaviorTree.CPP cannot run it alone.
std::vector<std::string> missing_trees(const std::filesystem::path& path);

}  // namespace tandem::xml
