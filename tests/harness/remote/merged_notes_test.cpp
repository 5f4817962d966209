#include "harness/study/rules/merged_notes.hpp"

#include <gtest/gtest.h>

namespace tandem {
namespace {

TEST(MergedNotes, AreMineIfNobodyElseHasWritten) {
  EXPECT_EQ(merged_notes("a\nb", "b\n\na\n", "a\nb"), "b\n\na\n");
  EXPECT_EQ(merged_notes("a", "", "a"), "");
}

TEST(MergedNotes, KeepEachResearchersLinesInTheirPlaces) {
  EXPECT_EQ(merged_notes("", "Quiet", "Liked"), "Liked\nQuiet");
  EXPECT_EQ(merged_notes("Liked", "Liked it", "Liked\nQuiet"), "Liked it\nQuiet");
  EXPECT_EQ(merged_notes("Quiet", "Quiet now", "Liked it\nQuiet"), "Liked it\nQuiet now");
  EXPECT_EQ(merged_notes("a\nb\nc", "a\nx\nb\nc", "a\nb\nc\ny"), "a\nx\nb\nc\ny");
  EXPECT_EQ(merged_notes("a\nb\nc", "a\nc\nx", "b\nc"), "c\nx");
  EXPECT_EQ(merged_notes("a", "", "a\nb"), "b");
}

TEST(MergedNotes, KeepBothFormsOfALineThatBothChanged) {
  EXPECT_EQ(merged_notes("Late", "Late by 5", "Late, sorry"), "Late, sorry\nLate by 5");
}

TEST(MergedNotes, MakeNoChangeTwice) {
  EXPECT_EQ(merged_notes("", "Quiet", "Liked\nQuiet"), "Liked\nQuiet");
  EXPECT_EQ(merged_notes("a", "a\n\nLiked it", "a\n\nLiked"), "a\n\nLiked it");
}

}  // namespace
}  // namespace tandem
