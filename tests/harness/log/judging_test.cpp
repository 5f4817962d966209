#include <gmock/gmock.h>

#include "analysis/reading/read_table.hpp"
#include "harness/results/export.hpp"
#include "harness/results/rating_tables.hpp"
#include "harness/results/tables.hpp"
#include "tests/harness/designs/own_study.hpp"
#include "tests/harness/log/logged_study.hpp"

namespace tandem {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

StudyFiles judged_study(std::size_t judges_per_work) {
  StudyFiles files =
      remote_study(fmt::format(R"("judging": {{"questionnaire": "view", "judges_per_work": {}}},)", judges_per_work));
  files["questionnaires/view.json"] =
      fmt::format(R"({{"format": 1, "title": "View", "pages": [{{"items": [{{"id": "merit", {}}}]}}]}})", one_to_five);
  return files;
}

/// Each team's first member adds a node and says something in both trials. In the one done alone, that leaves two
/// works.
struct Rated : LoggedStudy {
  explicit Rated(std::size_t teams, std::size_t judges_per_work = 3) : LoggedStudy{judged_study(judges_per_work)} {
    for (std::size_t first = 0; first < 2 * teams; first += 2) {
      study->consent();
      study->consent();
      for (int trial = 0; trial < 2; ++trial) {
        for (const std::size_t person : {first, first + 1}) study->act(person, intent::Continue{});
        study->add(first, "wait");
        study->act(first, intent::SendChat{"I live in Tarbert."});
        for (const std::size_t person : {first, first + 1}) study->act(person, intent::SetDone{});
      }
    }
  }

  console::Answered command(const Action& action) { return ConsolePeer{*study}.command(action); }
  std::string invite(RaterKind role) { return command(action::InviteRater{.role = role, .label = "Kim"}).tokens.at(0); }

  std::size_t new_judge() {
    const std::size_t judge = study->visit({{"link", invite(RaterKind::judge)}});
    study->act(judge, intent::Continue{});
    return judge;
  }

  /// Returns how many works there were.
  std::size_t rate_all(std::size_t judge, double merit) {
    std::size_t works = 0;
    for (; study->shows<screen::Work>(judge); ++works) {
      study->act(judge, intent::Continue{});
      study->act(judge, intent::SetAnswer{.item = "merit", .answer = rated(merit)});
      study->act(judge, intent::Continue{});
    }
    return works;
  }
};

TEST(Judging, AWorkGetsOnlyItsJudgesAndItsMeasureIsTheirMean) {
  Rated lab{2, 2};
  EXPECT_EQ(lab.rate_all(lab.new_judge(), 2), 6) << "Partners in Sync hand in one work.";
  EXPECT_EQ(lab.rate_all(lab.new_judge(), 5), 6);
  EXPECT_EQ(lab.rate_all(lab.new_judge(), 1), 0);
  EXPECT_EQ(cells_of(scores_table(lab.data()), "merit"), std::vector<std::string>(8, "3.5"));
}

TEST(Judging, EachJudgeHasAnOrderOfTheirOwn) {
  Rated lab{4};
  for (int judge = 0; judge < 2; ++judge) lab.rate_all(lab.new_judge(), 3);
  const analysis::Table ratings = ratings_table(lab.data());
  const auto first = cells_of(ratings, "authors", {{.column = "judge", .value = "J1"}});
  const auto second = cells_of(ratings, "authors", {{.column = "judge", .value = "J2"}});
  EXPECT_NE(first, second);
  EXPECT_THAT(first, testing::UnorderedElementsAreArray(second));
}

TEST(Judging, AJudgeCannotChangeTheWorkOrSkipAQuestion) {
  Rated lab{1};
  const std::size_t judge = lab.new_judge();
  const std::size_t edits = lab.study->logged("transaction");
  const Document before = lab.study->tree(judge);
  lab.study->act(judge, intent::AddNode{.type = "say"});
  EXPECT_EQ(contents(lab.study->tree(judge)), contents(before));
  EXPECT_EQ(lab.study->logged("transaction"), edits);
  lab.study->act(judge, intent::Continue{});
  lab.study->act(judge, intent::Continue{});
  EXPECT_TRUE(lab.study->shows<screen::Questions>(judge));
}

TEST(Judging, AnAnswerOutlastsDaysOfDowntimeAndAnEndedLinkStops) {
  Rated lab{1};
  const std::size_t judge = lab.new_judge();
  lab.study->act(judge, intent::Continue{});
  lab.study->act(judge, intent::SetAnswer{.item = "merit", .answer = rated(4)});
  lab.study->crash(std::chrono::days{9});
  lab.study->settle();
  EXPECT_EQ(lab.study->screen<screen::Questions>(judge).answers.at("merit"), rated(4));
  lab.command(action::RelinkRater{.role = RaterKind::judge, .rater = 1, .ended = true});
  lab.pass(1);
  EXPECT_THAT(lab.study->model(judge).dismissed, HasSubstr("no longer works"));
}

TEST(Judging, AWorkIsKeptOnlyForAJudgeWhoIsStillThere) {
  Rated lab{1, 1};
  const std::size_t leaver = lab.new_judge();
  const std::size_t other = lab.new_judge();
  EXPECT_EQ(lab.rate_all(other, 3), 2);
  lab.study->leave(leaver);
  lab.study->pass(std::chrono::seconds{2});
  EXPECT_EQ(lab.rate_all(other, 3), 1);
}

TEST(Judging, RatingsOnAnotherScaleAreNeverAveragedInButRewordingKeepsThem) {
  Rated lab{1};
  lab.rate_all(lab.new_judge(), 2);
  const auto change = [&](const std::string& from, const std::string& to) {
    std::string& file = lab.study->files.at("questionnaires/view.json");
    file.replace(file.find(from), from.size(), to);
    lab.study->crash();
    lab.study->settle();
  };
  change("Calm?", "Good?");
  EXPECT_THAT(cells_of(scores_table(lab.data()), "merit"), testing::Each("2"));
  change(R"("max": 5)", R"("max": 9)");
  lab.rate_all(lab.new_judge(), 8);
  EXPECT_THAT(cells_of(scores_table(lab.data()), "merit"), testing::Each("8"));
  EXPECT_EQ(cells_of(ratings_table(lab.data()), "value", {{.column = "counts", .value = "false"}}),
            std::vector<std::string>(3, "2"));
}

TEST(Judging, TheWorkOfSomeoneWhoIsErasedIsNeitherShownNorExported) {
  Rated lab{2};
  lab.rate_all(lab.new_judge(), 3);
  ASSERT_EQ(lab.command(action::Erase{.participant = 1}).refusal, "");
  lab.pass(2);
  EXPECT_EQ(lab.rate_all(lab.new_judge(), 3), 3);
  EXPECT_THAT(cells_of(ratings_table(lab.data()), "team"), testing::Each("T2"));
}

TEST(Judging, TheSpssFileHasTheWideScores) {
  Rated lab{1, 1};
  lab.rate_all(lab.new_judge(), 4);
  results::export_tables(lab.data(), lab.folder.path() / "out");
  const analysis::Table saved = *analysis::read_table(lab.folder.path() / "out" / "scores_wide.sav");
  EXPECT_THAT(cells_of(saved, "participant"), ElementsAre("P1", "P2"));
  EXPECT_THAT(cells_of(saved, "merit.a"), ElementsAre("4", "4"));
}

TEST(Coding, ACoderSeesOnlyTheirOwnCodesAndCanCommandNothing) {
  Rated lab{1};
  lab.command(action::DefineCode{.code = "place"});
  ConsolePeer first{*lab.study, lab.invite(RaterKind::coder)};
  ConsolePeer second{*lab.study, lab.invite(RaterKind::coder)};
  const auto text_for = [](ConsolePeer& coder) {
    coder.say(console::FetchTexts{1});
    return coder.latest<TeamTexts>().texts.at(0);
  };
  first.say(console::CodeText{.team = 1, .text = text_for(first).id, .codes = {"weather"}});
  EXPECT_THAT(first.latest<console::CodeAnswered>().refusal, HasSubstr("code book"));
  first.say(console::CodeText{.team = 1, .text = text_for(first).id, .codes = {"place"}});
  first.say(console::SetTag{.team = 1, .tag = {.id = "t", .position = 1, .code = "place", .coder = 2}});
  EXPECT_THAT(text_for(first).codes, testing::Optional(ElementsAre("place")));
  EXPECT_EQ(text_for(second).codes, std::nullopt);
  EXPECT_THAT(cells_of(tags_table(lab.data()), "coder"), ElementsAre("C1"));

  EXPECT_THAT(second.latest<console::Overview>().people, IsEmpty());
  EXPECT_THAT(second.latest<console::Overview>().raters, IsEmpty());
  second.say(console::Command{action::Exclude{.participant = 1, .reason = "No reason"}});
  EXPECT_EQ(lab.study->logged("excluded"), 0);
}

TEST(Coding, NoExportNamesARaterOrKeepsTheCodesOfAnErasedText) {
  Rated lab{1};
  lab.command(action::DefineCode{.code = "place"});
  ConsolePeer coder{*lab.study, lab.invite(RaterKind::coder)};
  coder.say(console::FetchTexts{1});
  coder.say(console::CodeText{.team = 1, .text = coder.latest<TeamTexts>().texts.at(0).id, .codes = {"place"}});
  EXPECT_THAT(cells_of(codes_table(lab.data()), "code"), ElementsAre("place"));
  lab.command(action::Erase{.participant = 1});
  lab.pass(2);
  EXPECT_THAT(cells_of(codes_table(lab.data()), "code"), IsEmpty());
  results::export_tables(lab.data(), lab.folder.path() / "out");
  const std::string events = *read_file(lab.folder.path() / "out" / "events.csv", 10);
  EXPECT_THAT(events, HasSubstr("rater_invited"));
  EXPECT_THAT(events, Not(testing::ContainsRegex("Kim|Tarbert|text_coded")));
}

}  // namespace
}  // namespace tandem
