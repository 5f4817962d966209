#pragma once

#include <memory>
#include <vector>

#include "tasks/craft/builder.hpp"
#include "tasks/document/rights.hpp"

namespace tandem::tool {

/// The members who may take the solution's keys in turn. Nobody overwrites what a member has written.
std::unique_ptr<Builder> builder_for(const Document& solution, std::size_t member, const std::vector<Rights>& team);

}  // namespace tandem::tool
