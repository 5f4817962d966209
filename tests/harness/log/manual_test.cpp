#include <SQLiteCpp/SQLiteCpp.h>
#include <gmock/gmock.h>

#include "harness/pilot/pilot.hpp"
#include "harness/results/tables.hpp"
#include "harness/results/wide_scores.hpp"
#include "tests/harness/log/logged_study.hpp"

namespace tandem {
namespace {

TEST(LogManual, NamesEveryKindOfEvent) {
  const std::string manual = *read_file("docs/log.md", 1);
  for (const EventKind& one : event_kinds()) {
    EXPECT_TRUE(manual.find(fmt::format("`{}`", one.kind)) != std::string::npos) << one.kind;
  }
}

class PilotedLog : public testing::Test {
 protected:
  PilotedLog() { pilot::run("studies/nccollab", database, {.teams = 1}); }
  TemporaryFolder folder;
  std::filesystem::path database = folder.path() / "pilot.db";
};

TEST_F(PilotedLog, AnswersEveryQueryOfTheManual) {
  SQLite::Database sql{database.string()};
  const std::string manual = *read_file("docs/log.md", 1);
  int queries = 0;
  for (auto at = manual.find("```sql\n"); at != std::string::npos; at = manual.find("```sql\n", at), ++queries) {
    at += 7;
    const std::string query = manual.substr(at, manual.find("```", at) - at);
    EXPECT_TRUE((SQLite::Statement{sql, query}.executeStep())) << query;
  }
  EXPECT_GE(queries, 3);
  const analysis::Table scores = results::scores_table(results::Dataset::open(database));
  EXPECT_EQ(sql.execAndGet("SELECT count(DISTINCT sequence) FROM writes WHERE participant = 1 AND condition = 'none' "
                           "AND cause = 'edit'")
                .getString(),
            row_of(scores, 0).at("edits"));
}

TEST_F(PilotedLog, GivesAWideTableWithTheValuesOfTheLongOne) {
  const results::Dataset data = results::Dataset::open(database);
  const analysis::Table scores = results::scores_table(data);
  const analysis::Table wide = results::wide_scores(scores, data.flow());
  ASSERT_EQ(wide.row_count(), 2);
  for (std::size_t row = 0; row < scores.row_count(); ++row) {
    const auto cells = row_of(scores, row);
    EXPECT_EQ(row_of(wide, row / 3).at("csi." + cells.at("condition")), cells.at("csi"));
    EXPECT_EQ(row_of(wide, row / 3).at("age"), cells.at("age"));
  }
  EXPECT_EQ(row_of(wide, 0).at("messages.none"), "");
  EXPECT_EQ(row_of(wide, 0).at("messages.sync"), "2");
}

}  // namespace
}  // namespace tandem
