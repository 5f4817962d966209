#include "harness/results/privacy/withdrawal_list.hpp"

#include <gmock/gmock.h>

#include "harness/results/logged_course.hpp"
#include "logging/backup.hpp"
#include "tests/harness/log/logged_study.hpp"

namespace tandem {
namespace {

TEST(WithdrawalList, ARestoredBackupCatchesUpWithItAndOtherDataIsLeftAlone) {
  LoggedStudy logged{small_study("live")};
  RemoteStudy& study = *logged.study;
  study.start_team();
  study.start_team();
  study.act(0, intent::SendChat{"quokka"});
  study.act(2, intent::SendChat{"walrus"});
  const std::filesystem::path backup = logged.folder.path() / "backup.db";
  back_up(logged.database(), backup);
  study.act(0, intent::Withdraw{.erase = true});
  study.act(2, intent::Withdraw{});
  results::WithdrawalList list{logged.folder.path() / "withdrawals.txt"};
  list.note(study.flow(), study.store);
  EXPECT_FALSE(list.is_ahead_of(study.store));

  Store restored = Store::for_writing(backup);
  EXPECT_TRUE(list.is_ahead_of(restored));
  list.apply_to(restored, study.clock.now());
  EXPECT_FALSE(list.is_ahead_of(restored));
  EXPECT_TRUE(restored.restored());
  const Flow flow = results::logged_course(restored);
  EXPECT_TRUE(flow.participant(1).erased);
  EXPECT_TRUE(flow.participant(3).ending == Ending::withdrew && !flow.participant(3).erased);
  EXPECT_TRUE(flow.participant(2).ending != Ending::withdrew);
  std::string all;
  restored.read([&](const Record& record) { all += record.details; });
  EXPECT_THAT(all, testing::AllOf(testing::HasSubstr("walrus"), testing::Not(testing::HasSubstr("quokka"))));

  RemoteStudy afresh{small_study("live")};
  afresh.pass(std::chrono::seconds{5});
  afresh.start_team();
  EXPECT_FALSE(list.is_ahead_of(afresh.store));
}

}  // namespace
}  // namespace tandem
