#pragma once

#include <string>
#include <vector>

#include "tasks/document/document.hpp"

namespace tandem::xml {

/// A sentence for each way in which a document that was just read runs otherwise here than in BehaviorTree.CPP. That
/// a program's own actions and conditions become stubs goes without saying.
std::vector<std::string> differences(const Document& document);

}  // namespace tandem::xml
