#include "reports/terminal.hpp"

#include <gtest/gtest.h>

namespace tandem::reports {
namespace {

TEST(Terminal, AlignsWideCharactersAndPrintsNoControlCharacters) {
  const Grid grid{
      .title = "Scores", .header = {"Level", "n"}, .groups = {{.rows = {{"同期編集", "12"}, {"Zoë\n\x1B", "3"}}}}};
  EXPECT_EQ(to_string(grid),
            "Scores\n\n"
            "  Level      n\n"
            "  同期編集  12\n"
            "  Zoë        3\n");
}

}  // namespace
}  // namespace tandem::reports
