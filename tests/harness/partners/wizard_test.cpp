#include <gmock/gmock.h>

#include "harness/server/console_views.hpp"
#include "harness/study/rules/director.hpp"
#include "harness/study/rules/moderation.hpp"
#include "tests/harness/partners/seated_team.hpp"

namespace tandem {
namespace {

using namespace std::chrono_literals;
using testing::HasSubstr;

constexpr auto disguised_wizard = R"("kind": "wizard", "told": "ai")";

std::size_t wizard_joins(SeatedTeam& team, char digit = 'a') {
  const std::string token(token_digits, digit);
  team.hub->link_partner(1, token);
  const std::size_t wizard = team.visit({{"link", token}});
  team.settle();
  return wizard;
}

TEST(Wizard, TheTrialWaitsForThemAndTheyWorkLikeAMember) {
  SeatedTeam team{study_with(disguised_wizard)};
  EXPECT_EQ(std::get<screen::GetReady>(team.model(0).screen.content).about_partner, "Your partner is an AI.");
  EXPECT_THAT(overview_of(team.flow(), team.clock.now()).people.at(0).alerts, testing::Contains("Needs the wizard"));

  const std::size_t wizard = wizard_joins(team);
  team.act(wizard, intent::SendChat{"Beep."});
  team.add(wizard, "wait");
  EXPECT_THAT(team.chat(), testing::ElementsAre("Partner: Beep."));
  EXPECT_EQ(team.tree(0).count(kind::node), 1);

  team.act(wizard, intent::Withdraw{.erase = true});
  team.act(wizard, intent::Continue{});
  EXPECT_EQ(team.logged("ended") + team.logged("erasure_asked"), 0);
  team.finish();
  EXPECT_TRUE(team.shows<screen::Questions>(0));
  EXPECT_TRUE(team.shows<screen::Break>(wizard));
  EXPECT_EQ(team.flow().participants().size(), 1);
}

TEST(Wizard, OneWhoNeverComesCostsThePatienceAndMarksTheTrial) {
  SeatedTeam team{study_with(disguised_wizard)};
  team.clock.advance(9min);
  team.pass(1s);
  EXPECT_TRUE(team.shows<screen::GetReady>(0));
  team.clock.advance(1min);
  team.pass(5s);
  EXPECT_TRUE(team.shows<screen::Work>(0));
  EXPECT_EQ(team.logged("partner_failed"), 1);
}

TEST(Wizard, ANewLinkEndsTheOldOneAndAReloadLosesNothing) {
  SeatedTeam team{study_with(disguised_wizard)};
  const std::size_t first = wizard_joins(team);
  const std::size_t second = wizard_joins(team, 'b');
  EXPECT_NE(team.model(first).dismissed, "");
  team.people[second].disconnect();
  team.dispatch(second, intent::SendChat{"Offline."});
  team.people[second].reload();
  team.people[second].connect(*team.hub);
  team.pass(40s);
  EXPECT_THAT(team.chat(), testing::ElementsAre("Partner: Offline."));
  EXPECT_EQ(team.logged("partner_failed"), 0);
}

TEST(Wizard, TheConsoleCannotTakeTheSeatOfAProgram) {
  SeatedTeam team{study_with(a_model())};
  Flow flow = team.flow();
  Course course{flow, team.clock.now(), [](auto&, auto&) {}};
  for (const TeamId id : {1, 2})
    EXPECT_THAT(moderate(course, action::IssueLink{partner_id(id)}, [] { return "hash"; }).value().what(),
                HasSubstr("has no wizard"));
}

}  // namespace
}  // namespace tandem
