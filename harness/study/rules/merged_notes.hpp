#pragma once

#include <string>
#include <string_view>

namespace tandem {

/// Makes the change from `before` to `mine`, line by line, in notes that have meanwhile become `theirs`. A line that
/// both have changed is kept in both forms, and a change that `theirs` has already is not made twice.
std::string merged_notes(std::string_view before, std::string_view mine, std::string_view theirs);

}  // namespace tandem
