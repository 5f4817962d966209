#include <gmock/gmock.h>

#include "harness/pilot/pilot.hpp"
#include "harness/results/report.hpp"
#include "harness/results/tables.hpp"
#include "tests/harness/designs/own_study.hpp"
#include "tests/harness/partners/seated_team.hpp"

namespace tandem {
namespace {

using testing::HasSubstr;

results::Dataset pilot_of(const StudyFiles& files, std::size_t teams) {
  Store store = Store::in_memory();
  pilot::run(store, files, {.teams = teams});
  return results::Dataset{std::move(store)};
}

TEST(PilotedPartners, FinishInEveryModeAndCallNoEndpoint) {
  for (const std::string_view mode : {"live", "sync", "async"}) {
    for (const std::string& partner :
         {std::string{R"("kind": "script")"}, std::string{R"("kind": "wizard")"}, a_model(R"(, "changes": "none")"),
          a_model(mode == "live" ? "" : R"(, "changes": "edit")")}) {
      SCOPED_TRACE(fmt::format("{} {}", mode, partner));
      const results::Dataset data = pilot_of(study_with(partner, mode), 1);
      EXPECT_EQ(data.flow().team(1).trials.at(0).model_calls, 0);
      const analysis::Table scores = results::scores_table(data);
      EXPECT_THAT(cells_of(scores, "outcome"), testing::ElementsAre("completed"));
      EXPECT_THAT(cells_of(scores, "tree_size"), testing::ElementsAre("3"));
    }
  }
}

TEST(PilotedPartners, AreToldTrulyInTheMethod) {
  const std::string report = results::report_page(pilot_of(study_with(a_model(R"(, "told": "participant")")), 2));
  EXPECT_THAT(report, HasSubstr("A further seat was filled by a language model (small; called after messages in the "
                                "chat, up to 30 times in a trial) that could chat and suggest changes"));
  EXPECT_THAT(report, HasSubstr("participants were falsely told that it was another participant"));
  EXPECT_THAT(report, HasSubstr("a simulated partner stood in, and no model was called"));
}

}  // namespace
}  // namespace tandem
