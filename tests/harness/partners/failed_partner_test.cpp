#include <gmock/gmock.h>

#include "harness/results/report/attrition.hpp"
#include "harness/results/report/method.hpp"
#include "harness/results/report/sections.hpp"
#include "tests/harness/designs/own_study.hpp"
#include "tests/harness/partners/seated_team.hpp"

namespace tandem {
namespace {

using namespace std::chrono_literals;
using testing::HasSubstr;

results::Dataset data_once_done(SeatedTeam& team) {
  team.finish();
  team.seats.reset();
  team.people.clear();
  return results::Dataset{std::move(team.store)};
}

TEST(FailedPartner, ATrialWithADeadModelIsLeftOutAndCounted) {
  SeatedTeam team{study_with(a_model())};
  team.ask("Go.", {.status = 404});
  const results::Dataset data = data_once_done(team);
  const results::Evidence evidence = results::evidence_of(data);
  EXPECT_EQ(evidence.scores.row_count(), 0);
  EXPECT_THAT(cells_of(evidence.participants, "reason"), testing::ElementsAre("model or wizard failed"));
  EXPECT_THAT(results::why_nothing_is_analysed(evidence).value(),
              HasSubstr("1 had a trial in which the model or wizard failed and contributed nothing"));
  EXPECT_THAT(results::partners_text(evidence, results::AsRun{evidence}),
              HasSubstr("failed and contributed nothing in 1 of 1 trial in "));
  EXPECT_THAT(results::exclusion_sentence(data.study()), HasSubstr("failed and contributed nothing"));
}

TEST(FailedPartner, ATrialWhoseWizardNeverCameIsLeftOut) {
  SeatedTeam team{study_with(R"("kind": "wizard")")};
  team.clock.advance(9min);
  team.pass(1s);
  team.clock.advance(1min);
  team.pass(5s);
  const results::Dataset data = data_once_done(team);
  EXPECT_EQ(data.standing(data.flow().participant(1)), results::Standing::seat_unfilled);
}

TEST(FailedPartner, ATrialWithOneFailedCallStaysAndIsCounted) {
  SeatedTeam team{study_with(a_model())};
  team.ask("Go.", {.status = 404});
  team.ask("Again.", saying("Here."));
  const results::Dataset data = data_once_done(team);
  const results::Evidence evidence = results::evidence_of(data);
  EXPECT_THAT(cells_of(evidence.scores, "partner_failures"), testing::ElementsAre("1"));
  EXPECT_THAT(results::partners_text(evidence, results::AsRun{evidence}),
              testing::AllOf(HasSubstr("still contributed in 1 of 1 trial in "), testing::Not(HasSubstr("left out"))));
}

}  // namespace
}  // namespace tandem
