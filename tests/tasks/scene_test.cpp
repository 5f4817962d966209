#include <fmt/format.h>
#include <gmock/gmock.h>

#include <cmath>
#include <numbers>

#include "support/random.hpp"
#include "tasks/arena/arena.hpp"
#include "tasks/craft.hpp"
#include "tasks/document/apply.hpp"
#include "tasks/scene/scene_edits.hpp"
#include "tasks/scene/scene_judge.hpp"
#include "tasks/scene/scene_level.hpp"
#include "tasks/tree/edits.hpp"
#include "tests/support/trees.hpp"

namespace tandem {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using Rule = arena::SceneRule::Type;

/// The player starts at (1, 2), and the exit is 10 m to the right, in a corridor.
Document corridor(std::string_view more = "") {
  return tree_with(fmt::format(R"("scene": {{"size": [12, 4], "objects": [
    {{"type": "start", "position": [1, 2]}}, {{"type": "exit", "position": [11, 2]}}{}]}})",
                               more));
}

arena::Verdict judged(const Document& document, const arena::SceneRule& rule) {
  return arena::SceneJudge{document}.verdict_on("it", {&rule, 1});
}

arena::Fate played(const arena::Level& level, const arena::Way& way) {
  arena::World world{level};
  for (const arena::Input input : way) world.advance(input, arena::Role::slime);
  return world.fate();
}

TEST(Heading, AgreesWithSineAndCosineAndIsExactAtRightAngles) {
  for (int degrees = -725; degrees <= 725; degrees += 7) {
    EXPECT_NEAR(arena::heading(degrees).x, std::cos(degrees * std::numbers::pi / 180), 1e-14);
    EXPECT_NEAR(arena::heading(degrees).y, std::sin(degrees * std::numbers::pi / 180), 1e-14);
  }
  EXPECT_TRUE(arena::heading(270) == (arena::Vec{0, -1}));
}

TEST(SceneFile, WritesBackTheBytesThatItRead) {
  constexpr std::string_view text = R"({
  "format": 1,
  "variables": {},
  "loose": [],
  "root": null,
  "scene": {
    "size": [20, 14],
    "objects": [
      {"type": "wall", "name": "Gate", "position": [3, 4], "rotation": 45, "scale": [2, 1]},
      {
        "type": "guard",
        "position": [8, 8],
        "notes": [
          {"text": "Too near?", "resolved": true}
        ],
        "children": [
          {"type": "waypoint", "position": [8, 2]}
        ]
      }
    ]
  }
}
)";
  std::vector<Mistake> mistakes;
  EXPECT_EQ(write_tree(read_tree(text, "a.json", mistakes)), text);
  EXPECT_TRUE(mistakes.empty());
}

TEST(SceneFile, NamesThePlaceAndTheFixOfEachMistake) {
  const auto refused_with = [](std::string_view objects, const char* words) {
    EXPECT_THAT([&] { corridor(objects); }, testing::ThrowsMessage<Refusal>(HasSubstr(words)));
  };
  refused_with(R"(, {"type": "wal", "position": [1, 1]})",
               R"(scene.objects[2].type: This cannot be "wal". Write one of wall,)");
  refused_with(R"(, {"type": "coin"})", R"(The object has no position. Add "position".)");
  refused_with(R"(, {"type": "coin", "position": [13, 1]})", "position: This is off the ground.");
  refused_with(R"(, {"type": "coin", "position": [1, 1], "children": [{}]})", "Coin takes no children.");
  std::string many;
  for (std::size_t count = 2; count < max_objects; ++count) many += R"(, {"type": "coin", "position": [1, 1]})";
  const Document full = corridor(many);
  refused_with(many + R"(, {"type": "coin", "position": [1, 1]})", "more than 200 objects");
  EXPECT_THAT(inadmissible(full, place_object(full, object(1, 1), *find_prefab("coin"), {}), 1).value().what(),
              HasSubstr("may have 200 objects"));
}

TEST(SceneEdits, WriteOnlyTheCellsThatChange) {
  const Document document = corridor(R"(, {"type": "wall", "position": [5, 2]})");
  EXPECT_THAT(set_poses(document, turned(poses_under(document, {object(3)}), {5, 2}, -90)),
              ElementsAre(Write{object(3), field::rotation, 270.0}));
  EXPECT_THAT(set_poses(document, moved(poses_under(document, {object(3)}), {100, 0})),
              ElementsAre(Write{object(3), field::position, Point{12, 2}}));
}

TEST(SceneEdits, TurnScaleAndDuplicateAGroupWithAllThatIsInIt) {
  Document document = corridor(R"(, {"type": "crate", "position": [5, 2]}, {"type": "coin", "position": [6, 2]})");
  const EntityId group = object(1, 1);
  apply(document, *group_objects(document, group, {object(3), object(4)}), {});
  apply(document, set_poses(document, scaled(turned(poses_under(document, {group}), {5, 2}, 90), {5, 2}, 1.5)), {});
  EXPECT_TRUE(pose_of(document, object(3)) == (Pose{{5, 2}, 90, {1.5, 1.5}}));
  EXPECT_TRUE(pose_of(document, object(4)) == (Pose{{5, 3.5}, 0, {1, 1}}));

  std::uint32_t counter = 1;
  const Duplicates copies = duplicate_objects(document, {group, object(3)}, [&] { return object(++counter, 1); });
  apply(document, copies.writes, {});
  EXPECT_THAT(copies.tops, ElementsAre(object(2, 1)));
  EXPECT_THAT(document.children(object(2, 1)), ElementsAre(object(3, 1), object(4, 1)));
  EXPECT_TRUE(pose_of(document, object(3, 1)) == (Pose{{6, 3}, 90, {1.5, 1.5}}));

  apply(document, ungroup(document, group), {});
  EXPECT_TRUE(document.parent(object(3)).empty());
  EXPECT_TRUE(pose_of(document, object(3)).position == (Point{5, 2}));
}

TEST(SceneEdits, NeverHangAnObjectUnderATreeOrItself) {
  Document document =
      corridor(R"(, {"type": "group", "position": [5, 2], "children": [{"type": "group", "position": [5, 2]}]})");
  EXPECT_THAT(nest(document, object(3), object(4)).refusal().what(), HasSubstr("cannot hang under itself"));
  apply(document, connect_at(document, object(1), main_tree(), 0), {});
  EXPECT_TRUE(document.parent(object(1)).empty());
}

TEST(SceneLevel, ATurnedWallBlocksOnlyWhereItIs) {
  const arena::Terrain terrain =
      level_of(corridor(R"(, {"type": "wall", "position": [6, 2], "rotation": 45})")).terrain;
  EXPECT_FALSE(terrain.free({7, 3}));
  EXPECT_TRUE(terrain.free({7.5, 2}));
  EXPECT_FALSE(terrain.in_sight({5, 3}, {7, 1}));
  EXPECT_TRUE(terrain.in_sight({6, 1}, {8, 3}));
}

TEST(SceneProblems, WarnOfWhatWouldSpoilTheGame) {
  std::vector<std::string> summaries;
  for (const Problem& problem : problems(corridor(R"(, {"type": "crate", "position": [5, 2]},
      {"type": "coin", "position": [5, 2]}, {"type": "waypoint", "position": [9, 1]},
      {"type": "guard", "position": [3, 2], "children": [{"type": "waypoint", "position": [8, 2]}]})")))
    summaries.push_back(problem.summary);
  EXPECT_THAT(summaries, ElementsAre(HasSubstr("Coin is in a wall"), "Waypoint belongs to no guard.",
                                     "A wall is in the way of Guard."));
  EXPECT_THAT(problems(corridor()), testing::IsEmpty());
}

TEST(SceneChecks, TimeTheWayAndSayWhatBlocksIt) {
  // 9.5 m at 5 m/s: the exit is reached from 0.75 m, and a stride is 0.5 m.
  EXPECT_EQ(judged(corridor(), {.type = Rule::walk, .min = 2}).reason,
            "With no guards, the way to the exit takes 1.9 s. That should be at least 2 s.");
  EXPECT_EQ(judged(corridor(R"(, {"type": "wall", "position": [6, 2], "rotation": 90})"),
                   {.type = Rule::reachable, .prefab = "exit"})
                .reason,
            "Walls block every way to the exit at (11, 2).");
  EXPECT_EQ(judged(corridor(), {.type = Rule::count, .prefab = "guard", .min = 2}).reason,
            "The scene has 0 guards. That should be at least 2.");
  EXPECT_EQ(judged(empty_tree(), {.type = Rule::sound}).reason, "There is no scene.");
}

TEST(SceneChecks, FindNoWayPastAGuardWhoStandsButWaitForOneWhoPatrols) {
  const arena::SceneRule unseen{.type = Rule::reach_unseen, .prefab = "exit"};
  const Document standing = corridor(R"(, {"type": "guard", "position": [9, 2], "rotation": 180})");
  EXPECT_EQ(judged(standing, unseen).reason, "A guard sees the player on every way to the exit at (11, 2).");
  EXPECT_EQ(played(level_of(standing), judged(standing, unseen).way), arena::Fate::seen);

  const Document patrolling = corridor(
      R"(, {"type": "guard", "position": [6, 0.5], "children": [{"type": "waypoint", "position": [6, 3.5]}]})");
  EXPECT_TRUE(judged(patrolling, unseen).passed);
  EXPECT_TRUE(judged(patrolling, {.type = Rule::delay, .min = 0.1}).passed);
  EXPECT_FALSE(judged(corridor(), {.type = Rule::delay, .min = 0.1}).passed);
}

TEST(SceneChecks, CountOnlyTheGuardsWhoWalk) {
  const auto patrols = [](std::string_view more) {
    return judged(corridor(more), {.type = Rule::patrol, .min = 1}).passed;
  };
  EXPECT_TRUE(
      patrols(R"(, {"type": "guard", "position": [6, 1], "children": [{"type": "waypoint", "position": [6, 3]}]})"));
  EXPECT_FALSE(patrols(R"(, {"type": "guard", "position": [6, 1]}, {"type": "waypoint", "position": [6, 3]})"));
  EXPECT_FALSE(
      patrols(R"(, {"type": "guard", "position": [6, 1], "children": [{"type": "waypoint", "position": [6, 1.5]}]})"));
}

TEST(SceneChecks, SayWhichObjectIsOutsideItsArea) {
  arena::SceneRule rule{.type = Rule::inside, .prefab = "exit", .area = {{10, 0}, {12, 4}}};
  EXPECT_TRUE(judged(corridor(), rule).passed);
  EXPECT_EQ(judged(corridor(R"(, {"type": "exit", "position": [3, 2]})"), rule).reason,
            "The exit at (3, 2) should be between (10, 0) and (12, 4).");
  rule.prefab = "coin";
  EXPECT_EQ(judged(corridor(), rule).reason, "The scene has no coin.");
}

TEST(SceneChecks, GiveWaysThatWinWhenTheyArePlayed) {
  int won = 0;
  for (std::uint64_t seed = 1; seed <= 40; ++seed) {
    Random random{seed};
    Document document = tree_with(R"("scene": {"size": [20, 14], "objects": [
        {"type": "start", "position": [1, 1]}, {"type": "exit", "position": [19, 13]}]})");
    std::uint32_t counter = 0;
    const auto place = [&](const char* prefab, const EntityId& parent) {
      EntityId id = object(++counter, 1);
      const Point at{random.between(4, 18), random.between(3, 12)};
      apply(document,
            place_object(document, id, *find_prefab(prefab), at, parent) +
                set_field(id, field::rotation, random.between(0, 360)),
            {});
      return id;
    };
    for (int wall = 0; wall < 8; ++wall) place("wall", {});
    for (int guard = 0; guard < 2; ++guard) place("waypoint", place("guard", {}));
    const arena::Verdict verdict = judged(document, {.type = Rule::reach_unseen, .prefab = "exit"});
    if (verdict.way.empty()) continue;
    EXPECT_EQ(played(level_of(document), verdict.way), verdict.passed ? arena::Fate::escaped : arena::Fate::seen)
        << seed;
    won += verdict.passed ? 1 : 0;
  }
  EXPECT_GT(won, 15);
}

}  // namespace
}  // namespace tandem
