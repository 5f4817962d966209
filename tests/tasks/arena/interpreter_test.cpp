#include <fmt/format.h>
#include <gmock/gmock.h>

#include "tasks/arena/arena.hpp"
#include "tasks/document/apply.hpp"
#include "tests/support/random_edits.hpp"
#include "tests/support/trees.hpp"

namespace tandem::arena {
namespace {

using enum Status;
using ::testing::Contains;
using ::testing::Field;
using ::testing::HasSubstr;

/// A node's text in a tree file.
std::string n(std::string_view type, std::string_view settings = "", const std::vector<std::string>& children = {}) {
  return fmt::format(R"({{"type": "{}"{}{}{}}})", type, settings.empty() ? "" : ", ", settings,
                     children.empty() ? "" : fmt::format(R"(, "children": [{}])", fmt::join(children, ", ")));
}

/// Adds 1 to `a` or `b`, so that a test can count how often a branch ran.
std::string count(std::string_view name) { return n("add_to_variable", fmt::format(R"("variable": "{}")", name)); }
std::string pause(double seconds) { return n("wait", fmt::format(R"("seconds": {})", seconds)); }
std::string when(std::string_view clause) { return fmt::format(R"("condition": {{"all": [{}]}})", clause); }

// The tests switch this condition by having another character call.
const std::string called = when(n("help_called"));
const std::string called_dynamic = called + R"(, "dynamic": true)";
const std::string fails = n("condition", when(n("chance", R"("probability": 0)")));
const std::string passes = n("say", R"("text": "Hi")");

struct Playing : Game {
  explicit Playing(const std::string& root, std::string_view more = R"("loose": [])")
      : Game{std::make_shared<const Program>(compile(tree_with(fmt::format(
                 R"("variables": {{"a": 0, "b": 0, "on": false, "word": "x"}}, "root": {}, {})", root, more)))),
             usual_level(), Role::slime} {}

  /// Takes some steps, and returns the root's status.
  Status after(int steps) {
    for (int done = 0; done < steps; ++done) step();
    return status(1);
  }
  Status status(std::uint32_t counter) const { return nodes()[node(counter)].status; }
  double value(std::string_view name) const { return std::get<double>(variable(name).value()); }
  void call(bool on) { world()[Role::beholder].calls_until = on ? 1'000'000 : 0; }
  Vec& player() { return world()[Role::player].at; }
};

TEST(Sequencer, ResumesAtTheRunningChildStopsAtAFailureAndStartsAgain) {
  Playing game{n("sequencer", "", {count("a"), pause(1), fails, count("b")})};
  EXPECT_EQ(game.after(60), running);
  EXPECT_EQ(game.after(1), failure);
  EXPECT_EQ(game.value("a"), 1);
  EXPECT_EQ(game.after(1), running);
  EXPECT_EQ(game.value("a"), 2);
  EXPECT_EQ(game.value("b"), 0);
}

TEST(Selector, StopsAtASuccessAndWithoutDynamicNeverLooksBack) {
  Playing game{n("selector", "", {n("conditional", called, {count("a")}), pause(1), count("b")})};
  game.after(1);
  game.call(true);
  EXPECT_EQ(game.after(60), success);
  EXPECT_EQ(game.value("a") + game.value("b"), 0);
  EXPECT_EQ(Playing{n("selector", "", {fails, fails})}.after(1), failure);
}

TEST(Sequencer, DynamicCutsOffWhenAnEarlierConditionFailsAndRepeatsNoAction) {
  Playing game{n("sequencer", R"("dynamic": true)", {count("a"), n("condition", called), pause(1)})};
  game.call(true);
  EXPECT_EQ(game.after(30), running);
  game.call(false);
  EXPECT_EQ(game.after(1), failure);
  EXPECT_EQ(game.value("a"), 1);
  EXPECT_EQ(game.status(4), idle);
}

TEST(Selector, DynamicGoesBackWithoutRepeatingFinishedActions) {
  Playing game{n("selector", R"("dynamic": true)",
                 {n("sequencer", "", {count("a"), n("condition", called), count("b"), pause(1)}), pause(9)})};
  game.after(10);
  game.call(true);
  EXPECT_EQ(game.after(1), running);
  EXPECT_EQ(game.status(7), idle);
  EXPECT_EQ(game.value("a"), 1);
  EXPECT_EQ(game.value("b"), 1);
}

TEST(Selector, DynamicRetestsThroughDecoratorsAndSubtrees) {
  const std::string busy = n("sequencer", "", {count("a"), pause(9)});
  const std::string unless_called = when(n("help_called", R"("not": true)"));
  for (const std::string& guarded :
       {n("conditional", called, {busy}), n("interrupt", unless_called, {busy}), n("binary_selector", called, {busy}),
        n("sequencer", "", {n("invert", "", {n("condition", unless_called)}), busy}), n("subtree", R"("tree": "t")")}) {
    Playing game{n("selector", R"("dynamic": true)", {guarded, pause(9)}),
                 fmt::format(R"("trees": {{"t": {}}})", n("conditional", called, {busy}))};
    game.after(5);
    game.call(true);
    game.after(5);
    EXPECT_EQ(game.value("a"), 1) << guarded;
  }
}

TEST(Selector, RandomShufflesAtEachStart) {
  Playing game{n("selector", R"("random": true)", {count("a"), count("b")})};
  game.after(1000);
  EXPECT_EQ(game.value("a") + game.value("b"), 1000);
  EXPECT_NEAR(game.value("a"), 500, 50);
}

TEST(Parallel, EndsAsChosenAndCutsOffTheRest) {
  const auto ending = [](std::string_view until, const std::string& quick) {
    Playing game{n("parallel", fmt::format(R"("until": "{}")", until), {pause(1), quick})};
    const Status first = game.after(1);
    return std::pair{first, game.status(2)};
  };
  EXPECT_EQ(ending("first_failure", fails), std::pair(failure, idle));
  EXPECT_EQ(ending("first_failure", passes), std::pair(running, running));
  EXPECT_EQ(ending("first_success", passes), std::pair(success, idle));
  EXPECT_EQ(ending("first_success", fails), std::pair(running, running));
  EXPECT_EQ(ending("either", fails), std::pair(failure, idle));
  EXPECT_EQ(ending("either", passes), std::pair(success, idle));

  Playing game{n("parallel", "", {count("a"), pause(1)})};
  EXPECT_EQ(game.after(61), success);
  EXPECT_EQ(game.value("a"), 1);
}

TEST(BinarySelector, SwitchesSidesOnlyIfDynamic) {
  for (const bool dynamic : {false, true}) {
    Playing game{n("binary_selector", dynamic ? called_dynamic : called, {pause(1), pause(1)})};
    game.after(1);
    game.call(true);
    game.after(1);
    EXPECT_EQ(game.status(2), dynamic ? running : idle);
    EXPECT_EQ(game.status(3), dynamic ? idle : running);
  }
}

TEST(ProbabilitySelector, PicksByWeight) {
  Playing game{
      n("probability_selector", "",
        {n("add_to_variable", R"("variable": "a", "weight": 3)"), count("b"), n("destroy_self", R"("weight": 0)")})};
  game.after(1000);
  EXPECT_NEAR(game.value("a"), 750, 45);
  EXPECT_EQ(game.value("a") + game.value("b"), 1000);
}

TEST(Conditional, TestsAtTheStartAndIfDynamicOnEveryTick) {
  for (const bool dynamic : {false, true}) {
    Playing game{n("conditional", dynamic ? called_dynamic : called, {pause(1)})};
    EXPECT_EQ(game.after(1), failure);
    game.call(true);
    EXPECT_EQ(game.after(1), running);
    game.call(false);
    EXPECT_EQ(game.after(1), dynamic ? failure : running);
  }
}

TEST(Interrupt, ResetsEveryKindOfNodeSoThatItStartsAfresh) {
  const std::string second = pause(1);
  for (const std::string& child :
       {second, n("sequencer", "", {pause(0.25), pause(0.75)}),
        n("selector", "", {n("invert", "", {pause(0.25)}), pause(0.75)}), n("parallel", "", {pause(0.25), second}),
        n("binary_selector", called, {passes, second}), n("probability_selector", "", {second}),
        n("repeat", R"("times": 61)", {passes}), n("succeed", "", {n("timeout", R"("seconds": 0.99)", {n("wander")})}),
        n("cooldown", R"("seconds": 9)", {second}), n("wait_until", when(n("help_called", R"("not": true)")), {second}),
        n("subtree", R"("tree": "t")")}) {
    SCOPED_TRACE(child);
    Playing game{n("interrupt", called, {child}), fmt::format(R"("trees": {{"t": {}}})", second)};
    game.after(30);
    game.call(true);
    EXPECT_EQ(game.after(1), failure);
    EXPECT_EQ(game.nodes().size(), 1);
    game.call(false);
    EXPECT_EQ(game.after(60), running);
    EXPECT_EQ(game.after(1), success);
  }
}

TEST(Timeout, FailsOnlyIfTheChildIsStillRunningAfterTheTime) {
  EXPECT_EQ(Playing{n("timeout", R"("seconds": 1)", {pause(1)})}.after(61), success);
  EXPECT_EQ(Playing{n("timeout", R"("seconds": 1)", {pause(2)})}.after(62), failure);
}

TEST(Repeat, RunsOnceAStepUntilItsModeIsMet) {
  Playing thrice{n("repeat", R"("times": 3)", {count("a")})};
  EXPECT_EQ(thrice.after(2), running);
  EXPECT_EQ(thrice.after(1), success);
  EXPECT_EQ(thrice.value("a"), 3);
  for (const bool to_success : {false, true}) {
    Playing game{n("repeat", to_success ? R"("mode": "until_success")" : R"("mode": "until_failure")",
                   {n("condition", called)})};
    game.call(!to_success);
    EXPECT_EQ(game.after(5), running);
    game.call(to_success);
    EXPECT_EQ(game.after(1), success);
  }
  Playing forever{n("sequencer", R"("dynamic": true)", {n("repeat", R"("mode": "forever")", {count("a")})})};
  EXPECT_EQ(forever.after(100), running);
  EXPECT_EQ(forever.value("a"), 100);
}

TEST(WaitUntil, HoldsItsChildBackAndThenLetsItFinish) {
  Playing game{n("wait_until", called, {pause(1)})};
  EXPECT_EQ(game.after(100), running);
  game.call(true);
  game.after(1);
  game.call(false);
  EXPECT_EQ(game.after(60), success);
}

TEST(Cooldown, FailsUntilItsTimeHasPassedAndADynamicSelectorThenReturns) {
  const std::string cooling = n("cooldown", R"("seconds": 1)", {count("a")});
  Playing game{cooling};
  EXPECT_EQ(game.after(1), success);
  EXPECT_EQ(game.after(59), failure);
  EXPECT_EQ(game.after(1), success);
  Playing selecting{n("selector", R"("dynamic": true)", {cooling, pause(9)})};
  selecting.after(121);
  EXPECT_EQ(selecting.value("a"), 3);
}

TEST(Decorators, InvertSwapsAndSucceedForgives) {
  EXPECT_EQ(Playing{n("invert", "", {passes})}.after(1), failure);
  EXPECT_EQ(Playing{n("invert", "", {fails})}.after(1), success);
  EXPECT_EQ(Playing{n("succeed", "", {fails})}.after(1), success);
  EXPECT_EQ(Playing{n("succeed", "", {pause(1)})}.after(1), running);
}

TEST(Seek, FindsAWayRoundAWall) {
  Playing game{n("seek", R"("target": "home", "distance": 0)")};
  game.world()[Role::slime].at = {4, 5};
  int steps = 1;
  for (; game.after(1) == running && steps < 600; ++steps) ASSERT_TRUE(usual_level().terrain.free(game.body().at));
  EXPECT_LT(distance(game.body().at, {4, 13}), 1e-5);
  // By the wall's left corners, (1.45, 7.45) and (1.45, 9.55), the way is 9.93 m, which takes 3.3 s.
  EXPECT_NEAR(steps, 200, 4);
}

TEST(Flee, StopsWhenFarEnoughAndWanderStaysNear) {
  Playing fleeing{n("flee", R"("target": "player", "distance": 4)")};
  fleeing.player() = fleeing.body().at + Vec{1, 0};
  EXPECT_EQ(fleeing.after(59), running);
  EXPECT_EQ(fleeing.after(3), success);

  Playing roaming{n("wander", R"("radius": 1.5)")};
  const Vec start = roaming.body().at;
  double walked = 0;
  for (int step = 0; step < 600; ++step) {
    const Vec before = roaming.body().at;
    ASSERT_EQ(roaming.after(1), running);
    ASSERT_LE(distance(roaming.body().at, start), 1.5);
    walked += distance(roaming.body().at, before);
  }
  EXPECT_GT(walked, 20);
}

TEST(Actions, ChangeVariablesAndTheWorld) {
  Playing game{
      n("sequencer", "",
        {n("add_to_variable", R"("variable": "a", "amount": 3, "per_second": true)"),
         n("set_variable", R"("variable": "b", "value": "$a")"),
         n("set_variable", R"("variable": "word", "value": "Boo")"), n("say", R"("text": "$word")"),
         n("play_animation", R"("animation": "dizzy")"), n("call_for_help"), n("damage_player", R"("amount": 4)")})};
  game.after(119);
  EXPECT_EQ(game.world()[Role::player].health, 10) << "out of reach";
  game.player() = game.body().at + Vec{1, 0};
  game.after(1);
  EXPECT_EQ(game.world()[Role::player].health, 6);
  EXPECT_NEAR(game.value("b"), 6, 1e-9);
  EXPECT_EQ(game.body().speech, "Boo");
  EXPECT_EQ(game.body().animation, "dizzy");
  EXPECT_TRUE(game.world().help_called(Role::beholder));
  EXPECT_FALSE(game.world().help_called(Role::slime));

  Playing dying{n("sequencer", "", {n("destroy_self"), count("a")})};
  dying.after(5);
  EXPECT_TRUE(dying.body().gone);
  EXPECT_EQ(dying.value("a"), 0);
}

TEST(Clauses, CompareInEveryWay) {
  for (const auto& [how, results] : std::map<std::string, std::string>{
           {"==", "nyn"}, {"!=", "yny"}, {"<", "nny"}, {"<=", "nyy"}, {">", "ynn"}, {">=", "yyn"}}) {
    for (int value = -1; value <= 1; ++value) {
      const std::string clause =
          n("compare", fmt::format(R"("variable": "a", "operator": "{}", "value": {})", how, value));
      EXPECT_EQ(Playing{n("condition", when(clause))}.after(1), results[value + 1] == 'y' ? success : failure)
          << clause;
    }
  }
  const std::string clauses = R"([{"type": "was_hit"}, {"type": "compare", "variable": "word", "value": "x"}]})";
  EXPECT_EQ(Playing{n("condition", R"("condition": {"any": )" + clauses)}.after(1), success);
  EXPECT_EQ(Playing{n("condition", R"("condition": {"all": )" + clauses)}.after(1), failure);
}

TEST(Clauses, SightNeedsTheConeTheRangeAndNoWallButDistanceDoesNot) {
  const auto holds = [](const std::string& clause, Vec offset) {
    Playing game{n("condition", when(clause))};
    game.world()[Role::slime].at = {7, 11};  // Facing up, with a wall from (2, 8) to (8, 9).
    game.player() = game.body().at + offset;
    return game.after(1) == success;
  };
  const std::string sight = n("can_see", R"("target": "player")");
  EXPECT_TRUE(holds(sight, {3, -4}));
  EXPECT_FALSE(holds(sight, {0, -4}));
  EXPECT_FALSE(holds(sight, {4.8, -6.4}));
  EXPECT_FALSE(holds(sight, {0, 2}));
  EXPECT_TRUE(holds(n("within_distance", R"("target": "player", "distance": 4)"), {0, -4}));
  EXPECT_FALSE(holds(n("within_distance", R"("target": "player", "distance": 4)"), {0, 4.1}));
}

TEST(Clauses, WasHitHoldsOnceForEachBlow) {
  Playing game{n("conditional", when(n("was_hit")), {count("a")})};
  game.player() = game.body().at + Vec{1, 0};
  for (int step = 0; step < 60; ++step) game.step({.attack = true});
  EXPECT_EQ(game.value("a"), 3) << "a swing takes 0.4 s";
}

TEST(BadTrees, SkipWhatIsDisabledUnfinishedOrInError) {
  Playing game{n("sequencer", "",
                 {n("wait", R"("disabled": true)"), n("seek"), n("invert"), n("wait", R"("seconds": -1)"),
                  n("interrupt", "", {pause(1)}), n("subtree", R"("tree": "t")"), count("a")}),
               fmt::format(R"("trees": {{"t": {}}})", n("subtree", R"("tree": "t")"))};
  EXPECT_EQ(game.after(1), success);
  EXPECT_EQ(game.value("a"), 1);
}

auto note_on(std::uint32_t counter, const char* words) {
  return Contains(AllOf(Field(&Problem::entity, node(counter)), Field(&Problem::summary, HasSubstr(words))));
}

TEST(BadTrees, GetANoteOnTheNodeConcerned) {
  Playing game{
      n("sequencer", "",
        {n("add_to_variable", R"("variable": "a", "amount": -5)"), n("wait", R"("seconds": "$a")"),
         n("succeed", "", {n("seek", R"("target": "moon")")}), n("repeat", R"("mode": "forever")", {passes}), passes})};
  game.after(1);
  EXPECT_THAT(game.notes(), note_on(3, "Seconds was -5, so 0 was used"));
  EXPECT_THAT(game.notes(), note_on(5, "nothing called moon"));
  EXPECT_THAT(game.notes(), note_on(6, "never run"));
}

TEST(BadTrees, CannotMultiplyThroughSubtreesWithoutBound) {
  std::string trees;
  for (int level = 0; level < 60; ++level) {
    const std::string next = n("subtree", fmt::format(R"("tree": "t{}")", level + 1));
    trees += fmt::format(R"("t{}": {}, )", level, n("sequencer", "", {next, next}));
  }
  Playing game{n("subtree", R"("tree": "t0")"), fmt::format(R"("trees": {{{}"t60": {}}})", trees, count("a"))};
  game.after(1);
  EXPECT_THAT(game.notes(), Contains(Field(&Problem::summary, HasSubstr("passes 10000 nodes"))));
  EXPECT_THAT(game.notes(), Contains(Field(&Problem::summary, HasSubstr("in one step"))));
}

TEST(BadTrees, MadeAtRandomRunTheSameTwiceAndKeepTheCharacterOnOpenGround) {
  for (std::uint64_t seed = 1; seed <= 40; ++seed) {
    Document document = empty_tree();
    RandomEdits edits{Random{seed}, 1};
    for (int count = 0; count < 120; ++count) apply(document, edits.next(document), {});
    Game one{std::make_shared<const Program>(compile(document)), usual_level(), Role::beholder, seed};
    Game other = one;
    for (int step = 0; step < 300; ++step) {
      for (Game* game : {&one, &other}) game->step({.x = -1, .attack = true});
    }
    EXPECT_EQ(one.trace(), other.trace());
    EXPECT_TRUE(usual_level().terrain.free(one.body().at));
  }
}

}  // namespace
}  // namespace tandem::arena
