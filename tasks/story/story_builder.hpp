#pragma once

#include <memory>
#include <vector>

#include "tasks/craft/builder.hpp"
#include "tasks/document/rights.hpp"

namespace tandem::story {

/// A team takes the points in turn, each with all that is in it and the arcs to it, and likewise the dialogues.
std::unique_ptr<Builder> story_builder(const Document& solution, std::size_t member, std::vector<Rights> team);

}  // namespace tandem::story
