#pragma once

#include <filesystem>
#include <string>

#include "harness/study/definition/definition.hpp"

namespace tandem::results {

/// One HTML page with all that a participant can be shown or asked, and all that is recorded. It holds no solution.
/// It holds the pictures in the study's folder, and a description of each sound and video.
std::string ethics_packet(const Study& study, const std::filesystem::path& folder = {});

}  // namespace tandem::results
