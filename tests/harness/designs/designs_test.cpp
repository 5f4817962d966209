#include <gmock/gmock.h>

#include "harness/results/codebook.hpp"
#include "harness/results/ethics_packet.hpp"
#include "harness/results/report.hpp"
#include "harness/results/tables.hpp"
#include "harness/results/wide_scores.hpp"
#include "harness/study/measures/tool_measures.hpp"
#include "tests/harness/designs/piloted.hpp"

namespace tandem::results {
namespace {

using testing::AllOf;
using testing::Contains;
using testing::Each;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

double mean_at(const reports::SliceFinding& found, std::size_t level) {
  return found.results.descriptives.at(level).mean;
}

TEST(Designs, LearningTogetherPilotsToATrueReport) {
  const Piloted pilot{*read_checked_study("studies/learning-together"), 16};
  EXPECT_EQ(pilot.data.flow().teams().size(), 16);
  EXPECT_THAT(cells_of(pilot.evidence.participants, "status"), AllOf(testing::SizeIs(32), Each("finished")));
  EXPECT_EQ(cells_of(pilot.evidence.scores, "team", {{"pairing", "mixed"}}).size(), 8 * 2 * 4);
  EXPECT_THAT(cells_of(pilot.evidence.scores, "experience", {{"pairing", "novices"}}), Each("novice"));

  const reports::Finding& efficacy = pilot.finding("efficacy");
  EXPECT_THAT(effects_of(efficacy), testing::UnorderedElementsAre("Occasion", "Pairing", HasSubstr("×")));
  EXPECT_EQ(efficacy.sample.units.size(), 16);
  EXPECT_NEAR(mean_at(efficacy.margins.at(0), 0), pilot.mean("efficacy_pre"), 1e-9);
  EXPECT_NEAR(mean_at(efficacy.margins.at(0), 1), pilot.mean("efficacy_post"), 1e-9);
  EXPECT_NEAR(mean_at(pilot.finding("seconds").margins.at(0), 1), pilot.mean("seconds", {{"sharing", "live"}}), 1e-6);
  EXPECT_NEAR(mean_at(pilot.finding("learned").slices.at(0), 0), pilot.mean("learned", {{"pairing", "mixed"}}), 1e-9);
  EXPECT_THAT(cells_of(pilot.evidence.scores, "impression"), Each(Not("")));
  EXPECT_THAT(cells_of(pilot.evidence.scores, "quiz_tries"), AllOf(Contains("1"), Contains("2")));

  for (const char* truth : {"Each condition had 2 trials in a row", "In each of 4 trials",
                            "had a break of 5 minutes (only between conditions)", "had up to 2 tries, with feedback",
                            "(with pictures and video)", "Self-efficacy questionnaire (pre)",
                            "2 questions were asked only after a certain answer.", "The study was shown in German.",
                            "Conditions were counterbalanced over both orders",
                            "every condition and every position had each task equally often"})
    EXPECT_THAT(pilot.report, HasSubstr(truth));
  EXPECT_THAT(pilot.report, Not(HasSubstr("To go on, they had to answer"))) << "A quiz screens nobody out.";
  EXPECT_THAT(wide_scores(pilot.evidence.scores, pilot.data.flow()).columns(),
              testing::IsSupersetOf({"seconds.async.1", "seconds.live.2", "efficacy_pre"}));
  EXPECT_THAT(
      cells_of(codebook_table(pilot.data.flow()), "meaning", {{"name", "stuck_how"}}),
      ElementsAre(HasSubstr("Asked only if “Sind Sie irgendwann nicht weitergekommen?” was answered with “Ja”.")));
  EXPECT_THAT(report_page(pilot.data), AllOf(HasSubstr("16 of 16"), Not(HasSubstr("32 of 32"))))
      << "Chat is used by people, not trials.";
  const std::string packet = ethics_packet(pilot.data.study(), "studies/learning-together");
  for (const char* part : {"Quiz (up to 2 tries, with feedback)", "(Between conditions) Break of 5 minutes",
                           "Shown only if", "data:image/svg+xml;base64,", "[Video ohne Ton", "number of keystrokes",
                           "(with typed text)", "mühsam – leicht"})
    EXPECT_THAT(packet, HasSubstr(part));
}

TEST(Designs, SoloPairOrTriadPilotsToATrueReport) {
  const OwnStudy study{
      .keys =
          R"("tasks": ["a"], "factors": [{"id": "size", "label": "Team size", "between": true, "levels": [{"id": "solo", "label": "Solo"}, {"id": "pair", "label": "Pair"}, {"id": "triad", "label": "Triad"}]}],
    "conditions": [{"id": "solo", "levels": {"size": "solo"}, "mode": "live", "team_size": 1}, {"id": "pair", "levels": {"size": "pair"}, "mode": "live"},
                   {"id": "triad", "levels": {"size": "triad"}, "mode": "live", "team_size": 3}],
    "plan": {"measures": [{"id": "seconds", "test": "anova", "primary": true}]},
    "pilot": {"seconds": {"mean": {"solo": 900, "pair": 600, "triad": 300}, "sd": 30}})"};
  for (const std::size_t teams : {1U, 2U, 4U})
    EXPECT_EQ(Piloted(study.files(), teams).data.flow().teams().size(), teams);
  const Piloted pilot{study.files(), 12};
  EXPECT_THAT(cells_of(pilot.evidence.participants, "status"), AllOf(testing::SizeIs(24), Each("finished")));
  for (const Team& team : pilot.data.flow().teams())
    EXPECT_EQ(team.members.size(), team.order == "solo-A" ? 1 : team.order == "pair-A" ? 2 : 3);
  EXPECT_EQ(pilot.finding("seconds").sample.units.size(), 12);
  EXPECT_TRUE(pilot.finding("seconds").shows_a_difference());
  EXPECT_THAT(cells_of(pilot.evidence.scores, "edit_share", {{"size", "solo"}}), Each(""));
  EXPECT_THAT(pilot.report, AllOf(HasSubstr("A team had 1 member in Solo, 2 members in Pair and 3 members in Triad."),
                                  Not(HasSubstr("Say what else set the levels"))));
}

TEST(Designs, AToolsEventsAreAPlannedMeasure) {
  const OwnStudy study{
      .keys =
          R"("tasks": ["a", "b"], "conditions": [{"id": "old", "mode": "live", "tool": "https://example.org/old#top"}, {"id": "new", "mode": "live", "tool": "https://example.org/new"}],
    "tool_measures": [{"id": "errors", "label": "Errors", "event": "error", "rule": "count"}, {"id": "delay", "event": "saved", "rule": "mean", "field": "ms"}],
    "plan": {"measures": [{"id": "errors", "test": "t", "primary": true}]},
    "pilot": {"tool_measures": {"errors": {"mean": {"old": 7, "new": 2}, "sd": 0}, "delay": {"mean": 40, "sd": 0}}})"};
  const Piloted pilot{study.files(), 4};
  EXPECT_EQ(pilot.mean("errors", {{"condition", "old"}}), 7);
  EXPECT_EQ(pilot.mean("errors", {{"condition", "new"}}), 2);
  EXPECT_EQ(pilot.mean("delay"), 40);
  EXPECT_THAT(pilot.report, AllOf(HasSubstr("Errors was the number of “error” events that the tool reported"),
                                  Not(HasSubstr("behaviour tree"))));
}

TEST(Designs, StoryPatternsPilotsToAReportWithEffectSizesAndGraphs) {
  const Piloted pilot{*read_checked_study("studies/story-patterns"), 4};
  EXPECT_THAT(cells_of(pilot.evidence.scores, "correctness"), AllOf(testing::SizeIs(16), Each("1")));
  EXPECT_THAT(pilot.report,
              AllOf(HasSubstr("Participants built game stories"),
                    HasSubstr("In Menus, everyone had menus in place of dragging."),
                    HasSubstr("the mean of 7 items, rated from 1 to 4"), HasSubstr("dav = "), HasSubstr("rrb = "),
                    HasSubstr("Final story of team T4 in trial 2"), HasSubstr("[2 of 2] Return")));
}

TEST(Designs, MyOwnPrototypePilotsToATrueReport) {
  const Piloted pilot{*read_checked_study("studies/own-tool"), 12};
  EXPECT_THAT(cells_of(pilot.evidence.participants, "status"), AllOf(testing::SizeIs(24), Each("finished")));
  EXPECT_NEAR(pilot.mean("errors", {{"condition", "list"}}), 3, 0.75);
  EXPECT_NEAR(pilot.mean("errors", {{"condition", "columns"}}), 1.5, 0.75);
  EXPECT_EQ(pilot.finding("errors").sample.units.size(), 12);
  EXPECT_EQ(pilot.finding("quality").sample.units.size(), 12);
  for (const Team& team : pilot.data.flow().teams()) {
    for (const std::size_t position : {1, 2})
      EXPECT_EQ(pilot.data.flow().raters().of_work(team.members.front(), position).size(), 3);
  }
  EXPECT_THAT(pilot.report,
              AllOf(HasSubstr("In List, participants worked in a web tool (tool/index.html?layout=list)"),
                    HasSubstr("In Columns, participants worked in a web tool (tool/index.html?layout=columns)"),
                    HasSubstr("The team edited one shared workspace. Everyone had text chat."),
                    HasSubstr("Errors was the number of “error” events that the tool reported"),
                    HasSubstr("A treasure hunt between the shelves"), Not(HasSubstr("behaviour tree")),
                    Not(HasSubstr("Tandem’s editor"))));
  EXPECT_THAT(ethics_packet(pilot.data.study()), HasSubstr("may load nothing from other sites"));
}

TEST(Designs, APrototypeOnAnotherSiteNeedsNoSolutionAndItsSecretStaysOutOfThePaper) {
  StudyFiles files = *read_study_files("studies/own-tool");
  std::erase_if(files, [](const auto& file) { return file.first.ends_with("solution.tool.json"); });
  std::string& study = files.at("study.json");
  const std::string bundled = "tool/index.html?layout=list";
  study.replace(study.find(bundled), bundled.size(), "https://example.org/old?key=hush");
  const Piloted pilot{files, 4};
  EXPECT_THAT(cells_of(pilot.evidence.scores, "outcome"), AllOf(testing::SizeIs(16), Each("completed")));
  EXPECT_THAT(pilot.report, AllOf(HasSubstr("a web tool (https://example.org/old)"), Not(HasSubstr("hush"))));
  EXPECT_THAT(ethics_packet(pilot.data.study()), HasSubstr("That site learns"));
}

TEST(Designs, AToolMeasureTakesTheNumbersThatThereAre) {
  const std::vector<event::ToolReported> events{{"x", R"({"a": {"b": 4}})"},
                                                {"y", R"({"a": {"b": 99}})"},
                                                {"x", R"({"a": {"b": "soon"}})"},
                                                {"x", "[]"},
                                                {"x", R"({"a": {"b": "1.5"}})"}};
  const auto by = [&](ToolRule rule, const char* event = "x") {
    return value_of({.event = event, .rule = rule, .field = "a.b"}, events);
  };
  EXPECT_EQ(by(ToolRule::count), 4);
  EXPECT_EQ(by(ToolRule::sum), 5.5);
  EXPECT_EQ(by(ToolRule::mean), 2.75);
  EXPECT_EQ(by(ToolRule::max), 4);
  EXPECT_EQ(by(ToolRule::last), 1.5);
  EXPECT_EQ(by(ToolRule::sum, "z"), 0);
  EXPECT_EQ(by(ToolRule::mean, "z"), std::nullopt);
}

TEST(Designs, OccasionsInsideTheTrialsCrossTheConditions) {
  OwnStudy study{
      .keys =
          R"("tasks": ["a", "b"], "conditions": [{"id": "sync", "mode": "sync"}, {"id": "live", "mode": "live"}], "plan": {"measures": [{"id": "calm", "test": "anova", "primary": true}]})",
      .in_trials =
          R"(, {"type": "questionnaire", "questionnaire": "mood", "occasion": "now"}, {"type": "break", "minutes": 1}, {"type": "questionnaire", "questionnaire": "mood", "occasion": "later"})"};
  study.questionnaires["mood"] = fmt::format(R"("pages": [{{"items": [{{"id": "calm", {}}}]}}])", one_to_five);
  const Piloted pilot{study.files(), 6};
  EXPECT_THAT(effects_of(pilot.finding("calm")),
              testing::UnorderedElementsAre("Occasion", "Condition", HasSubstr("×")));
  EXPECT_NEAR(mean_at(pilot.finding("calm").margins.at(0), 1), pilot.mean("calm_later"), 1e-9);
  const std::vector<reports::SliceFinding>& slices = pilot.finding("calm").slices;
  ASSERT_EQ(slices.size(), 4);
  EXPECT_NEAR(mean_at(slices[0], 1), pilot.mean("calm_later", {{"condition", "sync"}}), 1e-9);
  EXPECT_NEAR(mean_at(slices[1], 0), pilot.mean("calm_now", {{"condition", "live"}}), 1e-9);
  EXPECT_NEAR(mean_at(slices[2], 1), pilot.mean("calm_now", {{"condition", "live"}}), 1e-9);
  EXPECT_NEAR(mean_at(slices[3], 0), pilot.mean("calm_later", {{"condition", "sync"}}), 1e-9);
}

TEST(Designs, TwoTutorialsAreComparedByATestOfKnowledgeBeforeAndAfter) {
  constexpr auto test = R"({{"type": "quiz", "questionnaire": "know", "feedback": false, "occasion": "{}"}})";
  OwnStudy study{.keys = R"("team_size": 1, "tasks": ["a", "b"], "repeats": 2,
        "factors": [{"id": "training", "label": "Training", "between": true, "levels": [{"id": "told"}, {"id": "shown"}]}],
        "conditions": [{"id": "told", "levels": {"training": "told"}, "mode": "none", "tutorial": "more"},
                       {"id": "shown", "levels": {"training": "shown"}, "mode": "none", "tutorial": "end"}],
        "plan": {"measures": [{"id": "know_first_try", "label": "Knowledge", "test": "describe"}]},
        "pilot": {"answers": [{"questionnaire": "know", "wrong": 1},
                              {"questionnaire": "know", "occasion": "post", "wrong": {"shown": 0}}]})",
                 .before = fmt::format(test, "pre") + ", ",
                 .in_trials = R"(, {"type": "tutorial"})",
                 .after = ", " + fmt::format(test, "post")};
  study.questionnaires["know"] =
      R"("label": "Knowledge", "pages": [{"items": [{"id": "both", "type": "multiple", "text": "Which?",
    "options": [{"id": "a", "text": "A"}, {"id": "b", "text": "B"}, {"id": "c", "text": "C"}], "accept": ["a", "b"]}]}])";
  const Piloted pilot{study.files(), 4};
  EXPECT_EQ(pilot.mean("know_first_try_pre"), 0);
  EXPECT_EQ(pilot.mean("know_first_try_post", {{"training", "told"}}), 0);
  EXPECT_EQ(pilot.mean("know_first_try_post", {{"training", "shown"}}), 1);
  EXPECT_THAT(
      pilot.report,
      AllOf(HasSubstr("had one try, with no feedback, at the Knowledge questionnaire (pre)"),
            HasSubstr("Knowledge was the number of right answers to the 1 question of the Knowledge questionnaire"),
            HasSubstr("Each level of Training had its own tutorial.")));
  EXPECT_THAT(ethics_packet(pilot.data.study()),
              AllOf(HasSubstr("Any answer but exactly “A” and “B”"), HasSubstr("varied between participants"),
                    Not(HasSubstr("partner is"))));
}

TEST(Designs, WhatIsAskedOnceCanOnlyBeDescribedWhereEveryoneMeetsEveryCondition) {
  OwnStudy study{.after = R"(, {"type": "questionnaire", "questionnaire": "mood"})"};
  study.questionnaires["mood"] = fmt::format(R"("pages": [{{"items": [{{"id": "calm", {}}}]}}])", one_to_five);
  const auto planned = [&](const std::string& test) {
    study.keys =
        R"("tasks": ["a", "b"], "conditions": [{"id": "sync", "mode": "sync"}, {"id": "live", "mode": "live"}], "plan": {"measures": [{"id": "calm", "test": ")" +
        test + "\"}]}";
    return study.mistakes();
  };
  EXPECT_THAT(planned("t"), HasSubstr("so there is nothing to compare"));
  ASSERT_EQ(planned("describe"), "");
  const Piloted pilot{study.files(), 3};
  EXPECT_EQ(pilot.finding("calm").slices.at(0).results.descriptives.at(0).n, 6) << "Each person counts once.";
}

TEST(Designs, PilotsErrAndRunOutOfTimeAtTheStatedRates) {
  StudyFiles files = *read_study_files("studies/learning-together");
  std::string& text = files["study.json"];
  for (const auto& [before, after] :
       {std::pair{R"("mistakes": 0.2)", R"("mistakes": {"async_mixed": 1, "live_mixed": 1})"},
        {R"("timeouts": 0.05)", R"("timeouts": {"live_novices": 1})"}})
    text.replace(text.find(before), std::string_view{before}.size(), after);
  const Piloted pilot{files, 4};
  EXPECT_THAT(cells_of(pilot.evidence.scores, "correctness", {{"pairing", "mixed"}}), Each(Not("1")));
  EXPECT_EQ(pilot.mean("correctness", {{"pairing", "novices"}}), 1);
  EXPECT_EQ(pilot.mean("finished", {{"condition", "live_novices"}}), 0);
  EXPECT_EQ(pilot.mean("finished"), 0.75);
}

TEST(Designs, PilotsRateTheFeaturesThatTheyUsedAndNoOthers) {
  const Piloted pilot{EditedStudy{}.files(), 6};
  const std::vector<analysis::Filter> together{{"condition", "async"}, {"condition", "sync"}};
  std::size_t unused = 0;
  for (const std::string feature : {"preview", "history", "conflicts", "chat"}) {
    const std::vector<std::string> ratings = cells_of(pilot.evidence.scores, feature, together);
    const std::vector<std::string> uses = cells_of(pilot.evidence.scores, feature + "_uses", together);
    for (std::size_t row = 0; row < ratings.size(); ++row)
      EXPECT_EQ(ratings[row].empty(), uses[row] == "0") << feature << row;
    EXPECT_THAT(ratings, Contains(Not("")));
    unused += static_cast<std::size_t>(std::ranges::count(ratings, ""));
  }
  EXPECT_GT(unused, 0);
}

}  // namespace

}  // namespace tandem::results
