#include <gtest/gtest.h>

#include "harness/editors/tree/model/tree_gestures.hpp"
#include "support/files.hpp"
#include "tasks/tree/kinds.hpp"
#include "tests/support/full_disk.hpp"
#include "tests/support/simulation.hpp"

namespace tandem {
namespace {

using namespace std::chrono_literals;

const intent::AddNode add_wait{.type = "wait"};

TEST(Durability, NothingIsStoredAboutAVisitorWhoDeclines) {
  Simulation study{small_study("sync")};
  study.act(study.visit(), intent::DeclineConsent{});
  study.people[0].disconnect();
  study.settle();

  std::vector<std::string> kinds;
  study.store.read([&](const Record& record) { kinds.push_back(record.kind); });
  EXPECT_EQ(kinds, (std::vector<std::string>{"study_defined", "server_started"}));
  EXPECT_EQ(std::get<screen::End>(study.model(0).screen.content).ending, Ending::no_consent);
}

TEST(Durability, NobodyHearsOfAnEditBeforeItIsCommitted) {
  Simulation study{small_study("sync")};
  study.start_team();
  study.dispatch(0, add_wait);
  study.reach_hub(0);
  EXPECT_TRUE(study.people[0].incoming().empty());
  EXPECT_TRUE(study.people[1].incoming().empty());
  EXPECT_EQ(study.tree(0).count(kind::node), 1U) << "its author sees it at once";

  ASSERT_FALSE(study.hub->flush());
  EXPECT_EQ(study.logged("transaction"), 2U) << "the edit, and the partner's pull";
  EXPECT_EQ(study.people[1].incoming().size(), 1U);
}

TEST(Durability, ARequestSentAgainAfterARestartTakesEffectOnce) {
  Simulation study{small_study("sync")};
  study.start_team();
  study.dispatch(0, intent::SendChat{"once"});
  study.reach_hub(0);
  ASSERT_FALSE(study.hub->flush());
  study.crash();  // The acknowledgement is lost on its way.
  ASSERT_EQ(study.model(0).unsaved, 1U);
  study.settle();

  EXPECT_EQ(study.model(0).unsaved, 0U);
  EXPECT_EQ(study.logged("chat"), 1U);
  EXPECT_EQ(study.editor(1).desk.chat().size(), 1U);
}

TEST(Durability, EditsMadeOfflineSurviveAReloadAndCanBeUndone) {
  Simulation study{small_study("async")};
  study.start_team();
  const EntityId root = study.add(0, "sequencer", main_tree());
  study.people[0].disconnect();
  study.dispatch(0, intent::AddNode{.type = "wait", .parent = root});
  study.people[0].reload();
  study.people[0].connect(*study.hub);
  study.settle();
  study.add(0, "say", root, 100);
  EXPECT_EQ(study.tree(0).child_count(root), 2U);

  study.act(0, intent::Undo{});
  study.act(0, intent::Undo{});
  EXPECT_EQ(study.tree(0).all(kind::node), std::vector{root});
}

TEST(Durability, ARestartReturnsPeopleToTheirPageWithTheirAnswers) {
  Simulation study{small_study("none", 1)};
  study.start_team();
  study.act(0, intent::SetDone{});
  const Answer four{.state = AnswerState::answered, .number = 4};
  study.act(0, intent::SetAnswer{.item = "calm", .answer = four});
  study.people[0].reload();
  study.crash(1h);
  study.settle();

  EXPECT_EQ(std::get<screen::Questions>(study.model(0).screen.content).answers, (Answers{{"calm", four}}));
}

TEST(Durability, AFailedCommitAcknowledgesNothingAndTheEditIsSavedLater) {
  const TemporaryFolder folder;
  Simulation study{small_study("sync"), Store::for_writing(folder.path() / "study.db")};
  study.start_team();
  study.dispatch(0, add_wait);
  study.reach_hub(0);

  {
    const FullDisk full;
    EXPECT_TRUE(study.hub->flush());
  }
  EXPECT_TRUE(study.people[0].incoming().empty());
  EXPECT_FALSE(study.people[0].connected());
  study.hub->tick();
  for (auto& link : study.people) link.connect(*study.hub);
  study.settle();
  EXPECT_EQ(study.tree(1).count(kind::node), 1U);
  EXPECT_EQ(study.logged("transaction"), 2U);
}

TEST(Durability, AFullDiskTurnsEveryoneAwayAndCountsAsOneDowntime) {
  const TemporaryFolder folder;
  Simulation study{small_study("sync"), Store::for_writing(folder.path() / "study.db")};
  study.start_team();
  {
    const FullDisk full{500'000};  // Small commits would still fit, and would only fail again.
    study.hub->downloaded(std::string(600'000, 'x'));
    for (int minute = 0; minute < 90; ++minute) {
      ASSERT_TRUE(study.hub->flush());
      study.people[0].connect(*study.hub);
      ASSERT_FALSE(study.people[0].connected());
      study.clock.advance(1min);
      study.hub->tick();
    }
  }
  study.hub->tick();
  for (auto& link : study.people) link.connect(*study.hub);
  study.settle();
  study.hub->tick();
  study.settle();

  EXPECT_TRUE(study.shows<screen::Work>(0)) << "the trial's hour has not run out";
  EXPECT_EQ(study.flow().team(1).trials.back().paused, 90min);
  EXPECT_EQ(study.logged("server_started"), 2U);
}

TEST(Durability, ATeamKeepsTheVersionOfTheStudyThatItBeganWith) {
  Simulation study{small_study("sync")};
  study.start_team();
  study.files["tasks/guard/brief.md"] = "Build a better guard.";
  study.crash();
  study.start_team();

  EXPECT_EQ(std::get<screen::Work>(study.model(0).screen.content).brief, "Build a guard.");
  EXPECT_EQ(std::get<screen::Work>(study.model(2).screen.content).brief, "Build a better guard.");
}

}  // namespace
}  // namespace tandem
