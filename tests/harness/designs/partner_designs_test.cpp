#include <fmt/format.h>
#include <gmock/gmock.h>

#include "harness/results/codebook.hpp"
#include "harness/results/ethics_packet.hpp"
#include "tests/harness/designs/piloted.hpp"

namespace tandem::results {
namespace {

using testing::AllOf;
using testing::Each;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;
using testing::SizeIs;

const Piloted& co_writing() {
  static const Piloted pilot{*read_checked_study("studies/co-writing"), 4};
  return pilot;
}

TEST(PartnerDesigns, CoWritingPilotsToATrueReport) {
  const Piloted& pilot = co_writing();
  EXPECT_THAT(cells_of(pilot.evidence.participants, "status"), AllOf(SizeIs(6), Each("finished")));
  EXPECT_EQ(pilot.finding("quality").sample.units.size(), 4);
  for (const char* truth :
       {"A team had 2 members in Human and 1 member in AI.", "participants were told that it was an AI",
        "In this pilot a simulated partner stood in", "and joined their team.", "answered the Experience questionnaire",
        "In the Experience questionnaire, Enjoyment came from 1 item, rated from 1 to 7.",
        "Share of the final text (of the characters that were added to their final text, the share that they",
        "Judged quality was the mean over a work’s judges.", "Final text of team T1 in trial 1", "The team’s text"})
    EXPECT_THAT(pilot.report, HasSubstr(truth));
  EXPECT_THAT(pilot.report, Not(HasSubstr("Final texts")));
  EXPECT_GT(pilot.mean("chat_seconds"), 0);
}

TEST(PartnerDesigns, AModelThatOnlySuggestsHasAShareOfTheTextAndNoneOfTheEdits) {
  const Piloted& pilot = co_writing();
  // The person writes 281 of the solution's 525 characters.
  EXPECT_NEAR(pilot.mean("text_share", {{"partner", "ai"}}), 281.0 / 525, 1e-9);
  EXPECT_NEAR(pilot.mean("suggested_share", {{"partner", "ai"}}), 244.0 / 525, 1e-9);
  EXPECT_GT(pilot.mean("writing_turns", {{"partner", "ai"}}), 1);
  for (const char* column : {"edit_share", "edit_evenness", "concurrent_seconds"}) {
    EXPECT_THAT(cells_of(pilot.evidence.scores, column, {{"partner", "ai"}}), ElementsAre("", "")) << column;
    EXPECT_THAT(cells_of(pilot.evidence.scores, column, {{"partner", "human"}}), Each(Not(""))) << column;
  }
}

TEST(PartnerDesigns, AGapThatIsNotClearHasTheDirectionOfItsTest) {
  // The judges rate AI higher, and the writers rate Human higher.
  EXPECT_THAT(co_writing().report, AllOf(HasSubstr("(Human − AI = "), Not(HasSubstr("AI − Human"))));
}

TEST(PartnerDesigns, AScalesAxisIsThatOfItsItems) {
  for (const std::string id : {"ownership", "quality"}) {
    const auto range = std::ranges::find(co_writing().findings, id, &reports::MeasureFindings::id)->range.value();
    EXPECT_DOUBLE_EQ(range.low, 1) << id;
    EXPECT_DOUBLE_EQ(range.high, 7) << id;
  }
}

TEST(PartnerDesigns, TheCodebookOfATextsScoresNamesNoTree) {
  EXPECT_THAT(cells_of(codebook_table(co_writing().data.flow()), "meaning", {{"file", "scores.csv"}}),
              Each(AllOf(Not(HasSubstr("tree")), Not(HasSubstr("node")), Not(HasSubstr("five kinds")))));
}

TEST(PartnerDesigns, TheEthicsPacketSaysWhatIsKeptOfTheWork) {
  EXPECT_THAT(ethics_packet(co_writing().data.study()),
              AllOf(HasSubstr("Every keystroke and paste in a text is recorded, including all that was deleted"),
                    HasSubstr("model_called"), Not(HasSubstr("Not which keys")), Not(HasSubstr("outside tool"))));
  EXPECT_THAT(ethics_packet(*parse_study(*read_checked_study("studies/own-tool"))),
              AllOf(HasSubstr("Every value that the researcher’s tool stores is recorded"),
                    Not(HasSubstr("the outside tool")), Not(HasSubstr("model_called"))));
}

/// Each team writes with a person, a model or a wizard, then alone, and then with that partner again.
StudyFiles human_or_ai_partner() {
  std::vector<std::string> conditions;
  std::vector<std::string> orders;
  for (
      const auto& [id, partner] : std::vector<std::pair<std::string, std::string>>{
          {"person", ""},
          {"model",
           R"(, "partner": {"kind": "model", "url": "http://127.0.0.1:9/v1", "model": "small", "prompt": "Be brief."})"},
          {"wizard", R"(, "partner": {"kind": "wizard", "told": "ai"})"}}) {
    for (const std::string phase : {"first", "solo", "last"}) {
      conditions.push_back(fmt::format(
          R"({{"id": "{0}_{1}", "levels": {{"partner": "{0}", "phase": "{1}"}}, "team_size": {2}, "mode": {3}}})", id,
          phase, partner.empty() ? 2 : 1, phase == "solo" ? R"("none")" : R"("live", "features": ["chat"])" + partner));
    }
    orders.push_back(fmt::format(R"({{"id": "{0}", "conditions": ["{0}_first", "{0}_solo", "{0}_last"]}})", id));
  }
  StudyFiles files{{"pages/consent.md", "May we?"}, {"pages/end.md", "Thank you."}};
  files["study.json"] =
      R"({"format": 1, "title": "Mine", "tasks": ["a", "b", "c"], "swap_roles": true,
    "roles": [{"id": "writer", "label": "Writer", "may_change": ["text"]},
              {"id": "editor", "label": "Editor", "may_change": ["text", "comments"]}],
    "factors": [{"id": "partner", "label": "Partner", "between": true, "levels": [{"id": "person"}, {"id": "model"}, {"id": "wizard"}]},
                {"id": "phase", "label": "Phase", "levels": [{"id": "first"}, {"id": "solo"}, {"id": "last"}]}],
    "plan": {"measures": [{"id": "text_share", "test": "describe"}]},
    "steps": [{"type": "consent", "page": "consent"}, {"type": "pairing"},
              {"type": "trials", "steps": [{"type": "task", "limit_minutes": 30}]}, {"type": "end", "page": "end"}], )" +
      fmt::format(R"("conditions": [{}], "orders": [{}]}})", fmt::join(conditions, ", "), fmt::join(orders, ", "));
  for (const std::string task : {"a", "b", "c"}) {
    files["tasks/" + task + "/task.json"] = R"({"format": 1, "craft": "text", "title": "Task )" + task + "\"}";
    files["tasks/" + task + "/brief.md"] = "Write.";
    files["tasks/" + task + "/start.text.md"] = "";
    files["tasks/" + task + "/solution.text.md"] = "One ship came. Two men left. The sea rose. All was well.";
  }
  return files;
}

TEST(PartnerDesigns, HumanOrAiPartnerPilotsToATrueReport) {
  const Piloted pilot{human_or_ai_partner(), 6};
  const analysis::Table& scores = pilot.evidence.scores;
  EXPECT_THAT(cells_of(pilot.evidence.participants, "status"), AllOf(SizeIs(8), Each("finished")));
  for (const std::string& person : cells_of(pilot.evidence.participants, "participant")) {
    EXPECT_THAT(cells_of(scores, "role", {{"participant", person}}),
                testing::AnyOf(ElementsAre("writer", "", "editor"), ElementsAre("editor", "", "writer")));
  }
  // Each author writes two of the four sentences.
  EXPECT_THAT(cells_of(scores, "text_share", {{"phase", "first"}, {"phase", "last"}}), AllOf(SizeIs(16), Each("0.5")));
  EXPECT_THAT(cells_of(scores, "text_share", {{"condition", "person_solo"}}), Each("1"));
  EXPECT_EQ(pilot.mean("suggested_share", {{"condition", "model_first"}}), 0.5);
  EXPECT_EQ(pilot.mean("suggested_share", {{"condition", "wizard_first"}}), 0);
  EXPECT_EQ(pilot.mean("edit_share", {{"condition", "wizard_first"}}), 0.5);
  EXPECT_THAT(cells_of(scores, "edit_share", {{"partner", "model"}}), Each(""));
  for (const char* truth :
       {"Participants wrote texts", "A team had 2 members in person, 1 member in model and 1 member in wizard.",
        "Members had the roles Writer and Editor, except when they worked alone.",
        "Members swapped roles from each trial together to the next.", "a further seat was filled by a language model",
        "a researcher (a wizard); participants were falsely told that it was an AI",
        "Participants gave consent and joined their team."})
    EXPECT_THAT(pilot.report, HasSubstr(truth));
}

}  // namespace
}  // namespace tandem::results
