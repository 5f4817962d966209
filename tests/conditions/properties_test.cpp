// What must hold in every session, tried on seeded random ones.

#include <gtest/gtest.h>

#include <algorithm>
#include <numeric>

#include "tasks/craft.hpp"
#include "tasks/document/apply.hpp"
#include "tasks/story/survey.hpp"
#include "tests/conditions/team.hpp"
#include "tests/support/random_edits.hpp"
#include "tests/support/trees.hpp"

namespace tandem {
namespace {

constexpr std::uint64_t seeds = 96;
/// The seeds from here on are on a story.
constexpr std::uint64_t first_story_seed = 1001;
constexpr std::uint64_t story_seeds = 48;
constexpr int steps = 80;
constexpr std::array modes{Mode::none, Mode::async, Mode::sync, Mode::live};

bool error_free(const Document& document) {
  return std::ranges::none_of(problems(document), [](const Problem& one) { return one.severity == Severity::error; });
}

/// Every third run of twelve seeds, which takes in each mode and size of team, is on a scene.
Document start_for(std::uint64_t seed) {
  if (seed >= first_story_seed) return seed / 12 % 2 == 0 ? story_with() : pirate_story();
  return seed / 12 % 3 == 2 ? tree_with(small_scene) : empty_tree();
}

std::vector<std::uint64_t> seeds_for(std::uint64_t others, std::uint64_t stories) {
  std::vector<std::uint64_t> all(others + stories);
  std::iota(all.begin(), all.end(), 1);
  std::iota(all.end() - static_cast<std::ptrdiff_t>(stories), all.end(), first_story_seed);
  return all;
}

/// Two to four authors who edit, undo, restore, pull and perform at random.
struct RandomTeam : Team {
  RandomTeam(Mode mode, std::uint64_t seed, Author count)
      : Team{mode, count, start_for(seed)}, start{start_for(seed)}, random{seed}, seats{count} {
    for (Author seat = 1; seat <= seats; ++seat) gestures.emplace_back(random.branch(seat), seat);
  }

  Author anyone() { return static_cast<Author>(1 + random.below(seats)); }

  /// Someone's next transaction. They usually undo an error, as people do, or little would ever be published.
  Transaction next() {
    const Author author = anyone();
    const Author partner = anyone();
    const Document& mine = head(author);
    const History& past = history(author);
    const bool shares = workspace.may_see(author, workspace.home(partner));
    const bool stuck = workspace.branch(workspace.home(author)).held_back();
    clock.advance(Duration{1});
    const auto as = [&](Cause cause, Writes writes) {
      return Transaction{workspace.home(author), cause, {author, clock.now()}, std::move(writes)};
    };
    if (past.can_undo(author) && random.chance(stuck ? 0.7 : 0.08)) return as(Cause::undo, *past.undo(mine, author));
    if (past.can_redo(author) && random.chance(0.15)) return as(Cause::redo, *past.redo(mine, author));
    if (random.chance(0.02)) return as(Cause::restore, past.restore(mine, random.below(past.versions().size() + 1)));
    if (shares && random.chance(0.15)) return as(Cause::pull, pull(mine, published(partner)));
    if (shares && random.chance(0.1)) {
      auto chosen = rows(author, partner);
      std::erase_if(chosen, [&](const RowId&) { return random.chance(0.5); });
      return as(Cause::perform, perform(mine, published(partner), chosen));
    }
    Writes writes = gestures[author - 1].next(mine);
    EXPECT_FALSE(inadmissible(mine, writes, author));
    return as(Cause::edit, std::move(writes));
  }

  void play(int count) {
    for (int step = 0; step < count; ++step) {
      apply(next());
      settle();
    }
  }

  Document start = empty_tree();
  Random random;
  Author seats;
  std::vector<RandomEdits> gestures;
};

void in_every_session(const std::function<void(RandomTeam&)>& check) {
  for (const std::uint64_t seed : seeds_for(seeds, story_seeds)) {
    if (testing::Test::HasFailure()) return;
    SCOPED_TRACE(seed);
    RandomTeam team{modes.at(seed % modes.size()), seed, static_cast<Author>(2 + (seed % 3))};
    check(team);
  }
}

/// Applies a transaction, and checks the forest, the published state and what a pull may do.
void apply_checked(RandomTeam& team, const Transaction& transaction) {
  const Branch& branch = team.workspace.branch(transaction.branch);
  const Document shown = branch.published();
  const bool was_sound = error_free(branch.head());
  const Changes changes = team.apply(transaction);
  const bool sound = error_free(branch.head());
  EXPECT_TRUE(is_well_formed(branch.head()));
  EXPECT_TRUE(is_well_formed(branch.published()));
  EXPECT_TRUE(branch.published() == (sound || team.workspace.sharing().mode == Mode::live ? branch.head() : shown));
  if (transaction.cause != Cause::pull) return;
  EXPECT_TRUE(std::ranges::none_of(changes, [](const Change& change) { return change.before.has_value(); }));
  EXPECT_TRUE(sound || !was_sound);
}

/// The first pull, in seat order, that has something to write when whole documents are compared.
Writes first_full_pull(const RandomTeam& team) {
  for (Author mine = 1; mine <= team.seats; ++mine) {
    for (Author theirs = 1; theirs <= team.seats; ++theirs) {
      Writes writes = mine != theirs ? pull(team.head(mine), team.published(theirs)) : Writes{};
      if (!writes.empty()) return writes;
    }
  }
  return {};
}

TEST(RandomSessions, KeepForestsPublishTheLatestSoundStateAndPullOnlyIntoBlanks) {
  in_every_session([](RandomTeam& team) {
    for (int step = 0; step < steps; ++step) {
      apply_checked(team, team.next());
      const bool automatic = team.workspace.sharing().mode == Mode::sync;
      for (bool more = true; more && !HasFailure();) {
        const auto next = team.workspace.next_pull(team.clock.now());
        EXPECT_TRUE((next ? next->writes : Writes{}) == (automatic ? first_full_pull(team) : Writes{}));
        more = next.has_value();
        if (more) apply_checked(team, *next);
      }
    }
  });
}

TEST(RandomSessions, HaveNothingToPullStraightAfterAPull) {
  in_every_session([](RandomTeam& team) {
    for (int step = 0; step < steps; ++step) {
      team.apply(team.next());
      Document mine = team.head(1);
      apply(mine, pull(mine, team.published(2)), {});
      ASSERT_TRUE(pull(mine, team.published(2)).empty());
    }
  });
}

TEST(RandomSessions, ReplayFromTheirLogWithNoPullLeftOver) {
  in_every_session([](RandomTeam& team) {
    team.play(steps);
    Team replayed{team.workspace.sharing().mode, team.seats, team.start};
    for (const Transaction& transaction : team.log) replayed.apply(transaction);
    for (Author seat = 1; seat <= team.seats; ++seat) EXPECT_TRUE(replayed.head(seat) == team.head(seat));
    EXPECT_FALSE(replayed.workspace.next_pull({}));
  });
}

TEST(RandomSessions, ConvergeWhenBothPartnersPerformEveryRow) {
  constexpr std::uint64_t pairs = 300;
  std::uint64_t judged = 0;
  std::uint64_t stories_judged = 0;
  for (const std::uint64_t seed : seeds_for(pairs, pairs / 2)) {
    RandomTeam team{seed % 2 == 0 ? Mode::sync : Mode::async, seed, 2};
    team.play(steps);
    bool sound = true;
    const auto watch = [&] { sound = sound && error_free(team.head(1)) && error_free(team.head(2)); };
    watch();
    team.take(1, 2, team.rows(1, 2));
    watch();
    team.sync(2, 1);
    team.take(2, 1, team.rows(2, 1));
    watch();
    auto uncovered = team.rows(2, 1);
    std::erase_if(uncovered, [](const RowId& row) { return row.type != DifferenceType::priority; });
    team.take(2, 1, uncovered);
    if (!sound) continue;
    ++(seed < first_story_seed ? judged : stories_judged);
    ASSERT_TRUE(team.rows(1, 2).empty() && team.rows(2, 1).empty()) << "seed " << seed;
  }
  EXPECT_GT(judged, pairs / 2);
  EXPECT_GT(stories_judged, pairs / 6);
}

TEST(RandomSessions, UndoAndRedoBackToHowTheTreeRead) {
  in_every_session([](RandomTeam& team) {
    team.play(steps / 2);
    std::vector states{reading(team.head(1))};
    while (states.size() < 20) {
      const Document before = team.head(1);
      const Changes changes = team.write(1, team.gestures[0].next(before));
      const auto differs = [&](const Change& one) {
        const bool dropped_arc = before.find(one.entity) == nullptr && !team.head(1).living(one.entity);
        return !dropped_arc && one.after.value != before.read(one.entity, one.field);
      };
      if (std::ranges::any_of(changes, differs)) states.push_back(reading(team.head(1)));
    }
    for (std::size_t at = states.size() - 1, step = 0; step < steps; ++step) {
      const bool back = at + 1 == states.size() || (at > 0 && team.random.chance(0.65));
      const History& history = team.history(1);
      team.write(1, (back ? history.undo(team.head(1), 1) : history.redo(team.head(1), 1)).value(),
                 back ? Cause::undo : Cause::redo);
      at = back ? at - 1 : at + 1;
      ASSERT_TRUE(reading(team.head(1)) == states[at]);
    }
  });
}

TEST(RandomSessions, ShowAndRestoreAnyVersionAsItRead) {
  in_every_session([](RandomTeam& team) {
    std::map<std::size_t, Document> versions{{0, team.start}};
    for (int step = 0; step < steps; ++step) {
      team.play(1);
      versions.emplace(team.history(1).versions().size(), team.head(1));
    }
    for (const auto& [number, then] : versions) {
      if (team.random.chance(0.7)) continue;
      ASSERT_TRUE(team.history(1).at(team.head(1), number) == then);
      team.write(1, team.history(1).restore(team.head(1), number), Cause::restore);
      ASSERT_TRUE(reading(team.head(1)) == reading(then));
    }
    for (const Version& version : team.history(1).versions()) EXPECT_FALSE(sentence(version, team.head(1)).empty());
  });
}

TEST(RandomSessions, HaveAHistoryThatUnrecordsExactly) {
  in_every_session([](RandomTeam& team) {
    History history;
    const auto outlook = [&](const Document& head) {
      return std::tuple{history.versions().size(), history.undo(head, 1), history.redo(head, 1)};
    };
    std::vector<std::pair<Document, decltype(outlook({}))>> before;
    for (int step = 0; step < steps; ++step) {
      const Transaction transaction = team.next();
      if (transaction.branch != 1) continue;
      before.emplace_back(team.head(1), outlook(team.head(1)));
      history.record({transaction.cause, transaction.stamp, team.apply(transaction)});
    }
    for (; !before.empty(); before.pop_back()) {
      history.unrecord();
      ASSERT_TRUE(outlook(before.back().first) == before.back().second);
    }
  });
}

TEST(RandomSessions, KeepAStorysProblemsUpToDateEditByEditAndReadItsFileBack) {
  const auto listed = [](const std::vector<Problem>& all) {
    std::vector<std::string> lines;
    lines.reserve(all.size());
    for (const Problem& one : all) lines.push_back(one.entity.text + " " + one.summary);
    return lines;
  };
  for (const std::uint64_t seed : seeds_for(0, story_seeds / 2)) {
    SCOPED_TRACE(seed);
    RandomTeam team{modes.at(seed % modes.size()), seed, 2};
    story::Survey kept;
    for (int step = 0; step < 2 * steps; ++step) {
      team.play(1);
      kept.follow(team.head(1));
      ASSERT_EQ(listed(kept.problems()), listed(problems(team.head(1))));
    }
    const std::string saved = story::write_story(team.head(1));
    ASSERT_EQ(story::write_story(story_from(saved)), saved);
  }
}

}  // namespace

}  // namespace tandem
