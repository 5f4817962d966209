#pragma once

#include <string>

namespace tandem::cli {

/// Replaces this process with `tandem-window COMMAND ARGUMENT`, or throws a Refusal.
[[noreturn]] void become_window(const std::string& command, const std::string& argument);

}  // namespace tandem::cli
