#include "analysis/read_table.hpp"

#include <gmock/gmock.h>

namespace tandem::analysis {
namespace {

using namespace std::string_literals;
using testing::AllOf;
using testing::HasSubstr;

std::string refusal_of(std::string_view text) {
  const auto table = parse_table(text);
  return table ? "accepted" : table.refusal().what();
}

TEST(ReadTable, ReadsAFileAsPeopleSaveItLikeACleanOne) {
  Table clean{{"id", "mode", "score"}};
  clean.add_row({"Zoë", "None", "1.5"});
  clean.add_row({"P2", "", "2"});
  for (const char* text : {
           "id,mode,score\nZoë,None,1.5\nP2,,2\n",
           "\xEF\xBB\xBFid,mode,score\r\nZoë,None,1.5\r\nP2,,2",
           "id,mode,score\rZoë,None,1.5\rP2,,2\r",
           "id;mode;score;;\nZoë;None;1.5;;\n;;;;\nP2;;2;;\n",
           "id\tmode\tscore\nZoë\tNone\t1.5\nP2\t\t2\n",
           "\n  \n id , \"mode\" ,score \n\nZoë,\" None \", 1.5\n   \nP2, ,2\n\n",
       }) {
    EXPECT_EQ(*parse_table(text), clean) << text;
  }
}

TEST(ReadTable, KeepsSeparatorsLineBreaksAndQuotesInsideQuotes) {
  const Table table = *parse_table("\"a;b;c\",note\n1,\"x,\n\"\"y\"\"\"\n");
  EXPECT_THAT(table.columns(), testing::ElementsAre("a;b;c", "note"));
  EXPECT_EQ(table.cell(0, 1), "x,\n\"y\"");
}

TEST(ReadTable, NamesTheLineAndTheCauseOfAFault) {
  EXPECT_THAT(refusal_of("a,b\n\"1\n1\",2\n\n3,4,5\n"), AllOf(HasSubstr("line 5"), HasSubstr("3 cells")));
  EXPECT_THAT(refusal_of("a,b\r\n1,2\r\n3\r\n"), AllOf(HasSubstr("line 3"), HasSubstr("header has 2")));
  EXPECT_THAT(refusal_of("a,b\n1,\"2\n3,4\n"), AllOf(HasSubstr("line 2"), HasSubstr("quotation mark")));
  EXPECT_THAT(refusal_of("a,b\nZo\xEB,2\n"), AllOf(HasSubstr("line 2"), HasSubstr("UTF-8")));
  EXPECT_THAT(refusal_of("a\0,\0b\0"s), AllOf(HasSubstr("line 1"), HasSubstr("UTF-8")));
  EXPECT_THAT(refusal_of("\n\n"), HasSubstr("empty"));
}

TEST(Cells, AreNumbersOnlyIfWhollySoAndFinite) {
  EXPECT_EQ(to_number("+1.5e2"), 150);
  EXPECT_EQ(to_number("-.5"), -0.5);
  for (const char* text : {"", "1,5", "3 s", "inf", "nan", "1e999", "+-1"}) EXPECT_FALSE(to_number(text)) << text;
}

}  // namespace
}  // namespace tandem::analysis
