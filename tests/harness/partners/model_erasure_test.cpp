#include <gmock/gmock.h>

#include "harness/results/privacy/redaction.hpp"
#include "tests/harness/partners/seated_team.hpp"

namespace tandem {
namespace {

constexpr auto echo_of_a_name =
    R"(Hello, Zebedee. <work>{"format": 1, "root": {"type": "say", "text": "Halt, Zebedee"}}</work>)";

void expect_name_to_go_with_first_member(SeatedTeam& team) {
  const results::Redaction redaction{team.flow(), team.store, {1}};
  std::string shown;
  team.store.read([&](const Record& record) { shown += redaction.kept(record).value_or(Record{}).details; });
  EXPECT_THAT(shown, testing::Not(testing::HasSubstr("Zebedee")));

  team.act(0, intent::Withdraw{.erase = true});
  team.pass(std::chrono::seconds{2});
  EXPECT_EQ(team.logged("erased"), 1);
  EXPECT_THAT(team.whole_log(), testing::Not(testing::HasSubstr("Zebedee")));
}

TEST(ModelErasure, TakesTheModelsChatAndItsOwnEdits) {
  SeatedTeam team{study_with(a_model(R"(, "changes": "edit")"))};
  team.ask("I am Zebedee.", saying(echo_of_a_name));
  ASSERT_EQ(team.chat().back(), "Partner: Hello, Zebedee.");
  ASSERT_EQ(team.tree(0).count(kind::node), 1);
  expect_name_to_go_with_first_member(team);
}

TEST(ModelErasure, TakesASuggestionThatAnotherMemberAcceptedAndLeavesTheirOwnWords) {
  SeatedTeam team{study_with(a_model(), "live", 2)};
  team.ask("I am Zebedee.", saying(echo_of_a_name));
  team.act(1, intent::AnswerSuggestion{.number = 1, .accepted = true});
  ASSERT_EQ(team.tree(1).count(kind::node), 1);
  team.act(1, intent::SendChat{"A walrus."});
  expect_name_to_go_with_first_member(team);
  EXPECT_THAT(team.whole_log(), testing::HasSubstr("A walrus."));
}

}  // namespace
}  // namespace tandem
