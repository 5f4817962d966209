#include <gmock/gmock.h>

#include "harness/results/ethics_packet.hpp"
#include "harness/results/report/plan_record.hpp"
#include "tests/harness/partners/seated_team.hpp"

namespace tandem {
namespace {

using testing::HasSubstr;

std::string mistakes_in(const StudyFiles& files) {
  const Result<Study> study = parse_study(files);
  return study ? "" : study.refusal().what();
}

TEST(PartnerReader, NamesTheCauseAndTheFix) {
  EXPECT_THAT(mistakes_in(study_with(R"("kind": "modle")")), HasSubstr(R"(Did you mean "model"?)"));
  EXPECT_THAT(mistakes_in(study_with(R"("kind": "model", "model": "m", "prompt": "p")")), HasSubstr("url"));
  EXPECT_THAT(mistakes_in(study_with(R"("kind": "wizard", "prompt": "p")")), HasSubstr("Only a model has this."));
  EXPECT_THAT(mistakes_in(study_with(R"("kind": "script")", "none")), HasSubstr("people work alone"));
  EXPECT_THAT(mistakes_in(study_with(R"("kind": "script")", "live", 8)), HasSubstr("at most 8 seats"));
  EXPECT_THAT(mistakes_in(study_with(a_model(), "async")), HasSubstr("A suggestion is for a work that all share."));
}

TEST(PartnerReader, RefusesAKeyInTheFileWithoutRepeatingIt) {
  for (const std::string& keys :
       {a_model(R"(, "key_env": "sk-hunter2")"),
        std::string{R"("kind": "model", "url": "https://me:hunter2@localhost/v1", "model": "m", "prompt": "p")"}}) {
    EXPECT_THAT(mistakes_in(study_with(keys)), testing::AllOf(HasSubstr("key"), testing::Not(HasSubstr("hunter2"))));
  }
}

TEST(PartnerReader, TakesTheBaseOfTheApiOrTheWholeAddress) {
  const auto address = [](std::string_view url) {
    const std::string keys = fmt::format(R"("kind": "model", "url": "{}", "model": "m", "prompt": "p")", url);
    return parse_study(study_with(keys))->conditions[0].partner->model.url;
  };
  EXPECT_EQ(address("http://localhost:1"), "http://localhost:1/chat/completions");
  EXPECT_EQ(address("http://localhost:1/v1/"), "http://localhost:1/v1/chat/completions");
  EXPECT_EQ(address("http://localhost:1/v1/chat/completions?v=2"), "http://localhost:1/v1/chat/completions?v=2");
}

TEST(PartnerReader, TakesThePromptFromAPageAndPutsItInThePlansHash) {
  StudyFiles files = study_with(R"("kind": "model", "url": "http://localhost:1", "model": "m", "prompt": "role")");
  files["pages/role.md"] = "Be kind.";
  const Study kind = *parse_study(files);
  EXPECT_EQ(kind.conditions[0].partner->model.prompt, "Be kind.");
  files["pages/role.md"] = "Be curt.";
  EXPECT_NE(results::plan_hash(kind), results::plan_hash(*parse_study(files)));
}

TEST(PartnerPacket, FlagsDeceptionAndSaysWhatLeavesTheServer) {
  const auto packet = [](std::string_view keys) { return results::ethics_packet(*parse_study(study_with(keys)), {}); };
  EXPECT_THAT(packet(R"("kind": "wizard", "told": "ai")"),
              HasSubstr("Deception: participants are told that the partner is an AI, but it is a researcher."));
  EXPECT_THAT(packet(R"("kind": "wizard")"), testing::Not(HasSubstr("Deception")));
  EXPECT_THAT(packet(a_model()), testing::AllOf(HasSubstr("are sent to http://127.0.0.1:9/v1/chat/completions"),
                                                HasSubstr("Be brief."), testing::Not(HasSubstr("unencrypted"))));
}

}  // namespace
}  // namespace tandem
