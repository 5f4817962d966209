#include <gmock/gmock.h>

#include "harness/editors/tree/model/tree_gestures.hpp"
#include "harness/study/rules/room_rules.hpp"
#include "tasks/tree/edits.hpp"
#include "tasks/tree/stubs.hpp"
#include "tests/support/simulation.hpp"
#include "tests/support/trees.hpp"

namespace tandem {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

StudyFiles role_study(std::string_view mode, std::string_view more = "") {
  StudyFiles files = small_study(mode, 2, R"("board", "conflicts", "locks")");
  files["study.json"].insert(1, fmt::format(R"("roles": [
    {{"id": "designer", "label": "Designer", "may_change": ["trees", "stubs", "board"]}},
    {{"id": "programmer", "label": "Programmer", "may_change": ["implementations"]}}],{})",
                                            more));
  files["tasks/guard/brief-designer.md"] = "Plan it.";
  files["tasks/guard/brief-programmer.md"] = "Implement it.";
  return files;
}

/// Person 0 is the designer, whose root uses the stub.
struct RoleTeam : Simulation {
  explicit RoleTeam(std::string_view mode = "live", std::string_view more = "") : Simulation{role_study(mode, more)} {
    start_team();
    act(0, intent::DeclareStub{.name = "chase", .form = "action"});
    act(0, intent::AddNode{.type = "action_stub", .parent = main_tree(), .stub = "chase"});
    root = *editor(0).selection.begin();
  }

  const screen::Work& work(std::size_t person) const { return std::get<screen::Work>(model(person).screen.content); }
  std::string notice(std::size_t person) const { return model(person).notice.value_or(Notice{}).text; }

  EntityId stub = EntityId::named(kind::stub, "chase");
  EntityId root;
};

TEST(Roles, EachMemberReadsOnlyTheirOwnBrief) {
  const RoleTeam team;
  EXPECT_EQ(team.work(0).brief, "Build a guard.\n\nPlan it.");
  EXPECT_EQ(team.work(1).brief, "Build a guard.\n\nImplement it.");
  EXPECT_EQ(team.work(1).role, "Programmer");
  EXPECT_EQ(team.work(1).partners.at(0).role, "Designer");
}

TEST(Roles, TheProgrammersImplementationReachesTheDesignerInEveryMode) {
  for (const std::string mode : {"async", "sync", "live"}) {
    RoleTeam team{mode};
    if (mode == "async") team.act(1, intent::Sync{1});
    team.act(1, intent::Implement{team.stub});
    team.add(1, "wait", implementation_of(team.stub));
    if (mode == "async") team.act(0, intent::Sync{2});
    EXPECT_TRUE(implemented(team.tree(0), team.stub)) << mode;
    EXPECT_EQ(team.notice(0) + team.notice(1), "") << mode;
  }
}

TEST(Roles, TheServerRefusesWhatIsNotAMembersToChange) {
  RoleTeam team;
  team.act(1, intent::Implement{team.stub});
  const EntityId body = team.add(1, "sequencer", implementation_of(team.stub));
  const Workspace& workspace = team.flow().participant(1).room->workspace;
  const Document& head = workspace.branch(1).head();
  const auto ruling = [&](Author author, Writes writes) -> std::string {
    const Result<Facts> facts = rule_on(workspace, {.stamp = {.author = author}, .writer = 9},
                                        request::Edit{.branch = 1, .writes = std::move(writes)});
    return facts ? "granted" : facts.refusal().what();
  };
  const Writes fresh = add_node(node(1, 9), "wait", {});
  EXPECT_THAT(ruling(2, remove(std::array{team.root})), HasSubstr("may not change the trees"));
  EXPECT_THAT(ruling(2, connect_at(head, team.root, body, 0)), HasSubstr("may not change the trees"));
  EXPECT_THAT(ruling(2, *declare_stub(head, "flee", "action")), HasSubstr("may not change the stubs"));
  EXPECT_THAT(ruling(2, set_field(team.stub, field::rank, 1.0)), HasSubstr("may not change the feature board"));
  EXPECT_THAT(ruling(1, fresh + connect_at(head, node(1, 9), body, 0)),
              HasSubstr("may not change the implementations"));
  EXPECT_THAT(ruling(1, *add_variable(head, "a", 1.0)), HasSubstr("may not change the variables"));
  EXPECT_EQ(ruling(2, fresh + connect_at(head, node(1, 9), body, 0)), "granted");
  EXPECT_EQ(ruling(2, set_field(team.root, field::at, Point{9, 9})), "granted");
  EXPECT_EQ(ruling(2, set_field(team.stub, field::status, std::string{"done"})), "granted");
}

TEST(Roles, ADeletedStubsTreeStaysOpenToTheProgrammerAndIsItsImplementationAgain) {
  RoleTeam team;
  team.act(1, intent::Implement{team.stub});
  const EntityId body = team.add(1, "sequencer", implementation_of(team.stub));
  team.act(0, intent::Delete{{team.stub}});
  team.add(1, "wait", body);
  EXPECT_EQ(team.tree(0).child_count(body), 1);
  team.act(0, intent::DeclareStub{.name = "chase", .form = "action"});
  EXPECT_TRUE(implements_stub(team.tree(1), team.tree(1).parent(body)));
  EXPECT_EQ(team.notice(0) + team.notice(1), "");
}

TEST(Roles, TheDesignerRenamesAStubWithItsTreeAndItsUsesAndCanUndoThat) {
  RoleTeam team;
  const EntityId hunt = EntityId::named(kind::stub, "hunt");
  const EntityId other = EntityId::named(kind::stub, "other");
  team.act(0, intent::SetField{team.stub, field::comment, std::string{"Runs after them"}});
  team.act(0, intent::DeclareStub{.name = "other", .form = "action"});
  for (const EntityId& stub : {team.stub, other}) team.act(1, intent::Implement{stub});
  const EntityId body = team.add(1, "wait", implementation_of(team.stub));
  team.act(1, intent::AddNode{.type = "action_stub", .parent = implementation_of(other), .stub = "chase"});
  const EntityId use = *team.editor(1).selection.begin();
  const auto expect_named = [&](const EntityId& stub) {
    const Document& tree = team.tree(1);
    EXPECT_THAT(tree.all(kind::stub), ElementsAre(stub, other));
    EXPECT_EQ(tree.count(kind::tree), 3);
    EXPECT_EQ(tree.parent(body), implementation_of(stub));
    EXPECT_EQ(stub_of(tree, team.root), stub);
    EXPECT_EQ(stub_of(tree, use), stub);
    EXPECT_EQ(tree.get<std::string>(stub, field::comment), "Runs after them");
    EXPECT_EQ(tree.get<std::string>(stub, field::status), "in_progress");
    EXPECT_EQ(team.notice(0), "");
  };
  team.act(0, intent::RenameStub{team.stub, "hunt"});
  expect_named(hunt);
  EXPECT_EQ(sentence(team.editor(1).history().versions().back(), team.tree(1)), "Renamed chase to hunt");
  team.act(0, intent::Undo{});
  expect_named(team.stub);
  team.act(0, intent::Redo{});
  expect_named(hunt);

  team.act(0, intent::RenameStub{hunt, "other"});
  EXPECT_THAT(team.notice(0), HasSubstr("already a stub"));
  team.act(1, intent::RenameStub{hunt, "mine"});
  EXPECT_THAT(team.notice(1), HasSubstr("may not change the stubs"));
  const Writes rename = *rename_stub(team.tree(0), hunt, "seek");
  for (const Writes& more : {disconnect(body), remove(std::array{body})})
    EXPECT_TRUE(beyond_rights(team.editor(0).desk.workspace().rights, team.tree(0), rename + more).has_value());
}

TEST(Roles, SurviveARestartAndLapseForWhoeverWorksAlone) {
  RoleTeam team{"live", R"("waiting": {"when_partner_leaves": "carry_on"},)"};
  team.crash();
  team.settle();
  team.act(1, intent::Delete{{team.root}});
  EXPECT_TRUE(team.tree(1).living(team.root));
  team.act(0, intent::Withdraw{});
  team.act(1, intent::Delete{{team.root}});
  EXPECT_FALSE(team.tree(1).living(team.root));
  EXPECT_EQ(team.work(1).brief, "Build a guard.\n\nPlan it.\n\nImplement it.");

  Simulation alone{role_study("none")};
  alone.start_team();
  EXPECT_EQ(std::get<screen::Work>(alone.model(1).screen.content).role, "");
  EXPECT_TRUE(alone.editor(1).may_change(right::trees));
}

TEST(Roles, SwapBetweenTrialsAndAlternateAmongTheTeamsOfAnOrder) {
  const Study study = *parse_study(*read_study_files("studies/designer-programmer"));
  EXPECT_THAT(casts_for(study, study.orders.front(), 0),
              ElementsAre(Cast{"designer", "programmer"}, Cast{"programmer", "designer"}));
  RoleTeam team;
  team.start_team();
  EXPECT_EQ(team.work(2).role, "Programmer");
}

TEST(Roles, SwapAcrossATrialInWhichEachWorksAlone) {
  Study study = *parse_study(*read_study_files("studies/designer-programmer"));
  study.conditions.push_back({.id = "alone", .sharing = {.mode = Mode::none}});
  Order order = study.orders.front();
  order.trials.insert(order.trials.begin() + 1, {.condition = "alone"});
  const std::vector<Cast> casts = casts_for(study, order, 0);
  EXPECT_THAT(casts.front(), ElementsAre("designer", "programmer"));
  EXPECT_THAT(casts.back(), ElementsAre("programmer", "designer"));
}

TEST(Roles, MistakesInThemAreListed) {
  StudyFiles files = role_study("live");
  files["study.json"].replace(files["study.json"].find("\"trees\""), 7, "\"tree\"");
  files["tasks/guard/brief-desinger.md"] = "Lost.";
  EXPECT_THAT(
      parse_study(files).refusal().what(),
      testing::AllOf(HasSubstr(R"(Did you mean "trees"?)"), HasSubstr(R"(brief-desinger.md: study.json has no role)")));
}

}  // namespace
}  // namespace tandem
