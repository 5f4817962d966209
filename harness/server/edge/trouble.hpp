#pragma once

#include <iostream>
#include <string>
#include <string_view>
#include <utility>

namespace tandem::edge {

/// Reports a trouble that lasts when it begins, and not at each attempt.
class Trouble {
 public:
  void report(const std::string& message) {
    if (std::exchange(current_, message) != message) std::cerr << message << '\n';
  }
  void end(std::string_view message) {
    if (!std::exchange(current_, {}).empty()) std::cerr << message << '\n';
  }

 private:
  std::string current_;
};

}  // namespace tandem::edge
