#include "harness/client/console/console_letters.hpp"

#include <gtest/gtest.h>

namespace tandem::console {
namespace {

TEST(ConsoleLetters, TheWholeTeamIsChosenForOneMessageFromOnePersonsPage) {
  Envelope envelope;
  envelope.turn_to({.id = 1, .team = 4});
  envelope.set_to_team(true);
  envelope.turn_to({.id = 1, .team = 4});
  EXPECT_EQ(envelope.recipient(), "all of T4");
  EXPECT_TRUE(envelope.seal("Five minutes left.").whole_team);
  EXPECT_EQ(envelope.recipient(), "P1 only");

  envelope.set_to_team(true);
  envelope.turn_to({.id = 2, .team = 4});
  EXPECT_EQ(envelope.recipient(), "P2 only");
  const action::SendMessage reply = envelope.seal("About your partner");
  EXPECT_EQ(reply.participant, 2);
  EXPECT_FALSE(reply.whole_team);
}

TEST(ConsoleLetters, TheTranscriptSaysWhoGotEach) {
  const Person person{.id = 2, .team = 4};
  EXPECT_EQ(heading_of(person, {}), "P2");
  EXPECT_EQ(heading_of(person, {.from_researcher = true}), "You to P2");
  EXPECT_EQ(heading_of(person, {.from_researcher = true, .to_team = true}), "You to all of T4");
}

}  // namespace
}  // namespace tandem::console
