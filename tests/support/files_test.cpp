#include "support/files.hpp"

#include <gmock/gmock.h>

#include <csignal>

namespace tandem {
namespace {

namespace fs = std::filesystem;

std::vector<fs::path> paths_in(const fs::path& folder) { return {fs::directory_iterator{folder}, {}}; }

void die_while_drafting_in(const fs::path& parent) {
  const TemporaryFolder scratch{parent};
  write_file(scratch.path() / "pilot.db", "Half written");
  std::ignore = std::raise(SIGKILL);
}

TEST(TemporaryFolder, OneThatAKilledProcessLeftIsRemovedByTheNextWhichSparesAllElse) {
  const TemporaryFolder data;
  const TemporaryFolder in_use{data.path()};
  write_file(data.path() / ".tandem-notes/mine.txt", "Not Tandem's");
  EXPECT_EXIT(die_while_drafting_in(data.path()), testing::KilledBySignal(SIGKILL), "");
  ASSERT_EQ(paths_in(data.path()).size(), 3U);

  const TemporaryFolder next{data.path()};
  EXPECT_THAT(paths_in(data.path()),
              testing::UnorderedElementsAre(in_use.path(), next.path(), data.path() / ".tandem-notes"));
}

}  // namespace
}  // namespace tandem
