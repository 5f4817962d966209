// What libFuzzer calls. TANDEM_FUZZ names the target, whose seeds are written to the folder TANDEM_SEEDS. With no
// target, it lists them.

#include <fmt/format.h>

#include <algorithm>
#include <cstdint>
#include <cstdlib>

#include "tests/fuzz/json_mutator.hpp"
#include "tests/fuzz/target.hpp"

namespace tandem::fuzz {
namespace {

const Target& chosen_target() {
  static const Target& target = targets().at(secure_getenv("TANDEM_FUZZ"));
  return target;
}

}  // namespace

// NOLINTBEGIN(readability-identifier-naming): the names are libFuzzer's.
extern "C" {

std::size_t LLVMFuzzerMutate(char* data, std::size_t size, std::size_t max_size);

int LLVMFuzzerInitialize(int*, char***) {
  if (secure_getenv("TANDEM_FUZZ") == nullptr) {
    for (const auto& [name, target] : targets()) fmt::print("{}\n", name);
    std::fflush(stdout);
    std::quick_exit(0);
  }
  if (const char* folder = secure_getenv("TANDEM_SEEDS")) {
    for (int number = 0; const std::string& seed : chosen_target().seeds()) {
      write_file(fmt::format("{}/seed-{}", folder, ++number), seed);
    }
  }
  return 0;
}

int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
  chosen_target().read({data, size});
  return 0;
}

std::size_t LLVMFuzzerCustomMutator(char* data, std::size_t size, std::size_t max_size, unsigned seed) {
  Random random{seed};
  const auto json = random.chance(0.8) ? mutated_json({data, size}, random) : std::nullopt;
  if (!json || json->size() > max_size) return LLVMFuzzerMutate(data, size, max_size);
  std::ranges::copy(*json, data);
  return json->size();
}
}
// NOLINTEND(readability-identifier-naming)

}  // namespace tandem::fuzz
