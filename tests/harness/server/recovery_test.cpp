#include <gmock/gmock.h>

#include "harness/editors/tree/model/tree_gestures.hpp"
#include "harness/results/dataset.hpp"
#include "harness/results/report.hpp"
#include "harness/server/snapshots.hpp"
#include "logging/backup.hpp"
#include "support/files.hpp"
#include "tasks/tree/kinds.hpp"
#include "tests/support/remote_study.hpp"

namespace tandem {
namespace {

using namespace std::chrono_literals;

class Recovery : public testing::Test {
 protected:
  void reconnect() {
    for (auto& link : study.people) link.connect(*study.hub);
    study.settle();
  }
  const TrialRun& trial() const { return study.flow().team(1).trials.back(); }

  TemporaryFolder folder;
  std::filesystem::path data = folder.path() / "data";
  std::filesystem::path backup = folder.path() / "backup.db";
  RemoteStudy study{small_study("sync"), Store::for_writing(data / "study.db")};
};

TEST_F(Recovery, WhileTheFolderIsAwayNothingIsAcknowledgedAndTheTimeIsDowntime) {
  study.start_team();
  std::filesystem::rename(data, folder.path() / "away");
  study.dispatch(0, intent::SendChat{"kept"});
  study.reach_hub(0);
  for (int minute = 0; minute < 2; ++minute) {
    EXPECT_THAT(study.hub->flush().value().what(), testing::HasSubstr("moved, deleted"));
    study.clock.advance(1min);
    study.hub->tick();
  }
  EXPECT_TRUE(study.people[0].incoming().empty());

  std::filesystem::rename(folder.path() / "away", data);
  study.hub->tick();
  reconnect();
  EXPECT_EQ(study.logged("chat"), 1U);
  EXPECT_EQ(trial().paused, 2min);
}

TEST_F(Recovery, AServerThatNobodyUsesNoticesThatItsFolderIsGone) {
  std::filesystem::remove_all(data);
  study.hub->tick();
  EXPECT_TRUE(study.hub->flush());
}

TEST_F(Recovery, AfterARestoreWhatWasUnsentAndAllThatFollowsIsLogged) {
  study.start_team();
  back_up(study.store.file(), backup);
  for (auto& link : study.people) link.reload();
  reconnect();
  for (int line = 0; line < 5; ++line) study.act(0, intent::SendChat{"lost with the data"});
  study.restore(backup);
  for (const std::size_t person : {0, 1}) study.dispatch(person, intent::AddNode{.type = "wait"});
  study.people[0].reload();
  reconnect();
  for (int line = 0; line < 9; ++line) study.act(line % 2, intent::SendChat{"new"});
  study.crash();
  study.settle();

  EXPECT_EQ(study.logged("chat"), 9U);
  EXPECT_EQ(study.logged("rejected"), 0U);
  EXPECT_EQ(study.tree(1).count(kind::node), 2U);
}

TEST_F(Recovery, NoNameIsGivenTwiceHoweverOftenABackupIsRestored) {
  study.start_team();
  back_up(study.store.file(), backup);
  std::set<ParticipantId> people;
  std::set<TeamId> teams;
  for (int round = 0; round < 3; ++round) {
    study.start_team();
    people.insert(study.flow().teams().back().members.begin(), study.flow().teams().back().members.end());
    teams.insert(study.flow().teams().back().id);
    study.clock.advance(1s);
    study.restore(backup);
  }
  EXPECT_THAT(people, testing::ElementsAre(3, 4, 10'013, 10'014, 10'023, 10'024));
  EXPECT_THAT(teams, testing::ElementsAre(2, 10'012, 10'022));

  study.start_team();
  study.crash();
  EXPECT_EQ(study.flow().next_participant(), 10'035U) << "a restart is no restore";
  ConsolePeer researcher{study};
  EXPECT_EQ(researcher.command(action::Watch{10'033}).refusal, "");
  EXPECT_NE(researcher.command(action::Watch{3}).refusal, "");
  EXPECT_THAT(results::report_page(results::Dataset::open(study.store.file())), testing::HasSubstr("Small"));
}

/// A team whose room has a snapshot, and edits after it.
class BusyRoom : public Recovery {
 protected:
  void SetUp() override {
    study.start_team();
    study.add(0, "wait");
    back_up(study.store.file(), backup);
    for (int edit = 0; edit < 230; ++edit) rename("quokka " + std::to_string(edit));
  }
  void rename(const std::string& name) {
    study.clock.advance(1ms);
    study.dispatch(0, intent::SetField{study.tree(0).all(kind::node).back(), field::name, name});
    study.settle();
  }
  std::string name_after_a_crash() {
    study.crash();
    study.settle();
    return study.tree(0).get<std::string>(study.tree(0).all(kind::node).back(), field::name);
  }

  std::filesystem::path snapshot = data / "study.db.cache/1";
};

TEST_F(BusyRoom, ARestartUsesItsSnapshotAndPassesByOneThatIsTorn) {
  EXPECT_EQ(Snapshots{study.store}.read().size(), 1);
  EXPECT_EQ(name_after_a_crash(), "quokka 229");
  for (const std::uintmax_t size : {std::filesystem::file_size(snapshot) - 1, std::uintmax_t{3}}) {
    std::filesystem::resize_file(snapshot, size);
    EXPECT_THAT(Snapshots{study.store}.read(), testing::IsEmpty());
    EXPECT_EQ(name_after_a_crash(), "quokka 229");
  }
  for (const std::size_t person : {0, 1}) study.act(person, intent::SetDone{});
  EXPECT_FALSE(std::filesystem::exists(snapshot));
}

TEST_F(BusyRoom, ASnapshotOfAnotherLogIsPassedBy) {
  const std::filesystem::path other = folder.path() / "other";
  std::filesystem::copy_file(snapshot, other);
  study.restore(backup);
  for (auto& link : study.people) link.reload();
  reconnect();
  for (int edit = 0; edit < 240; ++edit) rename("wombat " + std::to_string(edit));
  std::filesystem::copy_file(other, snapshot, std::filesystem::copy_options::overwrite_existing);
  EXPECT_THAT(Snapshots{study.store}.read(), testing::IsEmpty());
}

TEST_F(BusyRoom, AnErasureLeavesNoSnapshotOfWhatWasErased) {
  ASSERT_TRUE(std::filesystem::exists(snapshot));
  study.act(0, intent::Withdraw{.erase = true});
  EXPECT_FALSE(std::filesystem::exists(snapshot));
}

TEST(Practice, BetweenTwoTrialsOutlastsARestart) {
  StudyFiles files = remote_study();
  std::string& text = files.at("study.json");
  text.insert(text.find(R"({"type": "task")"), R"({"type": "practice", "task": "guard"}, )");
  files["tasks/guard/task.json"] =
      R"({"format": 1, "title": "Guard", "checks": [{"id": "waits", "title": "Waits", "script": [{"wait": 1}]}]})";
  RemoteStudy study{files};
  study.consent();
  study.consent();
  for (const std::size_t person : {0, 1}) study.act(person, intent::Continue{});
  study.do_trial();
  while (!study.flow().ungraded().empty()) study.hub->tick();
  study.settle();
  ASSERT_EQ(study.logged("graded"), 2);
  ASSERT_TRUE(study.screen<screen::Work>(0).practice());
  study.add(0, "wait");
  const std::size_t nodes = study.tree(0).count(kind::node);
  study.crash();
  study.settle();
  EXPECT_EQ(study.tree(0).count(kind::node), nodes);
}

TEST_F(Recovery, AFreezeIsDowntimeAndEveryoneStaysConnected) {
  study.options.longest_gap = 5s;
  study.crash();
  study.start_team();
  study.consent();
  study.pass(10s);
  for (const bool message_comes_first : {false, true}) {
    study.clock.advance(2h);
    if (message_comes_first) study.act(0, intent::SendChat{"Hello?"});
    study.pass(message_comes_first ? 0s : 1s);
  }
  study.pass(20s);

  EXPECT_EQ(trial().elapsed(study.clock.now()), 30s);
  EXPECT_FALSE(trial().paused_at);
  EXPECT_EQ(study.logged("chat"), 1U);
  EXPECT_EQ(study.logged("ended") + study.logged("disconnected"), 0U);
  EXPECT_TRUE(std::ranges::all_of(study.flow().participants(), &Participant::connected));
}

TEST_F(Recovery, AClockThatIsSetBackBendsNoDuration) {
  study.start_team();
  study.pass(10s);
  study.crash(-1h);
  study.pass(10s);
  study.clock.advance(-1h);
  study.hub->tick();
  study.pass(10s);
  for (const std::size_t person : {0, 1}) study.act(person, intent::SetDone{});

  EXPECT_EQ(trial().paused, 0s);
  EXPECT_EQ(trial().length, 30s);
  std::vector<Time> times;
  study.store.read([&](const Record& record) { times.push_back(record.time); });
  EXPECT_TRUE(std::ranges::is_sorted(times));
}

TEST_F(Recovery, ALogWithoutAnyOneEventIsEitherRefusedAsDamagedOrServed) {
  study.start_team();
  study.add(0, "wait");
  study.act(1, intent::SendChat{"Hello"});
  for (const std::size_t person : {0, 1}) study.act(person, intent::SetDone{});
  study.act(0, intent::SetAnswer{.item = "calm", .answer = {.state = AnswerState::answered, .number = 4}});
  std::vector<Record> whole;
  study.store.read([&](const Record& record) { whole.push_back(record); }, {.without_kinds = stateless_kinds()});

  std::set<std::string> needed;
  for (const Record& missing : whole) {
    SCOPED_TRACE(fmt::format("{} {}", missing.sequence, missing.kind));
    std::vector<Record> rest = whole;
    std::erase(rest, missing);
    Store store = Store::in_memory();
    store.append(rest, study.clock.now());
    try {
      Hub hub{store, study.files, study.clock, study.options};
      for (auto& link : study.people) {
        link.connect(hub);
        link.carry_up();
        hub.tick();
        EXPECT_FALSE(hub.flush());
        link.disconnect();
      }
    } catch (const Failure& failure) {
      EXPECT_THAT(failure.what(), testing::ContainsRegex("The log is damaged.*\nTo restore a backup"));
      needed.insert(missing.kind);
    }
  }
  EXPECT_THAT(needed, testing::IsSupersetOf({"study_defined", "consented", "team_formed", "trial_started",
                                             "trial_ended", "questionnaire_shown"}));
}

}  // namespace
}  // namespace tandem
