#include "support/text.hpp"

#include <gtest/gtest.h>

#include "support/fields.hpp"

namespace tandem {
namespace {

TEST(Text, SpacesOfEveryKindAreTrimmedFromTheEndsAlone) {
  EXPECT_EQ(trimmed("\uFEFF \tcafé\u00A0au lait\u3000\r\n"), "café\u00A0au lait");
  EXPECT_TRUE(is_blank(""));
  EXPECT_TRUE(is_blank(" \t\r\n\u00A0\u3000"));
  EXPECT_FALSE(is_blank(" à "));
}

TEST(Text, StraySpacesDoNotCountTowardsTheNearestName) {
  for (const char* typed : {" sync ", " sync", "sync\u00A0", "   snyc   "})
    EXPECT_EQ(suggestion(typed, {"none", "async", "sync", "live"}), R"(Did you mean "sync"?)") << typed;
}

}  // namespace
}  // namespace tandem
