#pragma once

#include <cstddef>
#include <memory>
#include <vector>

#include "tasks/craft/builder.hpp"
#include "tasks/document/rights.hpp"

namespace tandem::prose {

/// Those who may write take the solution's sentences or lines in turn. One that has been written counts as there
/// whatever becomes of it, so a scripted partner never fights a participant's deletion.
std::unique_ptr<Builder> text_builder(const Document& solution, std::size_t member, const std::vector<Rights>& team);

}  // namespace tandem::prose
