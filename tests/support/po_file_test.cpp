#include "support/po_file.hpp"

#include <gmock/gmock.h>

namespace tandem {
namespace {

std::string faults_in(const std::string& text) {
  std::vector<Mistake> mistakes;
  read_po(text, "de.po", mistakes);
  return mistakes.empty() ? "" : refusal_for(mistakes).what();
}

std::string fault_of(const std::string& english, const std::string& translation) {
  return faults_in("msgid \"" + english + "\"\nmsgstr \"" + translation + "\"\n");
}

TEST(PoFile, ReadsWhatGettextWritesAndWritesItBack) {
  std::vector<Mistake> mistakes;
  const auto entries = read_po(
      "# note\nmsgid \"\"\n\"Say \"\n\"\\\"hi\\\"\"\nmsgstr \"Sag\\nes\"\n\n#, fuzzy\nmsgid \"Go\"\nmsgstr \"Geh\"\n",
      "de.po", mistakes);
  ASSERT_EQ(entries.size(), 2);
  EXPECT_EQ(entries[0].english, "Say \"hi\"");
  EXPECT_EQ(entries[0].translation, "Sag\nes");
  EXPECT_TRUE(entries[0].is_translated());
  EXPECT_FALSE(entries[1].is_translated());
  EXPECT_EQ(po_text(read_po(po_text(entries), "de.po", mistakes)), po_text(entries));
  EXPECT_TRUE(mistakes.empty());
}

TEST(PoFile, ATranslationKeepsItsPlaceholdersInAnyOrder) {
  EXPECT_EQ(fault_of("Page {} of {}", "Von {1} die {0}"), "");
  EXPECT_EQ(fault_of("Your {work} is empty.", "Leer."), "");
  EXPECT_THAT(fault_of("Page {} of {}", "Seite {}"),
              testing::StartsWith(R"(de.po: line 2: The translation of "Page {} of {}" lacks the placeholder {}.)"));
  for (const char* wrong : {"{} {} {}", "{0} {}", "{} {", "{:d} {}", "{} {} {name}"})
    EXPECT_NE(fault_of("Page {} of {}", wrong), "") << wrong;
}

TEST(PoFile, ALineThatCannotBeReadIsNamed) {
  EXPECT_THAT(faults_in("msgid \"Go\"\nmsgstr „Geh“\n"),
              testing::StartsWith("de.po: line 2: This text is not between two straight"));
  EXPECT_THAT(faults_in("msgid \"Go\"\nmsgstr \"\"\n\nmsgid \"Go\"\nmsgstr \"\"\n"),
              testing::HasSubstr("line 5: \"Go\" is in this file twice."));
}

}  // namespace

}  // namespace tandem
