// Nothing is lost without a question, and nothing leads nowhere: on a laptop's screen, with a real hub and a partner.

#include <gmock/gmock.h>

#include <optional>
#include <string>
#include <utility>

#include "harness/editors/scene/model/scene_gestures.hpp"
#include "harness/ui/screens/study_view.hpp"
#include "tasks/scene/objects.hpp"
#include "tasks/tree/stubs.hpp"
#include "tests/harness/ui/bench.hpp"
#include "tests/support/simulated_team.hpp"

namespace tandem::ui {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

/// Person 0 is at the window.
class WithAPartner : public AtTheBench {
 protected:
  void begin(std::string_view mode, std::string_view start = R"("loose": [])",
             std::string_view features = R"("conflicts", "history", "stubs", "notes")") {
    StudyFiles files = small_study(mode, 2, features);
    files["tasks/guard/start.tree.json"] = fmt::format(R"({{"format": 1, {}}})", start);
    study_.emplace(std::move(files)).start_team();
    study_->tick = Duration{1};
    view_.emplace(usual_dock());
    set_display({1366, 768});
    settle();
  }

  void draw() override {
    for (const Intent& intent : view_->draw(study().model(0), study().clock.now()).intents) study().dispatch(0, intent);
    study().settle();
  }

  Simulation& study() { return *study_; }
  const Document& mine() { return study().tree(0); }
  bool is_done() { return study().flow().done(study().flow().participant(1)); }

  /// Each has a Selector over a Wait, and I have pressed Sync. Returns my root and theirs.
  std::pair<EntityId, EntityId> begin_with_two_roots() {
    begin("async");
    const EntityId root = study().add(0, "selector", main_tree());
    const EntityId other = study().add(1, "selector", main_tree());
    study().add(0, "wait", root);
    study().add(1, "wait", other);
    click("Sync");
    return {root, other};
  }

  void write(const char* words) {
    ImGui::GetIO().AddInputCharactersUTF8(words);
    settle();
  }

  void perform_all() {
    if (!shows("Perform")) click("Conflicts##tab");
    click("Select all##conflicts");
    click("Perform");
  }

 private:
  std::optional<Simulation> study_;
  std::optional<StudyView> view_;
};

TEST_F(WithAPartner, DoneAsksInEveryMode) {
  for (const char* mode : {"none", "async", "sync", "live"}) {
    SCOPED_TRACE(mode);
    begin(mode);
    click("Brief##tab");  // Or Done would be the second click of a double one.
    click("Done");
    EXPECT_EQ(value("Loose ends"), "Your tree is empty.");
    press(ImGuiKey_Escape);
    EXPECT_EQ(value("dialog"), "");
    study().add(0, "wait", main_tree());
    click("Done");
    EXPECT_EQ(value("dialog"), "Are you done?");
    EXPECT_EQ(value("Loose ends"), "");
    click("Not yet");
    EXPECT_FALSE(is_done());
    click("Done");
    click("Yes, I am done");
    EXPECT_TRUE(is_done());
    click("Keep working");
    EXPECT_FALSE(is_done());
  }
}

TEST_F(WithAPartner, TheQuestionAboutDoneGoesWithTheTrial) {
  begin("sync");
  click("Done");
  study().clock.advance(std::chrono::hours{2});
  study().hub->tick();
  settle();
  EXPECT_NE(value("screen"), "work");
  EXPECT_FALSE(shows("Yes, I am done"));
}

TEST_F(WithAPartner, SyncOffersWhatWasUndoneWithNoConflictsPanel) {
  begin("async", R"("loose": [])", R"("chat")");
  const EntityId root = study().add(1, "selector", main_tree());
  const EntityId wait = study().add(1, "wait", root);
  click("Sync");
  click("Undo (Ctrl+Z)");
  click("Sync");
  EXPECT_THAT(value("Prompt"), HasSubstr("Bring back 2 nodes?"));
  press(ImGuiKey_Escape);
  EXPECT_EQ(value("Prompt"), "(none)");
  EXPECT_FALSE(mine().living(root));
  click("Sync");
  click("Bring back");
  EXPECT_THAT(subtree(mine(), main_tree()), ElementsAre(main_tree(), root, wait));
}

TEST_F(WithAPartner, PerformOffersTheWaysToJoinTwoRoots) {
  const auto [root, other] = begin_with_two_roots();
  perform_all();
  EXPECT_THAT(value("Prompt"), HasSubstr("You each have a root"));
  EXPECT_EQ(value("notice"), "(none)");
  click("Merge them");
  EXPECT_EQ(mine().child_count(root), 2);
  EXPECT_FALSE(mine().living(other));
  EXPECT_EQ(value("Prompt"), "(none)");
}

TEST_F(WithAPartner, PerformingTheirRootWithoutASyncAsksAndDoesNotAlsoComplain) {
  begin("async");
  study().add(0, "selector", main_tree());
  study().add(1, "selector", main_tree());
  settle();
  perform_all();
  EXPECT_THAT(value("Prompt"), HasSubstr("You each have a root"));
  EXPECT_EQ(value("notice"), "(none)");
}

TEST_F(WithAPartner, SyncShowsWhatItBroughtAndOtherwiseLeavesTheView) {
  begin("async");
  const EntityId root = study().add(0, "selector", main_tree());
  study().add(1, "wait", {}, 200);
  settle();
  const std::string view = value("View");
  click("Sync");
  EXPECT_EQ(value("View"), view);
  const EntityId far = study().add(1, "say", {}, 1200);
  click("Sync");
  for (const EntityId& id : {root, far}) EXPECT_TRUE(box("Canvas").Contains(box("Node " + id.text))) << id;
}

TEST_F(WithAPartner, TheViewGoesWithASelectionThatTheyMoveAway) {
  begin("live");
  const EntityId wait = study().add(0, "wait");
  settle();
  const ImVec2 before = box("Node " + wait.text).Min;
  study().act(1, intent::Move{{{wait, {3000, 2000}}}});
  settle();
  EXPECT_EQ(box("Node " + wait.text).Min.x, before.x);
  EXPECT_EQ(box("Node " + wait.text).Min.y, before.y);
}

TEST_F(WithAPartner, SyncNeitherTurnsNorSizesAnObjectThatIPlaced) {
  begin("async", small_scene);
  study().act(0, intent::PlaceObject{.prefab = "wall", .position = {5, 5}});
  const EntityId wall = *study().editor(0).selection.begin();
  study().act(1, intent::Sync{study().editor(0).branch});
  study().act(1, intent::SetPoses{{{wall, {.position = {5, 5}, .rotation = 90, .scale = {2, 1}}}}});
  ASSERT_EQ(pose_of(study().tree(1), wall).rotation, 90);
  click("Sync");
  EXPECT_EQ(pose_of(mine(), wall).rotation, 0);
  EXPECT_EQ(pose_of(mine(), wall).scale, (Point{1, 1}));
  EXPECT_EQ(value("Badge Conflicts"), "2");
}

TEST_F(WithAPartner, RestoreThatALockForbidsIsRefusedWithNoQuestion) {
  begin("live", small_scene, R"("history", "locks")");
  study().act(1, intent::PlaceObject{.prefab = "coin", .position = {2, 2}});
  study().act(1, intent::SetLock{*study().editor(1).selection.begin(), true});
  click("History##tab");
  click("Version 0");
  click("Restore");
  EXPECT_EQ(value("Prompt"), "(none)");
  EXPECT_THAT(value("notice"), HasSubstr("has locked Coin"));
}

TEST_F(WithAPartner, RestoreAsksBeforeItTakesBackTheirWork) {
  begin("live", small_scene);
  study().act(1, intent::PlaceObject{.prefab = "coin", .position = {2, 2}});
  click("History##tab");
  click("Version 0");
  click("Restore");
  EXPECT_THAT(value("Prompt"), HasSubstr("your partner's later work on Coin. The scene changes for everyone"));
  click("Cancel##prompt");
  EXPECT_EQ(study().tree(1).count(kind::object), 4);
  click("Restore##history");
  click("Restore anyway");
  EXPECT_EQ(study().tree(1).count(kind::object), 3);
}

TEST_F(WithAPartner, AStubIsRenamedAndDeclaredAgainInTheInspector) {
  begin("live");
  const EntityId flee = EntityId::named(kind::stub, "flee_player");
  study().act(0, intent::DeclareStub{.name = "lee", .form = "sense"});
  study().act(0, intent::Implement{EntityId::named(kind::stub, "lee")});
  settle();
  click("##stub name");
  write("flee player");
  press(ImGuiKey_Enter);
  EXPECT_THAT(mine().all(kind::stub), ElementsAre(flee));
  click("Delete this stub##inspector");
  click("Declare it again");
  EXPECT_TRUE(implements_stub(mine(), implementation_of(flee)));
  EXPECT_EQ(mine().get<std::string>(flee, field::type), "sense");
}

TEST_F(WithAPartner, ANoteIsAddedOnceOnLeavingItsFieldButNotByEscape) {
  begin("live", small_scene);
  const auto notes = [&] {
    std::vector<std::string> texts;
    for (const EntityId& note : notes_on(mine(), object(3)))
      texts.push_back(mine().get<std::string>(note, field::text));
    return texts;
  };
  const auto begin_note = [&](const char* words) {
    click("Object o:0.3");
    click("##New note");
    write(words);
  };
  begin_note("One");
  press(ImGuiKey_Escape);
  EXPECT_THAT(notes(), IsEmpty());
  click("##New note");
  click("Object o:0.1");
  begin_note("Two");
  press(ImGuiKey_Enter);
  begin_note("Three");
  click("History##tab");
  EXPECT_THAT(notes(), ElementsAre("One", "Two", "Three"));
  EXPECT_THAT(study().editor(0).drafts, IsEmpty());
}

TEST_F(WithAPartner, TheConditionWindowSetsNothingOnCancelOrEscape) {
  begin("live");
  const EntityId test = study().add(0, "condition", main_tree());
  const auto clauses = [&] { return mine().get<Predicate>(test, "condition.condition").clauses.size(); };
  const auto add_a_clause = [&] {
    click("##condition");
    click("Add a clause");
    click(clause_types().front().name + "##option");
  };
  settle();
  add_a_clause();
  press(ImGuiKey_Escape);
  EXPECT_FALSE(shows("OK##condition"));
  add_a_clause();
  click("Cancel##condition");
  EXPECT_FALSE(shows("OK##condition"));
  EXPECT_EQ(clauses(), 0);
  add_a_clause();
  click("Add a clause");
  press(ImGuiKey_Escape);  // It closes only the list.
  click("OK##condition");
  EXPECT_EQ(clauses(), 1);
}

TEST_F(WithAPartner, AConflictIsReadToItsEndHoweverFarDownItIs) {
  begin("sync");
  for (int count = 0; count < 12; ++count) {
    const EntityId say = study().add(1, "say");
    for (const std::string ending : {"halt", "go"})
      study().act(1,
                  intent::SetField{say, "say.text", "Who goes there at this late hour of the night? I say " + ending});
  }
  click("Conflicts##tab");
  const auto is_whole = [&](const std::string& name) { return clip(name).Contains(box(name)); };
  EXPECT_TRUE(is_whole("Details 1"));
  EXPECT_FALSE(shows("Details 12"));
  point_at("Conflict 1");
  ImGui::GetIO().AddMouseWheelEvent(0, -100);
  settle();
  EXPECT_TRUE(is_whole("Details 12"));
}

}  // namespace
}  // namespace tandem::ui
