#pragma once

#include <filesystem>
#include <map>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

#include "support/files.hpp"

namespace tandem::fuzz {

using Seeds = std::vector<std::string>;

/// A reader of outside input. Each is a source in targets/ that ends with `const Registered mine{"mine", {...}};`.
struct Target {
  /// Good inputs, from which the fuzzer starts.
  Seeds (*seeds)() = nullptr;
  /// Reads the input, and uses what it read as Tandem would. Says whether it was accepted. Any exception is a fault.
  bool (*read)(std::string_view input) = nullptr;
};

inline std::map<std::string, Target>& targets() {
  static std::map<std::string, Target> all;
  return all;
}

struct Registered {
  Registered(const char* name, Target target) { targets()[name] = target; }
};

inline void require(bool holds, const char* promise) {
  if (!holds) throw std::logic_error{promise};
}

/// The text of each file of the bundled studies whose path holds this.
inline Seeds bundled(std::string_view part) {
  Seeds seeds;
  for (const auto& entry : std::filesystem::recursive_directory_iterator{"studies"}) {
    if (entry.path().string().find(part) != std::string::npos) seeds.push_back(*read_file(entry, max_file_mb));
  }
  return seeds;
}

}  // namespace tandem::fuzz
