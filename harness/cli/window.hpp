#pragma once

#include <string>
#include <vector>

namespace tandem::cli {

bool has_window();

/// Replaces this process with `tandem-window ARGUMENTS`, or throws a Refusal.
[[noreturn]] void become_window(std::vector<std::string> arguments);

}  // namespace tandem::cli
