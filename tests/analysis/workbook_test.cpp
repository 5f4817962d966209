#include <gmock/gmock.h>

#include <cstdint>
#include <cstring>
#include <string>

#include "analysis/reading/read_table.hpp"
#include "support/files.hpp"
#include "tests/support/workbooks.hpp"

namespace tandem::analysis {
namespace {

using testing::AllOf;
using testing::HasSubstr;

std::string workbook_with(const std::string& rows) { return zipped(workbook_parts(rows)); }

/// Changes what the archive's directory says that the sheet "Data" unpacks to.
std::string claiming(std::string bytes, std::uint32_t size) {
  constexpr std::size_t from_size_to_name = 22;
  std::memcpy(&bytes.at(bytes.rfind("xl/data.xml") - from_size_to_name), &size, sizeof size);
  return bytes;
}

std::string workbook_refusal(const std::string& bytes, const ReadOptions& options = {.sheet = "Data"}) {
  const auto table = parse_table(bytes, options);
  return table ? "accepted" : table.refusal().what();
}

TEST(Workbook, ReadsEveryKindOfCellWhereItsReferencePutsIt) {
  const std::string bytes = workbook_with(R"(
    <row r="1"><c r="A1" t="inlineStr"><is><t>A title</t></is></c></row>
    <row r="3"><c r="B3" t="s"><v>0</v></c><c t="inlineStr"><is><t>ok</t></is></c><c t="str"><v>y</v></c></row>
    <row r="4"><c r="B4" t="s"><v>1</v></c><c r="C4" s="1"/><c r="D4"><v>1.1000000000000001</v></c></row>
    <row r="5"><c r="B5" s="1"/></row>
    <row r="9"><c r="B9"><v>2.0</v></c><c r="C9" t="b"><v>1</v></c><c r="D9"><f>D4*2</f><v>2.2</v></c></row>
    <row><c r="B10"><v>3</v></c><c t="e"><v>#N/A</v></c><c><f>D9</f><v/></c><c r="AA10"><v>9</v></c></row>)");
  Table expected{{"id", "ok", "y"}};
  expected.add_row({"R&D", "", "1.1"});
  expected.add_row({"2", "TRUE", "2.2"});
  expected.add_row({"3", "#N/A", "=D9"});
  for (const char* sheet : {"Data", "data", "3"}) {
    const Table table = *parse_table(bytes, {.columns = {"ok", "y"}, .sheet = sheet});
    EXPECT_EQ(table, expected) << sheet;
    EXPECT_EQ(table.line(2), 10);
  }
}

TEST(Workbook, ReadsEveryRowOfALongSheet) {
  std::string rows = R"(<row><c t="s"><v>0</v></c></row>)";
  for (int row = 0; row < 250; ++row) rows += "<row><c><v>" + std::to_string(row) + "</v></c></row>";
  const Table table = *parse_table(workbook_with(rows), {.columns = {"id"}, .sheet = "Data"});
  ASSERT_EQ(table.row_count(), 250);
  for (std::size_t row = 0; row < 250; ++row) EXPECT_EQ(table.cell(row, 0), std::to_string(row));
}

TEST(Workbook, NamesItsSheetsWhenTheFirstVisibleOneLacksAColumn) {
  const std::string bytes = workbook_with("");
  EXPECT_THAT(workbook_refusal(bytes, {.columns = {"y"}}),
              AllOf(HasSubstr(R"(sheet "Notes")"), HasSubstr(R"("About")"), HasSubstr("--sheet"), HasSubstr("Data")));
  EXPECT_THAT(workbook_refusal(bytes, {.sheet = "4"}), HasSubstr(R"(no sheet "4")"));
  EXPECT_THAT(workbook_refusal(bytes), HasSubstr("empty"));
}

TEST(Workbook, IsRefusedIfDamagedOrTooLargeUnpacked) {
  EXPECT_THAT(workbook_refusal(claiming(workbook_with(""), 500'000'001)), HasSubstr("limit of 500 MB"));
  EXPECT_THAT(workbook_refusal(claiming(workbook_with(""), 10)), HasSubstr("not a whole xlsx"));
  EXPECT_THAT(workbook_refusal(workbook_with("").substr(0, 200)), HasSubstr("not a whole xlsx"));
  EXPECT_THAT(workbook_refusal(workbook_with("<row>")), HasSubstr("not a whole xlsx"));
  EXPECT_THAT(workbook_refusal(workbook_with(R"(<row r="7"><c t="s"><v>2</v></c></row>)")), HasSubstr("line 7"));
  EXPECT_THAT(workbook_refusal(workbook_with(R"(<row><c r="ZZZZZZ1"><v>2</v></c></row>)")), HasSubstr("damaged"));
}

}  // namespace
}  // namespace tandem::analysis
