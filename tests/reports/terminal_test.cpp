#include "reports/formats/terminal.hpp"

#include <gmock/gmock.h>

#include "reports/sections/grids.hpp"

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

TEST(Terminal, SaysThatNCountsTeamsOnlyIfItDoes) {
  const analysis::Results results{.descriptives = {{.level = "Sync", .n = 6}}};
  const auto says_so = testing::HasSubstr("n counts teams");
  EXPECT_THAT(to_string(grids(results, {.unit = "team"}).at(0)), says_so);
  EXPECT_THAT(to_string(grids(results, {}).at(0)), testing::Not(says_so));
}

}  // namespace
}  // namespace tandem::reports
