#pragma once

#include <cstddef>
#include <memory>
#include <vector>

#include "tasks/craft/builder.hpp"
#include "tasks/document/rights.hpp"

namespace tandem {

std::unique_ptr<Builder> tree_builder(const Document& solution, std::size_t member, std::vector<Rights> team);

}  // namespace tandem
