#include <gmock/gmock.h>

#include "harness/results/tables.hpp"
#include "tasks/tree/kinds.hpp"
#include "tests/support/remote_study.hpp"

namespace tandem {
namespace {

using namespace std::chrono_literals;
using testing::ElementsAre;
using testing::HasSubstr;

constexpr auto carry_on = R"("waiting": {"when_partner_leaves": "carry_on"},)";

/// These cells of each row, joined by spaces.
std::vector<std::string> exported(RemoteStudy& study, analysis::Table (*table_of)(const results::Dataset&),
                                  const std::vector<std::string>& columns) {
  Store copy = Store::in_memory();
  study.store.read([&](const Record& record) { copy.append(std::span{&record, 1}, record.time); });
  const analysis::Table table = table_of(results::Dataset{std::move(copy)});
  std::vector<std::string> lines(table.row_count());
  for (std::size_t row = 0; row < lines.size(); ++row) {
    for (const std::string& name : columns) {
      lines[row] +=
          fmt::format("{}{}", lines[row].empty() ? "" : " ", table.cell(row, table.find_column(name).value()));
    }
  }
  return lines;
}

TEST(Absence, ABriefDropInterruptsNobody) {
  RemoteStudy study{remote_study()};
  study.start_team();
  study.leave(1);
  study.pass(4s);
  EXPECT_FALSE(study.model(0).screen.wait);
  study.come_back(1);
  study.pass(10s);
  EXPECT_EQ(study.logged("trial_paused"), 0);
}

TEST(Absence, ALongerOneStopsTheClockAndLosesNoWork) {
  RemoteStudy study{remote_study()};
  study.start_team();
  study.pass(10s);
  study.leave(1);
  study.add(1, "wait");
  study.pass(65s);
  const Wait wait = study.model(0).screen.wait.value();
  EXPECT_EQ(wait.awaited, Awaited::absent_partner);
  EXPECT_EQ(wait.until, study.clock.now() + 60s);
  EXPECT_EQ(study.screen<screen::Work>(0).paused, study.clock.now() - 60s);
  study.people[1].reload();
  study.come_back(1);
  EXPECT_EQ(study.tree(1).count(kind::node), 1);
  EXPECT_FALSE(study.screen<screen::Work>(0).paused);
  study.pass(5s);
  study.do_trial();
  EXPECT_THAT(exported(study, results::trials_table, {"team_seconds", "paused_seconds"}),
              ElementsAre("20 60", "20 60"));
  EXPECT_EQ(study.flow().participant(1).waited, 60s);
}

TEST(Absence, AfterTheGraceTheOtherFinishesWithPay) {
  RemoteStudy study{remote_study()};
  study.start_team();
  study.leave(1);
  study.pass(124s);
  EXPECT_FALSE(study.ending(0));
  study.pass(1s);
  EXPECT_EQ(study.ending(0), Ending::partner_left);
  EXPECT_FALSE(study.model(0).editor);
  study.come_back(1);
  EXPECT_EQ(study.ending(1), Ending::dropped_out);
  EXPECT_THAT(exported(study, results::participants_table, {"status", "reason", "waited_seconds"}),
              ElementsAre("partner_left partner did not finish 120", "dropped_out did not finish 0"));
  EXPECT_THAT(exported(study, results::trials_table, {"outcome", "seconds"}), ElementsAre("abandoned ", "abandoned "));
}

TEST(Absence, OrCarriesOnAloneAndIsMarkedSo) {
  RemoteStudy study{remote_study(carry_on)};
  study.start_team();
  study.leave(0);
  study.pass(125s);
  EXPECT_TRUE(study.model(1).screen.short_handed);
  study.come_back(0);
  study.add(1, "wait");
  study.act(1, intent::SetDone{});
  study.act(1, intent::Continue{});
  study.act(1, intent::SetDone{});
  EXPECT_EQ(study.ending(0), Ending::dropped_out);
  EXPECT_THAT(exported(study, results::participants_table, {"status", "reason"}),
              ElementsAre("dropped_out did not finish", "finished carried on alone"));
  EXPECT_THAT(exported(study, results::trials_table, {"participant", "outcome"}),
              ElementsAre("P1 abandoned", "P2 completed", "P2 completed"));
  EXPECT_THAT(exported(study, results::scores_table, {"participant"}), ElementsAre());
}

TEST(Absence, NobodyIsGivenUpOnWhileNobodyWaitsForThem) {
  RemoteStudy study{remote_study()};
  study.start_team();
  study.leave(0);
  study.leave(1);
  study.pass(20min);
  study.come_back(0);
  study.pass(100s);
  study.come_back(1);
  EXPECT_EQ(study.flow().team(1).trials[0].elapsed(study.clock.now()), brief_drop);
  EXPECT_TRUE(study.shows<screen::Work>(0) && study.shows<screen::Work>(1));
}

TEST(Absence, ASilentPartnerIsAskedBeforeBeingGivenUpOn) {
  RemoteStudy study{remote_study(R"("waiting": {"patience_minutes": 2},)")};
  study.consent();
  study.consent();
  study.act(0, intent::Continue{});
  study.pass(59s);
  EXPECT_EQ(study.model(0).screen.wait.value().awaited, Awaited::busy_partner);
  EXPECT_FALSE(study.model(1).screen.answer_by);
  study.pass(31s);
  EXPECT_EQ(study.model(0).screen.wait.value().until, study.model(1).screen.answer_by.value());
  study.act(1, intent::StillHere{});
  study.pass(119s);
  EXPECT_FALSE(study.ending(1));
  study.pass(1s);
  EXPECT_EQ(study.ending(1), Ending::dropped_out);
  EXPECT_EQ(study.ending(0), Ending::partner_left);
}

TEST(Absence, AfterTheLastTrialAPartnerWhoLeavesStopsNobody) {
  RemoteStudy study{remote_study("", "", ask_about)};
  study.start_team();
  study.do_trial();
  study.do_trial();
  study.act(1, intent::Withdraw{});
  study.say_skill(0, "novice");
  EXPECT_EQ(study.ending(0), Ending::finished);
  EXPECT_FALSE(study.flow().counts(study.flow().team(1)));
}

TEST(Absence, WhoeverStopsWaitingLeavesAWorkingPartnerToFinishTheTrial) {
  RemoteStudy study{remote_study()};
  study.start_team();
  study.act(0, intent::SetDone{});
  study.act(0, intent::StopWaiting{});
  EXPECT_EQ(study.ending(0), Ending::stopped_waiting);
  study.add(1, "wait");
  EXPECT_EQ(study.tree(1).count(kind::node), 1);
  study.act(1, intent::SetDone{});
  EXPECT_THAT(exported(study, results::participants_table, {"status"}), ElementsAre("stopped_waiting", "partner_left"));
  EXPECT_EQ(study.flow().team(1).trials.back().outcome, Outcome::completed);
  EXPECT_EQ(study.logged("trial_started"), 1);
}

TEST(Absence, AfterTheLastTrialOrUnderCarryOnThatPartnerReachesTheEnd) {
  RemoteStudy last{remote_study()};
  last.start_team();
  last.do_trial();
  for (std::size_t person = 0; person < 2; ++person) last.act(person, intent::Continue{});
  last.act(0, intent::SetDone{});
  last.act(0, intent::StopWaiting{});
  last.act(1, intent::SetDone{});
  EXPECT_EQ(last.ending(1), Ending::finished);

  RemoteStudy alone{remote_study(carry_on)};
  alone.consent();
  alone.consent();
  alone.act(0, intent::Continue{});
  alone.act(0, intent::StopWaiting{});
  for (int trial = 0; trial < 2; ++trial) {
    alone.act(1, intent::Continue{});
    alone.act(1, intent::SetDone{});
  }
  EXPECT_EQ(alone.ending(0), Ending::stopped_waiting);
  EXPECT_EQ(alone.ending(1), Ending::finished);
}

TEST(Absence, StoppingTheWaitForSomeoneWhoHasGoneRecordsThemAsTheOneWhoLeft) {
  RemoteStudy study{remote_study(R"("waiting": {"idle_minutes": 3},)")};
  study.start_team();
  study.leave(1);
  study.pass(10s);
  study.act(0, intent::StopWaiting{});
  study.pass(3min);
  EXPECT_THAT(exported(study, results::participants_table, {"status"}), ElementsAre("partner_left", "dropped_out"));
  EXPECT_TRUE(study.flow().running().empty());
}

TEST(Absence, NoTrialStartsForThePartnerOfSomeoneWhoStoppedWaitingBeforeIt) {
  RemoteStudy study{remote_study()};
  study.consent();
  study.consent();
  study.act(1, intent::Continue{});
  study.leave(1);
  study.act(0, intent::Continue{});
  study.act(0, intent::StopWaiting{});
  study.come_back(1);
  EXPECT_EQ(study.ending(0), Ending::stopped_waiting);
  EXPECT_EQ(study.ending(1), Ending::partner_left);
  EXPECT_EQ(study.logged("trial_started"), 0);
}

}  // namespace
}  // namespace tandem
