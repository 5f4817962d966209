#include "harness/client/console/console_roster.hpp"

#include <gtest/gtest.h>

namespace tandem::console {
namespace {

using Ids = std::vector<ParticipantId>;

/// T1 has finished, T2 is at work, one of T3 is disconnected, and P7 is in the lobby.
std::vector<Person> seven_people() {
  return {{.id = 1, .team = 1, .ending = Ending::finished},
          {.id = 2, .team = 2, .booking = "Tuesday 10:00"},
          {.id = 3, .team = 1, .ending = Ending::finished},
          {.id = 4, .team = 2, .booking = "Tuesday 10:00"},
          {.id = 5, .team = 3},
          {.id = 6, .team = 3, .alerts = {"Disconnected"}},
          {.id = 7, .outside_id = "5f3ap1"}};
}

Ids listed(const Filter& filter) {
  Ids ids;
  for (const Row& row : roster_of(seven_people(), filter).rows) ids.push_back(row.participant);
  return ids;
}

TEST(ConsoleRoster, KeepsTeamsTogetherWithAlertsFirstAndTheEndedLast) {
  EXPECT_EQ(listed({}), (Ids{5, 6, 2, 4, 7, 1, 3}));
  std::vector<std::size_t> groups;
  for (const Row& row : roster_of(seven_people(), {}).rows) groups.push_back(row.group);
  EXPECT_EQ(groups, (std::vector<std::size_t>{0, 0, 1, 1, 2, 3, 3}));
}

TEST(ConsoleRoster, AFilterListsWholeTeamsAndLeavesTheTotals) {
  EXPECT_EQ(listed({.show = Show::alerts}), (Ids{5, 6}));
  EXPECT_EQ(listed({.show = Show::under_way}), (Ids{5, 6, 2, 4, 7}));
  EXPECT_EQ(listed({.show = Show::ended}), (Ids{1, 3}));
  EXPECT_EQ(roster_of(seven_people(), {.show = Show::ended}).counts, (std::array<std::size_t, 4>{7, 1, 5, 2}));
}

TEST(ConsoleRoster, FindsNamesWholeAndIdsAndLabelsInPartInAnyCase) {
  EXPECT_EQ(listed({.search = "t3"}), (Ids{5, 6}));
  EXPECT_EQ(listed({.search = " P4 "}), (Ids{2, 4}));
  EXPECT_EQ(listed({.search = "tuesday"}), (Ids{2, 4}));
  EXPECT_EQ(listed({.search = "5F3A"}), Ids{7});
  EXPECT_EQ(listed({.search = "P40"}), Ids{});
  EXPECT_EQ(listed({.show = Show::ended, .search = "T3"}), Ids{});
}

TEST(ConsoleRoster, ShowsAndFindsAnExclusionBesideAnAlert) {
  const std::vector<Person> people{{.id = 1, .step = "Lobby"},
                                   {.id = 2, .step = "Lobby", .exclusion = "A test", .alerts = {"Disconnected"}}};
  EXPECT_EQ(whereabouts_of(people[0]), "Lobby");
  EXPECT_EQ(whereabouts_of(people[1]), "Excluded · Lobby");
  const Roster found = roster_of(people, {.search = "Excluded"});
  ASSERT_EQ(found.rows.size(), 1);
  EXPECT_EQ(found.rows.front().participant, 2);
}

}  // namespace
}  // namespace tandem::console
