#include <gmock/gmock.h>

#include "harness/editors/tree/model/tree_gestures.hpp"
#include "tests/support/simulated_team.hpp"

namespace tandem {
namespace {

using namespace std::chrono_literals;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsEmpty;

constexpr auto length_field = "wait.seconds";
constexpr auto nested = R"("root": {"type": "sequencer", "children": [
    {"type": "selector", "children": [{"type": "wait"}]}, {"type": "say"}]})";

const Locks& locks(const SimulatedTeam& team, std::size_t person) { return team.editor(person).desk.workspace().locks; }

TEST(Gate, AnErrorHoldsATreeBackAndThePartnerIsTold) {
  SimulatedTeam team{"sync", nested};
  team.set(0, node(3), length_field, VariableRef{"rest"});
  const EntityId later = team.add(0, "wander");
  EXPECT_TRUE(team.editor(1).desk.seen().at(1).held_back);
  EXPECT_FALSE(team.editor(1).desk.document(1)->living(later));

  team.act(0, intent::AddVariable{.name = "rest", .value = 3.0});
  EXPECT_FALSE(team.editor(1).desk.seen().at(1).held_back);
  EXPECT_TRUE(team.tree(1).living(later));
}

TEST(Alternatives, ForkFromAnyVersionAndStayOutOfAutomaticPulls) {
  SimulatedTeam team{"sync"};
  const EntityId early = team.add(0, "wait");
  team.add(0, "say");
  team.act(0, intent::ViewVersion{1});
  team.act(0, intent::Fork{"Calmer"});
  ASSERT_EQ(team.editor(0).branch, 3);
  EXPECT_THAT(team.tree(0).all(kind::node), ElementsAre(early));
  EXPECT_FALSE(team.editor(0).history().can_undo(1));

  const EntityId tried = team.add(0, "wander");
  const EntityId theirs = team.add(1, "flee");
  EXPECT_FALSE(team.tree(0).living(theirs));
  EXPECT_FALSE(team.tree(1).living(tried));
  EXPECT_THAT(team.editor(1).desk.document(3)->all(kind::node), ElementsAre(early, tried));

  team.act(0, intent::RenameBranch{.branch = 3, .name = "Roaming"});
  team.crash();
  team.settle();
  EXPECT_TRUE(team.editor(1).desk.workspace().branches.back() == (BranchLabel{3, 1, "Roaming"}));
  team.act(1, intent::Sync{3});
  EXPECT_TRUE(team.tree(1).living(tried));
  team.act(0, intent::SwitchBranch{1});
  EXPECT_TRUE(team.tree(0).living(theirs));
}

TEST(Alternatives, AreLimitedAndOnlyTheirOwnerWritesThem) {
  SimulatedTeam team{"live"};
  for (int count = 1; count <= 21; ++count) team.act(0, intent::Fork{std::to_string(count)});
  EXPECT_THAT(team.notice(0), HasSubstr("limit of 20"));
  EXPECT_EQ(team.editor(0).desk.own().size(), 21);
  EXPECT_EQ(team.editor(1).desk.own().size(), 1);
  EXPECT_EQ(team.editor(1).desk.seen().size(), 20);
  team.act(1, intent::RenameBranch{.branch = 2, .name = "Mine now"});
  EXPECT_THAT(team.notice(1), HasSubstr("your own"));
}

TEST(Locks, KeepOthersOutOfTheSubtreeAndNameTheHolder) {
  SimulatedTeam team{"live", nested, 3};
  team.act(2, intent::SetLock{node(2)});
  const std::string before = write_tree(team.tree(0));
  team.set(0, node(3), length_field, 9.0);
  team.remove(0, node(1));
  team.act(0, intent::Connect{.node = node(4), .parent = node(2)});
  team.act(0, intent::SetLock{node(1)});
  team.act(0, intent::SetLock{.node = node(2), .locked = false});
  EXPECT_EQ(write_tree(team.tree(2)), before);
  EXPECT_EQ(locks(team, 1), (Locks{{node(2), 3}}));
  EXPECT_THAT(team.notice(0), HasSubstr("Partner 3 has locked Selector"));

  team.set(2, node(3), length_field, 5.0);
  team.set(0, node(4), "say.text", std::string{"outside"});
  EXPECT_EQ(team.tree(1).get<double>(node(3), length_field), 5);
  EXPECT_EQ(team.tree(1).get<std::string>(node(4), "say.text"), "outside");
}

TEST(Locks, RejectWholeAnEditThatWasAlreadyOnItsWay) {
  SimulatedTeam team{"live", nested};
  team.dispatch(0, intent::SetLock{node(2)});
  team.dispatch(1, intent::Delete{{node(3), node(4)}});
  EXPECT_EQ(team.tree(1).count(kind::node), 2);
  team.settle();
  EXPECT_EQ(team.tree(1).count(kind::node), 4);
  EXPECT_THAT(team.notice(1), HasSubstr("Partner has locked"));
}

TEST(Locks, LetAPullAndPerformThrough) {
  SimulatedTeam team{"async", nested};
  team.act(0, intent::SetLock{node(2)});
  team.set(0, node(3), length_field, 2.0);
  team.sync(1, 0);
  team.set(0, node(3), length_field, 3.0);
  team.perform(1, 0, team.rows(1, 0));
  EXPECT_EQ(team.tree(1).get<double>(node(3), length_field), 3);
}

TEST(Locks, EndThirtySecondsAfterTheHolderLeaves) {
  SimulatedTeam team{"live", nested};
  team.act(0, intent::SetLock{node(2)});
  team.people[0].disconnect();
  const auto locks_after = [&](Duration wait) {
    team.clock.advance(wait);
    team.hub->tick();
    team.settle();
    return locks(team, 1).size();
  };
  EXPECT_EQ(locks_after(29s), 1);
  EXPECT_EQ(locks_after(1s), 0);
}

TEST(Locks, EndOnReleaseDeletionOrDone) {
  for (const Intent& intent : std::vector<Intent>{intent::SetLock{.node = node(2), .locked = false},
                                                  intent::Delete{{node(2)}}, intent::SetDone{}}) {
    SimulatedTeam team{"sync", nested};
    team.act(0, intent::SetLock{node(2)});
    ASSERT_EQ(locks(team, 1).size(), 1);
    team.act(0, intent);
    EXPECT_THAT(locks(team, 1), IsEmpty());
  }
}

TEST(History, LookingChangesNothingAndACommentIsKept) {
  SimulatedTeam team{"live", nested};
  team.remove(0, node(4));
  team.act(0, intent::ViewVersion{0});
  EXPECT_TRUE(team.tree(0).living(node(4)));
  team.remove(0, node(3));
  EXPECT_THAT(team.notice(0), HasSubstr("earlier version"));
  EXPECT_EQ(team.logged("transaction"), 1);

  team.act(0, intent::CommentOnVersion{.version = 0, .text = "Before the cut"});
  team.crash();
  team.settle();
  EXPECT_EQ(team.editor(1).desk.comments().at(0).text, "Before the cut");
}

TEST(Presence, ReachesPartnersBeforeTheCommitAndAtMostTenTimesASecond) {
  SimulatedTeam team{"sync", nested};
  team.dispatch(0, intent::Select{{node(3)}});
  team.reach_hub(0);
  ASSERT_TRUE(team.people[1].carry_down());
  EXPECT_THAT(team.editor(1).desk.presence().at(1).selection, ElementsAre(node(3)));

  for (int ms = 1; ms <= 1000; ++ms) {
    team.clock.advance(1ms);
    team.dispatch(0, intent::Hover{.cursor = Point{.x = 1.0 * ms}});
  }
  team.settle();
  team.hub->tick();
  team.settle();
  EXPECT_EQ(team.logged("presence"), 11);
  EXPECT_EQ(team.editor(1).desk.presence().at(1).cursor->x, 1000);
}

TEST(Switches, AFeatureThatIsOffIsRefusedByTheServer) {
  Simulation study{small_study("sync", 2, "")};
  study.start_team();
  const EntityId wait = study.add(0, "wait");
  const std::vector<Intent> intents{intent::Fork{"Other"},      intent::SetLock{wait},
                                    intent::Restore{0},         intent::CommentOnVersion{.text = "Note"},
                                    intent::Perform{.from = 2}, intent::Dismiss{}};
  for (const Intent& intent : intents) study.act(0, intent);
  EXPECT_EQ(study.logged("rejected"), intents.size());
  EXPECT_EQ(study.logged("presence"), 0);
}

}  // namespace
}  // namespace tandem
