#pragma once

#include <string>

#include "logging/store.hpp"

namespace tandem::results {

/// "id,amount" for everyone who has an outside id and is owed something for waiting, with no header.
std::string bonus_list(const Store& store);

}  // namespace tandem::results
