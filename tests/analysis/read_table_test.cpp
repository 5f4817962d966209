#include "analysis/reading/read_table.hpp"

#include <gmock/gmock.h>

namespace tandem::analysis {
namespace {

using namespace std::string_literals;
using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;

std::string refusal_of(std::string_view text, const ReadOptions& options = {}) {
  const auto table = parse_table(text, options);
  return table ? "accepted" : table.refusal().what();
}

Table clean_scores() {
  Table clean{{"id", "mode", "score"}};
  clean.add_row({"Zoë", "None", "1.5"});
  clean.add_row({"P2", "", "2"});
  return clean;
}

TEST(ReadTable, ReadsAFileAsPeopleSaveItLikeACleanOne) {
  for (const char* text : {
           "id,mode,score\nZoë,None,1.5\nP2,,2\n",
           "\xEF\xBB\xBFid,mode,score\r\nZoë,None,1.5\r\nP2,,2",
           "id,mode,score\rZoë,None,1.5\rP2,,2\r",
           "id;mode;score;;\nZoë;None;1.5;;\n;;;;\nP2;;2;;\n",
           "id\tmode\tscore\nZoë\tNone\t1.5\nP2\t\t2\n",
           "\n  \n id , \"mode\" ,score \n\nZoë,\" None \", 1.5\n   \nP2, ,2\n\n",
           "id\u00A0,mode,score\nZoë,\u00A0None \u200B,1.5\nP2,,2,\n",
           "sep=^\nid^mode^score\nZoë^None^1.5\nP2^^2\n",
           "Study \"A\", wave 2\n\nid;mode;score\nZoë;None;1.5\nP2;;2\n",
           "Scores,,\nExported,2024-01-31,\nid,mode,score\nZoë,None,1.5\nP2,,2\n",
       }) {
    EXPECT_EQ(*parse_table(text), clean_scores()) << text;
    EXPECT_EQ(*parse_table(text, {.columns = {"Mode", "SCORE"}}), clean_scores()) << text;
  }
}

TEST(ReadTable, TakesTheRowWithTheWantedNamesForTheHeader) {
  const Table table = *parse_table("Score\nWho,Before,After\nid,note,score\nP1,x,3\n", {.columns = {"score"}});
  EXPECT_THAT(table.columns(), ElementsAre("id", "score"));
  EXPECT_EQ(table.cell(0, 1), "3");
  EXPECT_EQ(table.line(0), 4);
}

TEST(ReadTable, DoesNotSplitALoneColumnAtItsDecimalCommas) {
  EXPECT_EQ(parse_table("score\n1,5\n2,5\n", {.columns = {"score"}})->cell(1, 0), "2,5");
}

TEST(ReadTable, DecodesByTheByteOrderMarkOrElseTheNamedEncoding) {
  std::string little = "\xFF\xFE";
  std::string big = "\xFE\xFF";
  const std::string latin = "id\tmode\tscore\r\nZo\xEB\tNone\t1.5\r\nP2\t\t2\r\n";
  for (const char byte : latin) {
    little += {byte, '\0'};
    big += {'\0', byte};
  }
  EXPECT_EQ(*parse_table(little), clean_scores());
  EXPECT_EQ(*parse_table(big, {.encoding = "windows-1252"}), clean_scores());
  EXPECT_EQ(*parse_table(little.substr(2), {.encoding = "utf-16le"}), clean_scores());
  EXPECT_EQ(*parse_table(latin, {.encoding = "windows-1252"}), clean_scores());
  EXPECT_THAT(refusal_of(latin), AllOf(HasSubstr("line 2"), HasSubstr("--encoding")));
  EXPECT_THAT(refusal_of("a\0,\0b\0"s), AllOf(HasSubstr("line 1"), HasSubstr("--encoding")));
  EXPECT_THAT(refusal_of(latin, {.encoding = "runes"}), HasSubstr("not an encoding"));
}

TEST(ReadTable, CountsLinesOfAnyLengthUpToACharacterThatIsCutShort) {
  for (const std::string end : {"\n", "\r", "\r\n"}) {
    std::string text;
    for (std::size_t length = 1; length <= 600; ++length) text += std::string(length, 'x') + end;
    EXPECT_EQ(parse_table(text)->line(598), 600);
    EXPECT_THAT(refusal_of(text + "Zo\xC3"), HasSubstr("line 601"));
  }
}

TEST(ReadTable, LeavesOutTheExtraHeaderRowsOfQualtrics) {
  for (const char* text : {
           "RecordedDate,Q1\nErfassungsdatum,Wie alt?\n\"{\"\"ImportId\"\":\"\"recordedDate\"\"}\",x\n2024-01-31,7\n",
           "StartDate,Q1\nStart Date,How old?\n2024-01-31,7\n",
           "V1,Q1\nResponseID,How old?\nR_1,7\n",
           "StartDate,Q1\nMonday,7\n",
       }) {
    const Table table = *parse_table(text, {.columns = {"Q1"}});
    ASSERT_EQ(table.row_count(), 1) << text;
    EXPECT_EQ(table.cell(0, 1), "7") << text;
  }
}

TEST(ReadTable, KeepsSeparatorsLineBreaksAndQuotesInsideQuotes) {
  const Table table = *parse_table("\"a;b;c\",note\n1,\"x,\n\"\"y\"\"\"\n");
  EXPECT_THAT(table.columns(), ElementsAre("a;b;c", "note"));
  EXPECT_EQ(table.cell(0, 1), "x,\n\"y\"");
}

TEST(ReadTable, PrefersTheColumnThatIsSpeltExactlyAndRefusesToChooseBetweenTwo) {
  EXPECT_EQ(parse_table("id,Time,time\nP1,1,2\n", {.columns = {"time"}})->cell(0, 1), "2");
  EXPECT_THAT(refusal_of("id,Time,time\nP1,1,2\n", {.columns = {"TIME"}}), HasSubstr("More than one column"));
  EXPECT_EQ(refusal_of("id,note,note,y\nP1,,,2\n", {.columns = {"y"}}), "accepted");
  EXPECT_THAT(refusal_of("Title\nid;y\nP1;1,5\nP2;2,5\n", {.columns = {"z"}}), HasSubstr(R"(are "id", "y".)"));
}

TEST(ReadTable, NamesTheLineAndTheCauseOfAFault) {
  EXPECT_THAT(refusal_of("a,b\n\"1\n1\",2\n\n3,4,5\n"), AllOf(HasSubstr("line 5"), HasSubstr("3 cells")));
  EXPECT_THAT(refusal_of("a,b\r\n1,2\r\n3\r\n"), AllOf(HasSubstr("line 3"), HasSubstr("header has 2")));
  EXPECT_THAT(refusal_of("a,b\n1,\"2\n3,4\n"), AllOf(HasSubstr("line 2"), HasSubstr("quotation mark")));
  EXPECT_THAT(refusal_of("id,5\" screen,y\nP1,1,2\n", {.columns = {"y"}}), HasSubstr("line 1: A quotation mark"));
  EXPECT_THAT(refusal_of("\n\n"), HasSubstr("empty"));
  EXPECT_THAT(refusal_of("a,b\n", {.sheet = "Data"}), HasSubstr("no sheets"));
  EXPECT_THAT(refusal_of("\xD0\xCF\x11\xE0"), HasSubstr("xls workbook"));
}

TEST(Cells, AreNumbersOnlyIfWhollySoAndFinite) {
  EXPECT_EQ(to_number("+1.5e2"), 150);
  EXPECT_EQ(to_number("-.5"), -0.5);
  for (const char* text : {"", "1,5", "3 s", "inf", "nan", "1e999", "+-1"}) EXPECT_FALSE(to_number(text)) << text;
}

}  // namespace
}  // namespace tandem::analysis
