#include <gmock/gmock.h>

#include <nlohmann/json.hpp>

#include "harness/results/tables.hpp"
#include "harness/server/console_views.hpp"
#include "tests/harness/designs/own_study.hpp"
#include "tests/harness/partners/seated_team.hpp"

namespace tandem {
namespace {

using namespace std::chrono_literals;
using testing::HasSubstr;

constexpr auto offer_of_hello =
    R"(Try this. <work>{"format": 1, "root": {"type": "say", "text": "Halt, Zebedee"}}</work>)";

TEST(ModelProgram, AnswersAMessageAndIsSentNothingElseOfThePerson) {
  SeatedTeam team{study_with(a_model(R"(, "temperature": 0.5)"))};
  team.pass(60s);
  EXPECT_TRUE(team.posts.empty());
  team.ask("What now?", saying("<think>Hm.</think> A greeting."));
  EXPECT_THAT(team.chat(), testing::ElementsAre("You: What now?", "Partner: A greeting."));

  ASSERT_EQ(team.posts.size(), 1);
  EXPECT_EQ(team.posts[0].url, "http://127.0.0.1:9/v1/chat/completions");
  const Json body = Json::parse(team.posts[0].body);
  EXPECT_EQ(body.size(), 3);
  EXPECT_EQ(body.at("model"), "small");
  EXPECT_EQ(body.at("temperature"), 0.5);
  EXPECT_THAT(body.at("messages").at(0).at("content").get<std::string>(),
              testing::AllOf(testing::StartsWith("Be brief."), HasSubstr("Build a guard.")));
  EXPECT_THAT(body.at("messages").at(1).at("content").get<std::string>(), HasSubstr("Partner: What now?"));
  EXPECT_THAT(team.posts[0].body,
              testing::Not(testing::AnyOf(HasSubstr("the secret"), HasSubstr("P1"), HasSubstr("T1"))));
  EXPECT_EQ(team.logged("model_called"), 1);
  EXPECT_THAT(team.whole_log(), HasSubstr("small-2031"));
}

TEST(ModelProgram, ASuggestionOutlastsOtherEditsAndARestartAndIsTheModelsWork) {
  SeatedTeam team{study_with(a_model())};
  team.ask("Start, please.", saying(offer_of_hello));
  EXPECT_EQ(team.tree(0).count(kind::node), 0);
  const EntityId mine = team.add(0, "wait", {}, 400);
  team.restart();
  team.pass(3s);
  EXPECT_EQ(team.posts.size(), 1);
  ASSERT_TRUE(team.work().suggestion);
  EXPECT_THAT(team.work().suggestion->changes,
              testing::ElementsAre(testing::AllOf(HasSubstr("Add Say"), HasSubstr("Halt"))));

  team.act(0, intent::AnswerSuggestion{.number = 1, .accepted = true});
  EXPECT_FALSE(team.work().suggestion);
  EXPECT_TRUE(team.tree(0).living(mine));
  const EntityId root = team.tree(0).children(main_tree()).at(0);
  EXPECT_EQ(team.tree(0).cell(root, field::type)->stamp.author, 2);
  team.act(0, intent::Undo{});
  EXPECT_FALSE(team.tree(0).living(root));
}

TEST(ModelProgram, OnlyTheOpenSuggestionCanBeAnsweredAndOnlyAPartnerCanMakeOne) {
  SeatedTeam team{study_with(a_model())};
  team.ask("One.", saying(offer_of_hello));
  team.ask("Two.", saying(offer_of_hello));
  team.act(0, intent::AnswerSuggestion{.number = 1, .accepted = true});
  EXPECT_EQ(team.model(0).notice->text, "That suggestion is no longer open.");
  team.act(0, intent::AnswerSuggestion{.number = 2, .accepted = false});
  team.act(0, intent::Suggest{});
  EXPECT_FALSE(team.work().suggestion);
  EXPECT_EQ(team.tree(0).count(kind::node), 0);

  team.finish();
  team.seats.reset();
  team.people.clear();
  const analysis::Table scores = results::scores_table(results::Dataset{std::move(team.store)});
  for (const auto& [column, value] : std::map<std::string, std::string>{{"model_calls", "2"},
                                                                        {"suggestions_offered", "2"},
                                                                        {"suggestions_accepted", "0"},
                                                                        {"suggestions_rejected", "1"},
                                                                        {"partner_failures", "0"}})
    EXPECT_THAT(cells_of(scores, column), testing::ElementsAre(value)) << column;
}

TEST(ModelProgram, ItsEditsMeetLocksLikeAnyones) {
  SeatedTeam team{study_with(a_model(R"(, "changes": "edit")"))};
  team.ask("Start.", saying(offer_of_hello));
  const EntityId root = team.tree(0).children(main_tree()).at(0);
  EXPECT_EQ(team.run().partner_failure, "");
  team.act(0, intent::SetLock{root});
  team.ask("Again.", saying(R"(<work>{"format": 1}</work>)"));
  EXPECT_TRUE(team.tree(0).living(root));
  EXPECT_THAT(team.run().partner_failure, HasSubstr("has locked"));
}

TEST(ModelProgram, SyncsBeforeItLooksWhereWorkComesOnlyOnRequest) {
  SeatedTeam team{study_with(a_model(R"(, "changes": "none")"), "async")};
  team.add(0, "wait", main_tree());
  team.ask("Good?", saying(offer_of_hello));
  EXPECT_THAT(team.posts.at(0).body, HasSubstr(R"(\"wait\")"));
  EXPECT_THAT(team.chat(), testing::ElementsAre("You: Good?", "Partner: Try this."));
  EXPECT_EQ(team.editor(0).desk.document(2)->count(kind::node), 1);
}

TEST(ModelProgram, TakesTheInitiativeOnlyAfterOthersHaveWorked) {
  SeatedTeam team{study_with(a_model(R"(, "initiative_seconds": 20)"))};
  team.pass(18s);
  EXPECT_EQ(team.posts.size(), 0);
  team.pass(60s);
  EXPECT_EQ(team.posts.size(), 1);
  team.add(0, "wait");
  team.pass(2s);
  EXPECT_EQ(team.posts.size(), 2);
  EXPECT_EQ(team.run().partner_failure, "");
}

TEST(ModelProgram, NonsenseChangesNothingAndMarksTheTrial) {
  for (const auto& [answer, reason] : std::vector<std::pair<pilot::HttpAnswer, std::string>>{
           {saying(R"(Done! <work>{"format": 1, "root": {"type": "dance"}}</work>)"), "dance"},
           {saying("Done! <work>{"), "It has no </work>."},
           {saying(""), "It says nothing"},
           {saying("Once upon a", "length"), "cut short"},
           {{.status = 200, .body = "<html>"}, "not a chat completion"},
           {{.status = 404}, "status 404"}}) {
    SeatedTeam team{study_with(a_model())};
    team.ask("Go.", answer);
    EXPECT_THAT(team.chat(), testing::ElementsAre("You: Go."));
    EXPECT_FALSE(team.work().partners.at(0).connected);
    const console::Overview overview = overview_of(team.flow(), team.clock.now());
    EXPECT_THAT(overview.warnings, testing::Contains(HasSubstr(reason)));
    EXPECT_THAT(overview.people.at(0).alerts, testing::ElementsAre("Partner failed"));

    team.ask("Again.", saying("Here."));
    EXPECT_TRUE(team.work().partners.at(0).connected);
    EXPECT_THAT(team.run().partner_failure, HasSubstr(reason));
  }
}

TEST(ModelProgram, TheCapHoldsAcrossARestart) {
  SeatedTeam team{study_with(a_model(R"(, "max_calls": 1)"))};
  team.ask("One.", saying("Yes."));
  team.restart();
  team.ask("Two.", saying("Yes."));
  team.ask("Three.", saying("Yes."));
  EXPECT_EQ(team.posts.size(), 1);
  EXPECT_EQ(team.logged("partner_failed"), 1);
}

TEST(ModelProgram, ErasureTakesWhatWasSentAndAnswered) {
  SeatedTeam team{study_with(a_model())};
  team.ask("I am Zebedee.", saying(offer_of_hello));
  team.act(0, intent::AnswerSuggestion{.number = 1, .accepted = true});
  EXPECT_THAT(team.whole_log(), HasSubstr("Zebedee"));
  team.act(0, intent::Withdraw{.erase = true});
  team.pass(2s);
  EXPECT_EQ(team.logged("erased"), 1);
  EXPECT_THAT(team.whole_log(), testing::Not(HasSubstr("Zebedee")));
}

}  // namespace
}  // namespace tandem
