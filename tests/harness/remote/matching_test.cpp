#include <gmock/gmock.h>

#include "tests/support/remote_study.hpp"

namespace tandem {
namespace {

using namespace std::chrono_literals;
using testing::ElementsAre;
using testing::HasSubstr;

std::vector<std::string> orders_given(const Flow& flow) {
  std::vector<std::string> orders;
  for (const Team& team : flow.teams()) orders.push_back(team.order);
  return orders;
}

TEST(Matching, SomeoneWhoHasWaitedIsAskedFirstAndLosesOnlyTheirTurnBySilence) {
  RemoteStudy study{remote_study()};
  study.consent();
  study.pass(120s);
  EXPECT_FALSE(study.model(0).screen.answer_by);
  study.consent();
  EXPECT_EQ(study.model(0).screen.answer_by, study.clock.now() + call_time);
  study.pass(call_time);
  EXPECT_TRUE(study.screen<screen::Lobby>(0).passed_over);
  EXPECT_EQ(study.flow().teams().size(), 0);
  study.pass(5s);
  study.act(0, intent::StillHere{});
  EXPECT_EQ(study.flow().teams().size(), 0);
  study.act(1, intent::StillHere{});
  EXPECT_THAT(study.flow().team(1).members, ElementsAre(1, 2));
}

TEST(Matching, TheLobbyHasALimitAndAWayOutAndCountsTheWaitButNotDowntime) {
  RemoteStudy study{remote_study(R"("waiting": {"lobby_minutes": 2},)")};
  study.consent();
  study.pass(30s);
  study.crash(10min);
  study.settle();
  study.pass(89s);
  EXPECT_EQ(study.model(0).screen.wait.value().until, study.clock.now() + 1s);
  study.pass(1s);
  EXPECT_EQ(study.ending(0), Ending::no_partner);
  EXPECT_EQ(study.flow().participant(1).waited, 120s);
  study.consent();
  study.act(1, intent::StopWaiting{});
  EXPECT_EQ(study.ending(1), Ending::no_partner);
}

TEST(Matching, BetweenLevelsAlternateAndStopAtTheirQuotas) {
  RemoteStudy study{
      remote_study(std::string{between_design} + R"("recruitment": {"quotas": {"g": {"x": 2, "y": 4}}},)")};
  for (int person = 0; person < 12; ++person) study.consent();
  const std::vector<std::string> orders = orders_given(study.flow());
  EXPECT_THAT(std::vector(orders.begin(), orders.begin() + 4),
              testing::UnorderedElementsAre("x-A", "x-B", "y-A", "y-B"));
  EXPECT_NE(orders[0][0], orders[1][0]);
  EXPECT_THAT(std::vector(orders.begin() + 4, orders.end()), testing::UnorderedElementsAre("y-A", "y-B"));
  EXPECT_EQ(study.ending(study.visit()), Ending::study_full);
}

TEST(Matching, AnswersDecideTheSeatsAndTheLevel) {
  RemoteStudy study{remote_study(std::string{between_design} + R"("recruitment": {"quotas": {"g": {"x": 1}},
      "matching": {"item": "skill", "teams": [{"answers": ["novice", "expert"], "levels": {"g": "x"}},
                                              {"answers": ["novice", "novice"], "levels": {"g": "y"}}]}},)",
                                 ask_about)};
  for (std::size_t person = 0; const char* skill : {"expert", "expert", "novice", "novice", "novice"}) {
    study.consent();
    study.say_skill(person++, skill);
  }
  EXPECT_THAT(study.flow().team(1).members, ElementsAre(3, 1));
  EXPECT_THAT(study.flow().team(2).members, ElementsAre(4, 5));
  EXPECT_THAT(orders_given(study.flow()), ElementsAre(testing::StartsWith("x-"), testing::StartsWith("y-")));
  EXPECT_EQ(study.ending(1), Ending::study_full);
}

TEST(Matching, BookedPeopleMeetOnlyEachOtherAtTheirLevel) {
  RemoteStudy study{remote_study(between_design)};
  ConsolePeer researcher{study};
  const std::vector<std::string> tokens =
      researcher.command(action::Book{.label = "Monday", .levels = {{"g", "y"}}}).tokens;
  study.act(study.visit({{"link", tokens.at(0)}}), intent::GiveConsent{});
  study.consent();
  researcher.command(action::SetRecruiting{false});
  EXPECT_EQ(study.ending(study.visit()), Ending::study_full);
  EXPECT_EQ(study.ending(study.visit({{"link", tokens.at(1).substr(0, 9)}})), Ending::wrong_link);
  study.act(study.visit({{"link", tokens.at(1)}}), intent::GiveConsent{});
  EXPECT_THAT(study.flow().team(1).members, ElementsAre(1, 3));
  EXPECT_THAT(study.flow().team(1).order, testing::StartsWith("y-"));
  EXPECT_THAT(researcher.command(action::Book{.levels = {{"g", "z"}}}).refusal, HasSubstr("no such"));
}

TEST(Matching, AnExcludedTeamFreesItsOrder) {
  RemoteStudy study{remote_study()};
  for (int person = 0; person < 4; ++person) study.consent();
  ConsolePeer researcher{study};
  for (TeamId team = 2; team < 8; ++team) {
    researcher.command(action::Exclude{.participant = 2 * team, .reason = "A rehearsal"});
    study.consent();
    study.consent();
    EXPECT_EQ(study.flow().team(team + 1).order, study.flow().team(2).order);
  }
}

TEST(Matching, SomeoneExcludedGetsNoTeamUntilTheyAreIncludedAgain) {
  RemoteStudy study{remote_study()};
  study.consent();
  ConsolePeer researcher{study};
  researcher.command(action::Exclude{.participant = 1, .reason = "Took part twice"});
  EXPECT_EQ(study.screen<screen::Lobby>(0).missing, 1);
  for (int person = 0; person < 3; ++person) study.consent();
  ASSERT_EQ(study.flow().teams().size(), 1);
  EXPECT_THAT(study.flow().team(1).members, ElementsAre(2, 3));
  researcher.command(action::Exclude{.participant = 1});
  study.pass(1s);
  EXPECT_THAT(study.flow().team(2).members, ElementsAre(1, 4));
}

struct Bookings : testing::Test {
  std::size_t arrive(const std::string& link) {
    const std::size_t person = study.visit({{"link", link}});
    study.act(person, intent::GiveConsent{});
    return person;
  }
  console::BookingState shown() {
    study.pass(1s);
    return researcher.latest<console::Overview>().bookings.at(0);
  }

  RemoteStudy study{remote_study()};
  ConsolePeer researcher{study};
  std::vector<std::string> links = researcher.command(action::Book{.label = "Monday"}).tokens;
};

TEST_F(Bookings, ALatePartnerDoesNotWaitForSomeoneWhoHasGone) {
  study.act(arrive(links.at(0)), intent::StopWaiting{});
  EXPECT_TRUE(shown().short_of_links);
  EXPECT_EQ(study.ending(arrive(links.at(1))), Ending::no_partner);

  links = researcher.command(action::ReissueBooking{1}).tokens;
  EXPECT_FALSE(shown().short_of_links);
  for (const std::string& link : links) arrive(link);
  EXPECT_THAT(study.flow().team(1).members, ElementsAre(3, 4));
}

TEST_F(Bookings, ReissuingReplacesOnlyTheUnusedLinks) {
  arrive(links.at(0));
  const std::vector<std::string> again = researcher.command(action::ReissueBooking{1}).tokens;
  ASSERT_EQ(again.size(), 1);
  EXPECT_EQ(study.ending(arrive(links.at(1))), Ending::wrong_link);
  arrive(again.front());
  EXPECT_THAT(study.flow().team(1).members, ElementsAre(1, 2));
  EXPECT_THAT(researcher.command(action::ReissueBooking{1}).refusal, HasSubstr("has been formed"));
  EXPECT_THAT(researcher.command(action::CancelBooking{2}).refusal, HasSubstr("no such booking"));
}

TEST_F(Bookings, CancellingClosesTheLinksAndReleasesWhoeverWaits) {
  const std::size_t early = arrive(links.at(0));
  researcher.command(action::CancelBooking{1});
  study.pass(1s);
  EXPECT_EQ(study.ending(early), Ending::no_partner);
  EXPECT_TRUE(shown().cancelled);
  study.crash();
  EXPECT_EQ(study.ending(arrive(links.at(1))), Ending::wrong_link);
}

}  // namespace
}  // namespace tandem
