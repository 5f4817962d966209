#pragma once

#include "logging/store.hpp"

namespace tandem {

/// Brings a database of format 1 up to date, by storing each version of its study resolved. Until then, every reading
/// of that log works the study out from its files.
void upgrade_log(Store& store);

}  // namespace tandem
