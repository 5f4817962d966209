#include "reports/formats/workbook.hpp"

#include <gtest/gtest.h>

#include "analysis/reading/read_table.hpp"
#include "reports/formats/svg.hpp"
#include "support/files.hpp"

namespace tandem::reports {
namespace {

TEST(WrittenWorkbook, GivesBackTextsThatXmlForbidsOrThatLookLikeItsEscapes) {
  const std::vector<std::string> texts{"a\xEF\xBF\xBF!", "a\xEF\xBF\xBE!", "a\x01\x0B\x1F!", "a_x0041_!",
                                       "_x005F_x0041_",  "<r>&</r>",       "a\tb\nc"};
  const TemporaryFolder folder;
  Workbook workbook{folder.path() / "book.xlsx"};
  const Workbook::AddRow add = workbook.add_sheet("texts", std::vector<std::string>{"id", "text"});
  for (std::size_t row = 0; row < texts.size(); ++row) add(std::vector{std::to_string(row), texts[row]});
  add(std::vector<std::string>{"zero", {"a\0!", 3}});
  workbook.close();

  const analysis::Table table = *analysis::read_table(folder.path() / "book.xlsx");
  ASSERT_EQ(table.row_count(), texts.size() + 1);
  EXPECT_EQ(table.cell(texts.size(), 1), "a_x0000_!");  // Tandem's reader leaves this one spelled out.
  for (std::size_t row = 0; row < texts.size(); ++row) EXPECT_EQ(table.cell(row, 1), texts[row]);
}

TEST(WrittenFigure, HasNoCharacterThatXmlForbids) {
  EXPECT_EQ(escaped("\xEF\xBF\xBF\xEF\xBF\xBE\x01é"), "\uFFFD\uFFFD é");
}

}  // namespace
}  // namespace tandem::reports
