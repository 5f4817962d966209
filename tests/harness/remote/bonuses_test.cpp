#include "harness/results/bonuses.hpp"

#include <gmock/gmock.h>

#include <future>

#include "logging/backup.hpp"
#include "tests/harness/log/logged_study.hpp"

namespace tandem {
namespace {

using namespace std::chrono_literals;

/// At 9 an hour, a minute earns 0.15.
struct Bonuses : testing::Test {
  void wait_alone(std::chrono::minutes time, pilot::MemoryLink::Query query) {
    RemoteStudy& study = *logged.study;
    const std::size_t person = study.visit(std::move(query));
    study.act(person, intent::GiveConsent{});
    study.clock.advance(time);
    study.act(person, intent::StopWaiting{});
  }

  std::string next_list() {
    results::BonusBook book{logged.database()};
    if (!book.has_unlisted()) return {};
    // It waits for the server to store the list.
    auto listing = std::async(std::launch::async, [&] { book.add_list(ManualClock{}.now()); });
    while (listing.wait_for(1ms) == std::future_status::timeout) {
      logged.study->hub->tick();
      logged.study->settle();
    }
    listing.get();
    return results::bonus_lines(book.lists().back());
  }

  LoggedStudy logged{remote_study(R"("waiting": {"bonus_per_hour": 9},)")};
};

TEST_F(Bonuses, PayTheLoggedWaitOnceHoweverOftenTheyAreListed) {
  wait_alone(10min, {{"PROLIFIC_PID", "patient"}});
  wait_alone(0min, {{"PROLIFIC_PID", "prompt"}});
  EXPECT_EQ(next_list(), "patient,1.50\n");
  EXPECT_EQ(next_list(), "");
  wait_alone(7min, {{"PROLIFIC_PID", "later"}});
  EXPECT_EQ(next_list(), "later,1.05\n");
  EXPECT_EQ(results::bonus_lines(results::BonusBook{logged.database()}.lists().at(0)), "patient,1.50\n");
}

TEST_F(Bonuses, ListOnlyTheRestForSomeoneWhoHasWaitedAgain) {
  RemoteStudy& study = *logged.study;
  study.consent();
  study.clock.advance(2min);
  study.leave(0);
  EXPECT_EQ(next_list(), "P1,0.30\n");
  study.come_back(0);
  study.clock.advance(1min);
  study.leave(0);
  EXPECT_EQ(next_list(), "P1,0.15\n");
}

TEST_F(Bonuses, KeepProlificStudiesApartAndNamePeopleWhoHaveNoOutsideId) {
  wait_alone(1min, {{"PROLIFIC_PID", "a"}, {"STUDY_ID", "monday"}});
  wait_alone(2min, {{"PROLIFIC_PID", "b"}, {"STUDY_ID", "friday"}});
  wait_alone(3min, {});
  wait_alone(4min, {{"PROLIFIC_PID", "c"}, {"STUDY_ID", "monday"}});
  EXPECT_EQ(next_list(), "a,0.15\nc,0.60\n");
  EXPECT_EQ(next_list(), "b,0.30\n");
  EXPECT_EQ(next_list(), "P3,0.45\n");
  const results::BonusBook book{logged.database()};
  EXPECT_EQ(results::bonus_summary(book.lists().at(0)), "0.75 for 2 participants of the Prolific study monday");
  EXPECT_EQ(results::bonus_table(book.lists()),
            "list,study_id,participant,id,amount\r\n1,monday,P1,a,0.15\r\n1,monday,P4,c,0.60\r\n"
            "2,friday,P2,b,0.30\r\n3,,P3,P3,0.45\r\n");
}

TEST_F(Bonuses, AreNotListedAgainOnceABackupIsRestored) {
  wait_alone(1min, {});
  EXPECT_EQ(next_list(), "P1,0.15\n");
  back_up(logged.database(), logged.folder.path() / "backup.db");
  logged.study->restore(logged.folder.path() / "backup.db");
  EXPECT_EQ(next_list(), "");
}

}  // namespace
}  // namespace tandem
