#include <gmock/gmock.h>

#include "harness/results/published_wording.hpp"
#include "support/files.hpp"
#include "tests/harness/study/edited_study.hpp"

namespace tandem::results {
namespace {

/// The questionnaire of the bundled study once this text has been pasted over it.
Questionnaire pasted_over(const std::string& id, const std::string& text) {
  EditedStudy study;
  const std::string path = "questionnaires/" + id + ".json";
  return study.write(path, (*reworded(study.files().at(path), pasted_items(text))).file).study().questionnaires.at(id);
}

TEST(Wording, NumbersBulletsAndQuotationMarksAreNotPartOfAnItem) {
  EXPECT_THAT(
      pasted_items("1. One\n\n (2)  Two \n3\tThree\n• “Four”\nQ5: \"Five\"\n- Six\n3D is \"fun\"\n2.5 hours is long\n"),
      testing::ElementsAre("One", "Two", "Three", "Four", "Five", "Six", "3D is \"fun\"", "2.5 hours is long"));
}

TEST(Wording, ItemsTakeTheirLinesInOrderAndTheMarkIsSet) {
  const Questionnaire tlx = pasted_over("nasa_tlx", "A\nB \"b\" \\\nC\nD\nE\nF");
  EXPECT_FALSE(tlx.stand_in);
  EXPECT_EQ(tlx.find("physical")->text, "B \"b\" \\");
  EXPECT_EQ(tlx.find("frustration")->text, "F");
  EXPECT_EQ(pasted_over("nasa_tlx_comparisons", "A\nB\nC\nD\nE\nF").find("mental_vs_effort")->options.at(1).text, "E");
}

TEST(Wording, LinesThatNameTheirItemsMayComeInAnyOrder) {
  EXPECT_EQ(pasted_over("nasa_tlx", "effort: E\nmental: A\nphysical: B\ntemporal: C\nperformance: D\nfrustration: F")
                .find("effort")
                ->text,
            "E");
}

TEST(Wording, ItemsThatAreListedFactorByFactorReachTheirFactors) {
  std::string headed;
  std::string plain;
  const Study bundled = EditedStudy{}.study();
  const Questionnaire& ours = bundled.questionnaires.at("csi");
  for (const Dimension& factor : ours.scales.front().dimensions) {
    headed.insert(0, factor.label + ":\n1. first " + factor.id + "\n2. second " + factor.id + "\n");
    for (const std::string& item : factor.items) plain += "Truly, " + ours.find(item)->text + "\n";
  }
  EXPECT_EQ(pasted_over("csi", headed).find("enjoyment_2")->text, "second enjoyment");
  EXPECT_EQ(pasted_over("csi", plain).find("enjoyment_2")->text, "Truly, " + ours.find("enjoyment_2")->text);
}

TEST(Wording, ASentenceThatAPagesEdgeHasCutIsJoined) {
  EXPECT_THAT(pasted_items("1. « How much was\n  required? »\n2. Was it hard\nNo"),
              testing::ElementsAre("How much was required?", "Was it hard", "No"));
}

TEST(Wording, LinesThatBeginAsOursDoFindTheirPlacesAndBringTheirDefinitions) {
  const std::vector<std::string> lines{"Effort: e",          "Mental Demand: m", "Physical Demand: p",
                                       "Temporal Demand: t", "Frustration: f",   "Performance: o"};
  const auto file = [&](const std::string& id) {
    return reworded(*read_file("studies/nccollab/questionnaires/" + id + ".json", 1), lines)->file;
  };
  EXPECT_THAT(file("nasa_tlx"), testing::HasSubstr(R"("id": "performance", "text": "Performance: o")"));
  EXPECT_THAT(file("nasa_tlx_comparisons"),
              testing::HasSubstr(R"("id": "mental", "text": "Mental Demand", "description": "m")"));
}

TEST(Wording, TooFewLinesAreRefused) {
  const auto result = reworded(EditedStudy{}.files().at("questionnaires/sus.json"), {"One"});
  ASSERT_FALSE(result);
  EXPECT_THAT(result.refusal().what(), testing::StartsWith("It has 1 line, and the questionnaire has 10 items."));
}

}  // namespace

}  // namespace tandem::results
