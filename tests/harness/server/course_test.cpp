#include <gtest/gtest.h>

#include "harness/editors/tree/model/tree_gestures.hpp"
#include "tests/support/simulation.hpp"

namespace tandem {
namespace {

using namespace std::chrono_literals;

const TrialRun& first_trial(const Simulation& study) { return study.flow().team(1).trials.at(0); }

TEST(Lobby, PairsOnlyPeopleWhoAreThere) {
  Simulation study{small_study("sync")};
  study.consent();
  study.people[0].disconnect();
  study.consent();
  EXPECT_EQ(std::get<screen::Lobby>(study.model(1).screen.content).missing, 1U);

  study.consent();
  EXPECT_EQ(study.flow().team(1).members, (std::vector<ParticipantId>{2, 3}));
}

TEST(Lobby, EverySixTeamsFillThePapersSixOrders) {
  StudyFiles files = *read_study_files("studies/nccollab");
  Simulation study{files};
  const auto reach_the_lobby = [&](std::size_t person) {
    while (!study.shows<screen::Lobby>(person) && study.flow().participants().back().team == 0) {
      if (const auto* page = std::get_if<screen::Questions>(&study.model(person).screen.content)) {
        for (const Item& item : std::vector{page->content.items}) {
          study.dispatch(person, intent::SetAnswer{.item = item.id, .answer = {.state = AnswerState::declined}});
        }
      }
      study.act(person, intent::Continue{});
      ASSERT_FALSE(study.model(person).notice) << study.model(person).notice->text;
    }
  };
  for (std::size_t round = 1; round <= 2; ++round) {
    for (int arrival = 0; arrival < 12; ++arrival) {
      study.consent();
      reach_the_lobby(study.people.size() - 1);
    }
    for (const char* order : {"A", "B", "C", "D", "E", "F"})
      EXPECT_EQ(std::ranges::count(study.flow().teams(), order, &Team::order), round) << order;
  }
}

TEST(Time, StartsWhenEveryoneIsReadyAndEndsAtTheLastDone) {
  Simulation study{small_study("sync")};
  study.consent();
  study.consent();
  study.act(0, intent::Continue{});
  study.clock.advance(5min);
  EXPECT_TRUE(study.shows<screen::GetReady>(0));
  study.act(1, intent::Continue{});

  study.clock.advance(10s);
  study.act(0, intent::SetDone{true});
  study.clock.advance(10s);
  study.act(0, intent::SetDone{false});
  study.clock.advance(10s);
  study.act(1, intent::SetDone{true});
  EXPECT_TRUE(study.shows<screen::Work>(1));
  study.clock.advance(10s);
  study.act(0, intent::SetDone{true});

  EXPECT_EQ(first_trial(study).done, (std::vector<std::optional<Duration>>{40s, 30s}));
  EXPECT_EQ(first_trial(study).length, 40s);
  EXPECT_EQ(first_trial(study).outcome, Outcome::completed);
  EXPECT_TRUE(study.shows<screen::Questions>(1));
}

TEST(Time, LeavesOutTheServersDowntime) {
  Simulation study{small_study("none", 1)};
  study.start_team();
  study.clock.advance(30s);
  study.hub->tick();
  study.settle();
  study.crash(2h);
  study.clock.advance(12s);
  study.settle();
  study.act(0, intent::SetDone{});

  EXPECT_EQ(first_trial(study).length, 42s);
  EXPECT_EQ(first_trial(study).paused, 2h);
}

TEST(Time, ATimeoutCountsAtTheLimitAndALateEditIsRefused) {
  Simulation study{small_study("sync")};
  study.start_team();
  study.clock.advance(61min);
  study.act(0, intent::AddNode{.type = "wait"});

  EXPECT_EQ(first_trial(study).outcome, Outcome::timeout);
  EXPECT_EQ(first_trial(study).length, 60min);
  EXPECT_EQ(study.logged("transaction"), 0U);
  EXPECT_TRUE(study.model(0).notice);
}

TEST(Time, RunsOutEvenIfNobodyActs) {
  Simulation study{small_study("sync")};
  study.start_team();
  study.clock.advance(60min);
  study.hub->tick();
  study.settle();
  EXPECT_TRUE(study.shows<screen::Questions>(0));
}

TEST(Questions, APageIsLeftOnlyWithAcceptableAnswers) {
  Simulation study{small_study("none", 1)};
  study.start_team();
  study.act(0, intent::SetDone{});
  study.act(0, intent::Continue{});
  EXPECT_TRUE(study.model(0).show_missing);

  study.dispatch(0, intent::SetAnswer{.item = "calm", .answer = {.state = AnswerState::answered, .number = 6}});
  study.act(0, intent::Continue{});
  EXPECT_TRUE(study.shows<screen::Questions>(0));
  EXPECT_EQ(study.logged("answered"), 0U);

  study.dispatch(0, intent::SetAnswer{.item = "calm", .answer = {.state = AnswerState::answered, .number = 5}});
  study.dispatch(0, intent::Continue{});
  study.act(0, intent::Continue{});  // A double click.
  EXPECT_TRUE(study.shows<screen::End>(0));
}

}  // namespace
}  // namespace tandem
