#include <gmock/gmock.h>

#include "tests/support/remote_study.hpp"

namespace tandem {
namespace {

using namespace std::chrono_literals;
using testing::ElementsAre;
using testing::HasSubstr;

constexpr auto prolific = R"("recruitment": {"entry": "prolific"}, "endings": {"finished": {"code": "C0DE"}},)";

TEST(Admission, ProlificGetsItsCodeBackOnlyOnceTheEndingIsStored) {
  RemoteStudy study{remote_study(prolific)};
  for (const char* id : {"p1", "p2"})
    study.act(study.visit({{"PROLIFIC_PID", id}, {"STUDY_ID", "s"}}), intent::GiveConsent{});
  EXPECT_EQ(study.flow().participant(1).outside_id.study, "s");
  study.do_trial();
  study.act(0, intent::Continue{});
  study.act(1, intent::Continue{});
  study.act(0, intent::SetDone{});
  study.dispatch(1, intent::SetDone{});
  study.reach_hub(1);
  EXPECT_THAT(study.people[1].incoming(), ElementsAre());
  study.settle();
  EXPECT_EQ(study.logged("ended"), 2);
  EXPECT_EQ(study.screen<screen::End>(1).url, "https://app.prolific.com/submissions/complete?cc=C0DE");
}

TEST(Admission, OnlyACodeThatTheResearcherGaveLeadsToProlificsCompletion) {
  const RemoteStudy study{
      remote_study(R"("recruitment": {"entry": "prolific"}, "endings": {"finished": {"code": "C0DE"},
      "partner_left": {"code": "LEFT"}, "stopped": {"url": "https://app.prolific.com/submissions/complete?cc={code}"}},)")};
  const std::map<Ending, std::string> given{
      {Ending::finished, "C0DE"}, {Ending::partner_left, "LEFT"}, {Ending::stopped_waiting, "LEFT"}};
  for (const auto& [ending, farewell] : study.flow().study(1).recruitment.farewells) {
    SCOPED_TRACE(name_of(ending));
    const std::string code = given.contains(ending) ? given.at(ending) : "";
    EXPECT_EQ(farewell.code, code);
    EXPECT_EQ(return_url(farewell, "p1"),
              code.empty() ? "" : "https://app.prolific.com/submissions/complete?cc=" + code);
    EXPECT_EQ(farewell.text.find("return your submission") != std::string::npos,
              code.empty() && ending != Ending::repeat && ending != Ending::wrong_link);
  }
  EXPECT_THAT(warnings_about(study.flow().study(1)), testing::Contains(HasSubstr("no_partner")));
}

TEST(Admission, APlaceholderThatWasNeverFilledInIsNoId) {
  RemoteStudy strict{remote_study(prolific)};
  RemoteStudy open{remote_study()};
  for (const char* id :
       {"{{%PROLIFIC_PID%}}", "{{%25PROLIFIC_PID%25}}", "${e://Field/prolific_pid}", "%SURVEY_CODE%", " "}) {
    EXPECT_EQ(strict.ending(strict.visit({{"PROLIFIC_PID", id}})), Ending::wrong_link) << id;
    for (int twice = 0; twice < 2; ++twice) open.act(open.visit({{"PROLIFIC_PID", id}}), intent::GiveConsent{});
  }
  EXPECT_EQ(open.logged("consented"), 10);
  EXPECT_EQ(open.logged("identified"), 0);
  strict.act(strict.visit({{"PROLIFIC_PID", "p1"}, {"STUDY_ID", "{{%STUDY_ID%}}"}}), intent::GiveConsent{});
  EXPECT_EQ(strict.flow().participant(1).outside_id.participant, "p1");
  EXPECT_EQ(strict.flow().participant(1).outside_id.study, "");
}

TEST(Admission, AnOutsideIdStopsASecondTryButOpensNoSession) {
  RemoteStudy study{remote_study(prolific)};
  const std::size_t first = study.visit({{"PROLIFIC_PID", "p1"}});
  const std::size_t racing = study.visit({{"PROLIFIC_PID", "p1"}});
  study.act(first, intent::GiveConsent{});
  study.act(racing, intent::GiveConsent{});
  EXPECT_EQ(study.ending(racing), Ending::repeat);
  EXPECT_EQ(study.screen<screen::End>(racing).code, "");
  EXPECT_EQ(study.ending(study.visit({{"PROLIFIC_PID", "p1"}})), Ending::repeat);
  EXPECT_EQ(study.ending(study.visit()), Ending::wrong_link);
  EXPECT_TRUE(study.shows<screen::Lobby>(first));
  EXPECT_EQ(study.flow().participants().size(), 1);
}

TEST(Admission, SonaGetsItsSurveyCodeAsOneValueAndOnlyForFinishing) {
  RemoteStudy study{remote_study(R"("recruitment": {"entry": "sona"},
      "endings": {"finished": {"url": "https://sona.test/credit?id=7&survey_code={id}"}},)")};
  for (const char* id : {"12&x={code}", "34"}) study.act(study.visit({{"survey_code", id}}), intent::GiveConsent{});
  study.do_trial();
  study.do_trial();
  EXPECT_EQ(study.screen<screen::End>(0).url, "https://sona.test/credit?id=7&survey_code=12%26x%3D%7Bcode%7D");
  study.act(1, intent::Withdraw{});
  EXPECT_EQ(study.ending(1), Ending::withdrew);
  EXPECT_EQ(study.screen<screen::End>(1).url, "");
}

TEST(Admission, ASmallScreenOrAPhoneIsToldWhyAndCannotConsent) {
  RemoteStudy study{remote_study()};
  const std::size_t before = study.logged("consented");
  for (const Device& device :
       {Device{.width = 800, .height = 600}, Device{.width = 2000, .height = 1000, .touch_only = true}}) {
    study.people.emplace_back(study.clock, Random{study.people.size()}, pilot::MemoryLink::Query{}, device)
        .connect(*study.hub);
    study.settle();
    study.act(study.people.size() - 1, intent::GiveConsent{});
    EXPECT_EQ(study.ending(study.people.size() - 1), Ending::unsupported_device);
  }
  EXPECT_THAT(study.screen<screen::End>(0).text, HasSubstr("1024 × 600 points, and this one has 800 × 600"));
  EXPECT_THAT(study.screen<screen::End>(1).text, HasSubstr("mouse"));
  EXPECT_EQ(study.logged("consented"), before);
}

TEST(Admission, EveryEndingThatCanBeOwedHasACodeOfItsOwn) {
  const RemoteStudy served{remote_study()};
  const Study& study = served.flow().study(1);
  std::set<std::string> codes;
  for (const auto& [ending, farewell] : study.recruitment.farewells) codes.insert(farewell.code);
  // The two that are owed nothing share the empty one, and stopped_waiting has that of partner_left.
  EXPECT_EQ(codes.size(), ending_names.size() - 2);
}

TEST(Admission, TheStudyClosesAtItsTargetAndOpensWhenATeamDropsOut) {
  RemoteStudy study{remote_study(R"("recruitment": {"target_teams": 1},)", ask_about)};
  for (int person = 0; person < 3; ++person) study.consent();
  for (std::size_t person = 0; person < 3; ++person) study.say_skill(person, "novice");
  EXPECT_EQ(study.ending(2), Ending::study_full);
  EXPECT_EQ(study.ending(study.visit()), Ending::study_full);
  study.act(0, intent::Withdraw{});
  EXPECT_TRUE(study.shows<screen::Consent>(study.visit()));
}

TEST(Admission, AWrongAnswerEndsTheSessionBeforePairingAndOnlyFlagsAfterIt) {
  RemoteStudy screened{remote_study("", ask_about)};
  screened.consent();
  screened.say_skill(0, "robot");
  EXPECT_EQ(screened.ending(0), Ending::screened_out);

  RemoteStudy checked{remote_study("", "", ask_about)};
  checked.start_team();
  checked.do_trial();
  checked.do_trial();
  checked.say_skill(0, "robot");
  EXPECT_EQ(checked.ending(0), Ending::finished);
  EXPECT_THAT(checked.flow().participant(1).failed_checks, ElementsAre("skill"));
}

TEST(Admission, ConsentCanBeKeptWithItsVersionAndTime) {
  RemoteStudy study{remote_study()};
  study.consent();
  EXPECT_THAT(study.model(0).consent,
              testing::AllOf(HasSubstr("version 1"), HasSubstr("2000-01-01T00:00:00"), HasSubstr("May we?")));
}

TEST(Admission, AChangedStudyIsServedOnlyOnceItsChangesAreAccepted) {
  RemoteStudy study{remote_study()};
  study.options.accept_changes = false;
  study.files["pages/end.md"] = "Nobody has seen the earlier text.";
  study.crash();
  study.consent();
  study.files["pages/consent.md"] += "\nPlease?";
  study.files["pages/new.md"] = "New.";
  EXPECT_THAT([&] { study.crash(); }, testing::ThrowsMessage<Refusal>(
                                          HasSubstr("pages/consent.md: changed, from line 1\n  pages/new.md: added")));
  EXPECT_EQ(study.logged("study_defined"), 2);
}

TEST(Admission, MistakesInRecruitmentNameTheirPlace) {
  const auto mistakes = [](std::string_view keys) {
    return std::string{parse_study(remote_study(keys, ask_about)).refusal().what()};
  };
  EXPECT_THAT(mistakes(R"("recruitment": {"entry": "prolific"},)"), HasSubstr("completion code"));
  const std::string design = between_design;
  EXPECT_THAT(mistakes(design + R"("recruitment": {"target_teams": 5, "quotas": {"g": {"x": 2, "y": 2}}},)"),
              HasSubstr("only 4 teams"));
  EXPECT_THAT(
      mistakes(
          design +
          R"("recruitment": {"matching": {"item": "skill", "teams": [{"answers": ["novice", "expert"], "levels": {"g": "x"}}]}},)"),
      HasSubstr("the level \"y\""));
  EXPECT_THAT(mistakes(R"("recruitment": {"entry": "sona"},)"), HasSubstr("survey_code"));
  EXPECT_THAT(mistakes(R"("recruitment": {"quotas": {"condition": {"a": 1}}},)"), HasSubstr("not a between factor"));
  EXPECT_THAT(
      mistakes(R"("recruitment": {"matching": {"item": "skill", "teams": [{"answers": ["novice", "expret"]}]}},)"),
      HasSubstr("recruitment.matching.teams[0].answers[1]"));
  EXPECT_THAT(mistakes(R"("endings": {"finished": {"code": "A"}, "withdrew": {"code": "A"}},)"),
              HasSubstr("endings.withdrew.code"));
  EXPECT_THAT(mistakes(R"("endings": {"finished": {"url": "javascript:x"}},)"), HasSubstr("not a web address"));
}

}  // namespace
}  // namespace tandem
