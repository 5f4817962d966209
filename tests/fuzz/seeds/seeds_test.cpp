#include <gmock/gmock.h>

#include "tests/fuzz/target.hpp"

namespace tandem::fuzz {
namespace {

// A fuzzer whose seeds are refused at the door would find nothing, and look like a success.
TEST(Fuzzing, EachTargetAcceptsItsSeedsAndRefusesNonsense) {
  ASSERT_FALSE(targets().empty());
  for (const auto& [name, target] : targets()) {
    SCOPED_TRACE(name);
    const Seeds seeds = target.seeds();
    EXPECT_FALSE(seeds.empty());
    for (const std::string& seed : seeds) EXPECT_TRUE(target.read(seed)) << seed;
    EXPECT_FALSE(target.read("\xFF{"));
  }
}

}  // namespace
}  // namespace tandem::fuzz
