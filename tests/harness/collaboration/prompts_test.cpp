// The questions that come before Done, Sync, Perform and Restore, and what their answers do.

#include <gmock/gmock.h>

#include <algorithm>

#include "harness/client/participant/handing_in.hpp"
#include "harness/client/team/prompter.hpp"
#include "harness/editors/scene/model/scene_gestures.hpp"
#include "harness/editors/tree/model/joining.hpp"
#include "tests/support/simulated_team.hpp"

namespace tandem {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

/// One person's buttons.
struct Prompted {
  SimulatedTeam& team;
  std::size_t person = 0;
  Prompter prompter;

  void press(const EditorIntent& intent) { run(prompter.admit(team.editor(person), {intent}, ways_to_join_nodes)); }
  void sync() { press(intent::Sync{team.home(1 - person)}); }
  void perform(std::vector<RowId> rows) { press(intent::Perform{team.home(1 - person), std::move(rows)}); }
  void perform_all() { perform(team.rows(person, 1 - person)); }

  std::string title() {
    const Prompt* prompt = prompter.prompt(team.editor(person));
    return prompt == nullptr ? "" : prompt->title;
  }
  std::vector<std::string> ways() {
    std::vector<std::string> labels;
    if (const Prompt* prompt = prompter.prompt(team.editor(person))) {
      for (const Way& way : prompt->ways) labels.push_back(way.label);
    }
    return labels;
  }
  void choose(const std::string& label) {
    const std::vector<std::string> all = ways();
    ASSERT_THAT(all, testing::Contains(label));
    const auto index = static_cast<std::size_t>(std::ranges::find(all, label) - all.begin());
    run(prompter.answer(team.editor(person), index, ways_to_join_nodes));
  }
  void run(const std::vector<EditorIntent>& intents) const {
    for (const EditorIntent& intent : intents) team.dispatch(person, intent);
    team.settle();
  }
};

TEST(HandingIn, TellsOfErrorsConflictsAndWorkThatWasNotBroughtIn) {
  SimulatedTeam team{"async"};
  const EntityId wait = team.add(0, "wait", main_tree());
  EXPECT_THAT(loose_ends(team.model(0)), IsEmpty());
  team.set(0, wait, "wait.seconds", VariableRef{"pause"});
  team.add(1, "say");
  EXPECT_THAT(loose_ends(team.model(0)),
              ElementsAre("It has 1 error: Wait: there is no variable $pause.",
                          "Partner has work that you have not brought in with Sync.", "You have 1 open conflict."));
  intent::Dismiss dismiss;
  for (const Difference& row : team.conflicts(0, 1)) dismiss.rows.push_back({team.home(1), row.id, row.values});
  team.act(0, dismiss);
  EXPECT_EQ(loose_ends(team.model(0)).size(), 2);
}

TEST(HandingIn, TellsTheLastThatTheTaskWillEnd) {
  SimulatedTeam team{"live"};
  const auto told = [&] { return what_done_does(std::get<screen::Work>(team.model(0).screen.content)); };
  EXPECT_THAT(told(), HasSubstr("can go back"));
  team.act(1, intent::SetDone{});
  EXPECT_THAT(told(), HasSubstr("ends at once"));
}

TEST(UndoneSync, ComesBackWithItsSettingsAndWhatIsNew) {
  SimulatedTeam team{"async", R"("root": {"type": "sequencer", "children": [{"type": "wait"}]})"};
  Prompted me{team};
  team.set(1, node(2), "wait.seconds", 3.0);
  const EntityId selector = team.add(1, "selector", node(1));
  me.sync();
  team.act(0, intent::Undo{});
  team.add(1, "wait", selector);
  me.sync();
  EXPECT_EQ(me.title(), "Bring back 1 node and 1 setting?");
  me.choose("Bring back");
  EXPECT_THAT(team.rows(0, 1), IsEmpty());
  EXPECT_EQ(team.notice(0), "");
}

TEST(UndoneSync, OnceTurnedDownIsOfferedOnlyWhenNothingIsNew) {
  SimulatedTeam team{"async"};
  Prompted me{team};
  const EntityId unwanted = team.add(1, "wait");
  me.sync();
  team.act(0, intent::Undo{});
  team.add(1, "say");
  me.sync();
  me.choose("Only what is new");
  const EntityId later = team.add(1, "say");
  me.sync();
  EXPECT_TRUE(team.tree(0).living(later));
  EXPECT_FALSE(team.tree(0).living(unwanted));
  me.sync();
  EXPECT_EQ(me.title(), "Bring back 1 node?");
}

TEST(UndoneSync, IsNeitherWhatIDeletedNorMyOwnUndoneWork) {
  SimulatedTeam team{"async"};
  Prompted me{team};
  const EntityId theirs = team.add(1, "wait");
  me.sync();
  team.remove(0, theirs);
  team.add(0, "say");
  team.sync(1, 0);
  team.act(0, intent::Undo{});
  me.sync();
  EXPECT_EQ(me.title(), "");
}

TEST(TwoRoots, EveryWayLeavesOneTreeThatThePartnerCanTakeAndOneUndoReverts) {
  for (const std::string way : {"Merge them", "Put theirs under mine", "Put mine under theirs", "Use theirs"}) {
    for (const bool synced : {true, false}) {
      SCOPED_TRACE(way + (synced ? ", after Sync" : ""));
      SimulatedTeam team{"async"};
      for (const std::size_t person : {0, 1}) team.add(person, "wait", team.add(person, "selector", main_tree()));
      Prompted me{team};
      if (synced) me.sync();
      me.perform_all();
      me.choose(way);
      const Document& tree = team.tree(0);
      EXPECT_EQ(loose_nodes(tree).size(), way == "Use theirs" ? 1 : 0);
      for (const EntityId& id : tree.all(kind::node)) {
        if (!tree.parent(id).is(kind::node)) continue;
        EXPECT_LT(tree.get<Point>(tree.parent(id), field::at).y, tree.get<Point>(id, field::at).y);
      }

      Prompted partner{team, 1};
      partner.sync();
      partner.perform_all();
      EXPECT_EQ(partner.title(), "");
      EXPECT_EQ(subtree(team.tree(1), main_tree()), subtree(tree, main_tree()));

      team.act(0, intent::Undo{});
      EXPECT_THAT(subtree(tree, main_tree()), ElementsAre(main_tree(), node(1, 1), node(2, 1)));
    }
  }
}

TEST(TwoRoots, ThatAreLeavesGoUnderANewSelectorAndThePartnerIsOfferedTheSame) {
  SimulatedTeam team{"async"};
  const EntityId wait = team.add(0, "wait", main_tree());
  const EntityId say = team.add(1, "say", main_tree());
  Prompted me{team};
  me.perform_all();
  EXPECT_THAT(me.ways(), ElementsAre("Put both under a Selector", "Use theirs"));
  me.choose("Put both under a Selector");
  const EntityId root = team.tree(0).parent(wait);

  Prompted partner{team, 1};
  partner.sync();
  partner.perform({{DifferenceType::moved, root, field::place}});
  partner.choose("Do as they did");
  EXPECT_THAT(subtree(team.tree(1), main_tree()), ElementsAre(main_tree(), root, wait, say));
}

TEST(Restoring, AsksOnlyAboutAPartnersWorkAndTellsThoseWhoShareIt) {
  SimulatedTeam team{"live", small_scene};
  Prompted me{team};
  team.act(0, intent::PlaceObject{.prefab = "coin", .position = {2, 2}});
  me.press(intent::Restore{0});
  EXPECT_EQ(me.title(), "");
  EXPECT_EQ(team.notice(1),
            "Partner restored an earlier version of the scene. What it was until then is version 1 in History.");

  team.set(1, object(3), field::rotation, 45.0);
  team.people.at(1).disconnect();
  me.press(intent::Restore{0});
  me.choose("Restore anyway");
  team.people.at(1).connect(*team.hub);
  team.settle();
  EXPECT_THAT(team.notice(1), HasSubstr("version 3"));
  EXPECT_EQ(team.notice(0), "");

  const Time told = team.model(1).notice->time;
  team.crash(Duration{10});
  team.settle();
  EXPECT_EQ(team.model(1).notice->time, told);
}

TEST(Wording, AFieldReadsAsInItsInspector) {
  SimulatedTeam team{"async", small_scene};
  team.set(0, object(3), field::scale, Point{2.875, 1});
  team.set(1, object(3), field::scale, Point{1, 2});
  EXPECT_EQ(sentence(team.editor(0).history().versions().back(), team.tree(0)), "Set size of Wall to 11.5 m by 0.5 m");
  const Difference row = team.conflicts(0, 1).at(0);
  EXPECT_EQ(row.description, "Wall: size is 11.5 m by 0.5 m in yours and 4 m by 1 m in theirs");
  // Logged dismissals hold this: FNV-1a of "scale 4 (2.875, 1)\nscale 4 (1, 2)\n".
  EXPECT_EQ(row.values, 0xc34c9192a4180b89U);
}

}  // namespace
}  // namespace tandem
