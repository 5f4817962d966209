#include "harness/cli/progress_bar.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include <cstdio>

namespace tandem::cli {

results::Progress progress_bar(std::string label) {
  if (isatty(STDERR_FILENO) == 0) return {};
  return [label = std::move(label)](int percent) {
    constexpr int width = 25;
    const std::string filled(static_cast<std::size_t>(percent * width / 100), '#');
    fmt::print(stderr, "\r\33[K");
    if (percent < 100) fmt::print(stderr, "{} [{:{}}] {}%", label, filled, width, percent);
  };
}

}  // namespace tandem::cli
