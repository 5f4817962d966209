// What must always hold, in seeded sessions of real clients whose network delays, repeats and drops.

#include <gtest/gtest.h>

#include <algorithm>

#include "conditions/pull.hpp"
#include "harness/client/team/conflict_rows.hpp"
#include "harness/client/team/news.hpp"
#include "harness/editors/scene/model/scene_gestures.hpp"
#include "harness/editors/tree/model/tree_gestures.hpp"
#include "harness/server/logbook.hpp"
#include "tasks/craft.hpp"
#include "tasks/tree/clipboard.hpp"
#include "tests/support/random_edits.hpp"
#include "tests/support/simulated_team.hpp"

namespace tandem {
namespace {

constexpr std::array modes{"none", "async", "sync", "live"};

bool sound(const Document& document) {
  return std::ranges::none_of(document.entities(), [&](const auto& one) { return has_error(document, one.first); });
}

constexpr std::uint64_t last_seed_without_story = 100;

struct RandomSession : SimulatedTeam {
  RandomSession(std::string_view mode, std::size_t size, std::uint64_t seed)
      : SimulatedTeam{
            seed > last_seed_without_story
                ? story_study(mode, story_file_with(""), size)
                : study(mode, seed % 5 == 0 ? small_scene : R"("variables": {"a": 1}, "root": {"type": "sequencer"})",
                        size)},
        random{seed} {}

  EditorIntent scene_gesture(const Document& scene) {
    const std::vector<EntityId> objects = scene.all(kind::object);
    const Point at{random.between(0, 12), random.between(0, 10)};
    const std::size_t choice = random.below(9);
    if (objects.empty() || choice < 2) return intent::PlaceObject{.prefab = random.pick(prefabs()).id, .position = at};
    const EntityId& one = random.pick(objects);
    switch (choice) {
      case 2: return intent::DeleteObjects{{one}};
      case 3: return intent::GroupObjects{{one, random.pick(objects)}};
      case 4: return intent::Nest{.object = one, .parent = random.pick(objects)};
      case 5: return intent::DuplicateObjects{{one}};
      case 6: return intent::AddNote{.object = one, .text = "hm"};
      default: return intent::SetPoses{turned(poses_under(scene, {one}), as_vec(at), 45)};
    }
  }

  /// One gesture on the work that the person sees.
  EditorIntent gesture(std::size_t person) {
    if (has_scene(tree(person))) return scene_gesture(tree(person));
    if (tree(person).living(story::start())) {
      return intent::CraftEdit{
          "anything", "", [&](const Editor& editor, IdSource& ids) {
            return Proposal{
                RandomStoryEdits{editor.document(), random, [&](Kind kind) { return ids.next(kind); }}.next()};
          }};
    }
    constexpr std::array types{"sequencer", "selector", "invert", "binary_selector", "wait", "wait"};
    const std::vector<EntityId> nodes = tree(person).all(kind::node);
    const Point at{random.between(0, 900), random.between(0, 900)};
    if (nodes.empty()) return intent::AddNode{.type = "sequencer", .at = at, .parent = main_tree()};
    const EntityId& one = random.pick(nodes);
    const EntityId& other = random.pick(nodes);
    switch (random.below(13)) {
      case 0: return intent::Delete{{one}};
      case 1: return intent::Disconnect{one};
      case 2: return intent::Connect{.node = one, .parent = other};
      case 3: return intent::Move{{{one, at}}};
      case 4: return intent::SetField{one, field::type, std::string{random.pick(types)}};
      case 5: return intent::SetField{one, "wait.seconds", VariableRef{"a"}};
      case 6: return intent::SetField{one, "wait.seconds", 2.0 + random.below(3)};
      case 7: return intent::Paste{.text = copy_nodes(tree(person), {one, other}), .at = at};
      case 8: return intent::Insert{.node = one, .child = other, .at = at};
      case 9:
        if (random.chance(0.2)) return intent::Delete{{EntityId::named(kind::variable, "a")}};
        return intent::AddVariable{.name = "a", .value = 2.0};
      default: return intent::AddNode{.type = random.pick(types), .at = at, .parent = one};
    }
  }

  EditorIntent anything(std::size_t person) {
    const Editor& mine = editor(person);
    const BranchId other = random.pick(mine.desk.workspace().branches).id;
    switch (random.below(40)) {
      case 0:
      case 1:
      case 2: return intent::Undo{};
      case 3: return intent::Redo{};
      case 4:
      case 5:
      case 6: return intent::Sync{other};
      case 7: return intent::Restore{random.below(mine.history().versions().size() + 1)};
      case 8: return intent::Fork{std::to_string(random.below(2))};
      case 9:
      case 10: return intent::SwitchBranch{random.chance(0.5) ? other : mine.desk.home()};
      case 11:
        if (mine.head().living(story::start())) return intent::SetLock{story::start(), random.chance(0.2)};
        return intent::SetLock{.node = has_scene(mine.head()) ? object(3) : node(1 + random.below(3), 1),
                               .locked = random.chance(0.4)};
      case 12: return intent::SendChat{"hello"};
      case 13:
      case 14: {
        intent::Perform some{.from = other};
        for (const Difference& row : differences(mine.head(), *mine.desk.document(other))) {
          if (random.chance(0.5)) some.rows.push_back(row.id);
        }
        return some;
      }
      default: return gesture(person);
    }
  }

  void play_roughly(int steps) {
    for (int step = 0; step < steps; ++step) {
      clock.advance(Duration{7});
      const std::size_t person = random.below(people.size());
      pilot::MemoryLink& link = people[person];
      if (link.model().editor && random.chance(0.4)) dispatch(person, anything(person));
      if (random.chance(0.05) && !link.outgoing().empty() && link.model().online)
        link.outgoing().push_front(link.outgoing().front());
      if (random.chance(0.6)) link.carry_up();
      if (random.chance(0.5)) {
        ASSERT_FALSE(hub->flush());
      }
      if (random.chance(0.6)) link.carry_down();
      if (link.model().editor) {
        ASSERT_TRUE(is_well_formed(tree(person)));
      }
      if (random.chance(0.02)) random.chance(0.5) ? link.disconnect() : link.reload();
      if (!link.connected() && random.chance(0.3)) link.connect(*hub);
      if (random.chance(0.005)) crash();
    }
    for (auto& link : people) {
      if (!link.connected()) link.connect(*hub);
    }
    settle();
  }

  Random random;
};

void in_every_session(const std::function<void(RandomSession&)>& check) {
  for (std::uint64_t number = 1; number <= 42 && !::testing::Test::HasFailure(); ++number) {
    const std::uint64_t seed = number <= 30 ? number : last_seed_without_story + number;
    SCOPED_TRACE(seed);
    RandomSession session{modes.at(seed % modes.size()), 2 + (seed % 3), seed};
    session.play_roughly(300);
    check(session);
  }
}

void expect_clients_match_server(const RandomSession& session) {
  const Workspace& workspace = session.workspace();
  for (std::size_t person = 0; person < session.people.size(); ++person) {
    const Desk& desk = session.editor(person).desk;
    EXPECT_EQ(session.model(person).unsaved, 0);
    EXPECT_TRUE(desk.workspace() == workspace.view_for(desk.seat()));
    EXPECT_EQ(desk.chat().size(), session.logged("chat"));
    for (BranchId id = 1; id <= workspace.branch_count(); ++id) {
      ASSERT_EQ(desk.document(id) != nullptr, workspace.may_see(desk.seat(), id));
      if (desk.document(id) != nullptr) {
        EXPECT_TRUE(*desk.document(id) == workspace.as_seen_by(desk.seat(), id));
      }
    }
    for (const auto& [id, own] : desk.own())
      EXPECT_EQ(own.history.versions().size(), workspace.history(id).versions().size());
  }
}

TEST(Sessions, SettleOnTheServersForestsAndTheLogGivesThemAgain) {
  in_every_session([](RandomSession& session) {
    expect_clients_match_server(session);
    const Workspace before = session.workspace();
    session.crash();
    session.settle();
    ASSERT_EQ(session.workspace().branch_count(), before.branch_count());
    for (BranchId id = 1; id <= before.branch_count(); ++id) {
      EXPECT_TRUE(is_well_formed(before.branch(id).head()));
      EXPECT_TRUE(session.workspace().branch(id).head() == before.branch(id).head());
    }
    expect_clients_match_server(session);
  });
}

std::vector<Transaction> transactions_in(const Workspace& workspace) {
  std::vector<Transaction> all;
  workspace.ledger().each([&](Transaction one) { all.push_back(std::move(one)); });
  return all;
}

void expect_the_same(const Workspace& one, const Workspace& other) {
  EXPECT_TRUE(transactions_in(one) == transactions_in(other));
  ASSERT_EQ(one.branch_count(), other.branch_count());
  for (BranchId id = 1; id <= one.branch_count(); ++id) {
    EXPECT_TRUE(one.branch(id).head() == other.branch(id).head());
    EXPECT_TRUE(one.branch(id).published() == other.branch(id).published());
    EXPECT_EQ(one.branch(id).held_back(), other.branch(id).held_back());
    EXPECT_EQ(one.latest_version(id), other.latest_version(id));
  }
}

TEST(Sessions, ASnapshotAndTheEventsAfterItEqualTheReplay) {
  in_every_session([](RandomSession& session) {
    const Snapshot snapshot{
        .team = 1, .position = 1, .through = session.store.last_sequence(), .bytes = session.workspace().snapshot()};
    for (const int steps : {0, 100}) {
      session.play_roughly(steps);
      Flow quick = state_of(session.store, {snapshot});
      Flow replayed = state_of(session.store);
      expect_the_same(quick.team(1).room->workspace, replayed.team(1).room->workspace);
      EXPECT_TRUE(quick.team(1).room->workspace.next_pull({}) == replayed.team(1).room->workspace.next_pull({}));
    }
  });
}

TEST(Sessions, ApplyEachRequestOnceAndLoseNone) {
  in_every_session([](RandomSession& session) {
    // Each of these kinds is the one answer to a request. Only a lock's request can leave no event.
    std::map<Writer, std::vector<std::uint32_t>> numbers;
    session.store.read([&](const Record& record) {
      const bool answer = record.kind == "transaction" || record.kind == "chat" || record.kind == "rejected";
      if (answer && record.participant != 0) numbers[record.writer].push_back(record.number);
    });
    for (const auto& [writer, logged] : numbers) {
      EXPECT_EQ(std::ranges::adjacent_find(logged, std::greater_equal{}), logged.end());
    }

    const std::size_t before = session.logged("chat");
    if (!session.editor(0).desk.sharing().features.chat) return;
    for (int message = 0; message < 20; ++message) {
      session.dispatch(0, intent::SendChat{"again"});
      session.reach_hub(0);
      if (session.random.chance(0.5)) {
        ASSERT_FALSE(session.hub->flush());
      }
      if (session.random.chance(0.1)) session.crash();
    }
    session.settle();
    EXPECT_EQ(session.logged("chat"), before + 20);
  });
}

TEST(Sessions, LetPullsAndPartnersFillOnlyBlanksAndPublishNoError) {
  in_every_session([](RandomSession& session) {
    const Workspace& workspace = session.workspace();
    for (BranchId id = 1; id <= workspace.branch_count(); ++id) {
      if (workspace.owner(id) != nobody) {
        EXPECT_TRUE(sound(workspace.branch(id).published()));
      }
      const History& history = workspace.history(id);
      const Document& head = workspace.branch(id).head();
      for (std::size_t number = 0; const Version& version : history.versions()) {
        ++number;
        const bool by_another = workspace.owner(id) != nobody && version.stamp.author != workspace.owner(id);
        if (version.cause == Cause::fork || (version.cause != Cause::pull && !by_another)) continue;
        EXPECT_TRUE(std::ranges::none_of(version.changes, [](const Change& one) { return one.before.has_value(); }));
        EXPECT_TRUE(sound(history.at(head, number)) || !sound(history.at(head, number - 1)));
      }
    }
    const BranchId from = session.editor(0).desk.workspace().branches.back().id;
    session.act(0, intent::Sync{from});
    EXPECT_TRUE(pull(session.tree(0), *session.editor(0).desk.document(from)).empty());
  });
}

TEST(Sessions, KeepConflictsAndNewsUpToDateEditByEdit) {
  const auto listed = [](const Conflicts& conflicts) {
    std::vector<std::tuple<BranchId, RowId, std::string>> rows;
    for (const ConflictRow& row : conflicts.rows)
      rows.emplace_back(row.from, row.difference.id, row.difference.description);
    return rows;
  };
  for (std::uint64_t seed = 1; seed <= 8; ++seed) {
    RandomSession session{seed % 2 == 0 ? "sync" : "async", 3, seed};
    KeptConflicts kept;
    KeptNews news;
    for (int step = 0; step < 150; ++step) {
      const std::size_t person = session.random.below(3);
      session.dispatch(person, session.anything(person));
      if (session.random.chance(0.5)) session.settle();
      ASSERT_TRUE(listed(kept.get(session.editor(0))) == listed(KeptConflicts{}.get(session.editor(0)))) << seed;
      ASSERT_EQ(news.get(session.editor(0), 2), news_from(session.editor(0), 2)) << seed;
    }
  }
}

TEST(Sessions, LeaveNoRowOnceBothPartnersHavePerformedThemAll) {
  constexpr std::uint64_t pairs = 60;
  std::uint64_t judged = 0;
  for (std::uint64_t seed = 1; seed <= pairs; ++seed) {
    RandomSession session{seed % 2 == 0 ? "sync" : "async", 2, seed};
    session.play_roughly(200);
    bool no_error = true;
    const auto watch = [&] { no_error = no_error && sound(session.tree(0)) && sound(session.tree(1)); };
    for (const std::size_t person : {0, 1}) session.act(person, intent::SwitchBranch{session.home(person)});
    watch();
    session.perform(0, 1, session.rows(0, 1));
    watch();
    session.sync(1, 0);
    session.perform(1, 0, session.rows(1, 0));
    watch();
    auto uncovered = session.rows(1, 0);
    std::erase_if(uncovered, [](const RowId& row) { return row.type != DifferenceType::priority; });
    session.perform(1, 0, uncovered);
    if (!no_error) continue;
    ++judged;
    ASSERT_TRUE(session.rows(0, 1).empty() && session.rows(1, 0).empty()) << "seed " << seed;
  }
  EXPECT_GT(judged, pairs / 2);
}

TEST(Sessions, UndoRedoAndRestoreGiveTheTreeAsItReadEvenAcrossAReload) {
  for (std::uint64_t seed = 1; seed <= 20; ++seed) {
    SCOPED_TRACE(seed);
    RandomSession session{seed % 2 == 0 ? "async" : "live", 2, seed};
    std::vector states{reading(session.tree(0))};
    while (states.size() < 20) {
      session.dispatch(0, session.gesture(0));
      if (session.editor(0).history().versions().size() == states.size()) states.push_back(reading(session.tree(0)));
    }
    session.people[0].reload();
    session.people[0].connect(*session.hub);
    session.settle();
    for (std::size_t at = states.size() - 1, step = 0; step < 40; ++step) {
      const bool back = at + 1 == states.size() || (at > 0 && session.random.chance(0.65));
      session.dispatch(0, back ? EditorIntent{intent::Undo{}} : EditorIntent{intent::Redo{}});
      if (session.random.chance(0.3)) session.settle();
      at = back ? at - 1 : at + 1;
      ASSERT_TRUE(reading(session.tree(0)) == states[at]);
    }
    const std::size_t version = session.random.below(states.size());
    session.act(0, intent::Restore{version});
    ASSERT_TRUE(reading(session.tree(0)) == states[version]);
  }
}

}  // namespace
}  // namespace tandem
