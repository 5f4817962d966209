#include <gmock/gmock.h>

#include "harness/pilot/companions.hpp"
#include "tasks/tree/kinds.hpp"
#include "tests/support/remote_study.hpp"

namespace tandem {
namespace {

using namespace std::chrono_literals;
using testing::ElementsAre;
using testing::HasSubstr;

TEST(Moderation, OnlyTheSecretOpensTheConsole) {
  RemoteStudy study{remote_study()};
  study.start_team();
  for (const std::string& guess : {std::string{}, study.options.secret + "x", study.options.secret.substr(1)}) {
    ConsolePeer intruder{study, guess};
    EXPECT_TRUE(intruder.closed);
    EXPECT_THAT(intruder.heard, ElementsAre(testing::VariantWith<console::Refused>(testing::_)));
  }
  ConsolePeer participant{study, ""};
  study.hub->opened(participant);
  participant.closed = false;
  participant.say(console::Command{action::EndSession{1}});
  EXPECT_TRUE(participant.closed);
  EXPECT_FALSE(study.ending(0));
}

TEST(Moderation, NobodySkipsAStepOfARealStudy) {
  RemoteStudy study{remote_study("", ask_about)};
  study.consent();
  study.act(0, intent::Skip{});
  EXPECT_TRUE(study.shows<screen::Questions>(0));
}

TEST(Moderation, MoreTimeLengthensATrialAndWhileItIsPausedTheWaitToo) {
  RemoteStudy study{remote_study()};
  study.start_team();
  ConsolePeer researcher{study};
  researcher.command(action::Extend{.participant = 1, .by_ms = 5min});
  EXPECT_EQ(study.screen<screen::Work>(1).limit_ms, 35min);
  study.leave(1);
  study.pass(brief_drop);
  researcher.command(action::Extend{.participant = 1, .by_ms = 3min});
  EXPECT_EQ(study.model(0).screen.wait.value().until, study.clock.now() + 5min);
  EXPECT_THAT(researcher.latest<console::Overview>().people.at(1).alerts, ElementsAre("Disconnected"));
  EXPECT_EQ(study.logged("time_extended"), 2);
  EXPECT_EQ(study.screen<screen::Work>(0).limit_ms, 38min);
}

TEST(Moderation, MoreTimeBeforeATrialLengthensThatTrialOnly) {
  RemoteStudy study{remote_study()};
  study.consent();
  study.consent();
  study.act(0, intent::Continue{});
  ConsolePeer researcher{study};
  researcher.command(action::Extend{.participant = 2, .by_ms = 5min});
  EXPECT_EQ(study.screen<screen::GetReady>(0).limit_ms, 35min);
  study.do_trial();
  study.do_trial();
  EXPECT_EQ(study.flow().team(1).trials.at(0).limit, 35min);
  EXPECT_EQ(study.flow().team(1).trials.at(1).limit, 30min);
}

TEST(Moderation, AMessageToTheTeamIsLoggedAsOneAndAnswersNobodysLetter) {
  RemoteStudy study{remote_study()};
  study.start_team();
  ConsolePeer researcher{study};
  study.act(0, intent::WriteToResearcher{"My partner is rude."});
  researcher.command(action::SendMessage{.participant = 2, .whole_team = true, .text = "Five minutes left."});
  EXPECT_THAT(researcher.latest<console::Overview>().people.at(0).alerts, ElementsAre("Wrote to you"));
  researcher.command(action::SendMessage{.participant = 1, .text = "Sorry."});
  EXPECT_THAT(researcher.latest<console::Overview>().people.at(0).alerts, ElementsAre());
  std::vector<std::string> logged;
  study.store.read([&](const Record& record) {
    if (record.kind != event::LetterSent::kind) return;
    const auto letter = std::get<event::LetterSent>(read_fact(record.kind, record.details));
    if (letter.from_researcher) logged.push_back(fmt::format("{} {}", record.participant, letter.to_team));
  });
  EXPECT_THAT(logged, ElementsAre("1 true", "2 true", "1 false"));
}

TEST(Moderation, TheServerRefusesDoneUntilTheChecksPassWhateverTheClientSends) {
  StudyFiles files = small_study("live", 2, R"("done_needs_checks")");
  files["tasks/guard/task.json"] = R"({"format": 1, "title": "Guard", "checks": [
      {"id": "goes", "title": "Goes home", "script": [{"expect": "at", "name": "home", "within": 10}]}]})";
  files["tasks/guard/start.tree.json"] = R"({"format": 1, "root": {"type": "seek", "target": "player"}})";
  RemoteStudy study{files};
  study.start_team();
  study.dispatch(0, intent::WriteToResearcher{"Becomes Done"});
  std::string& frame = study.people[0].outgoing().back();
  Submission forged = std::get<Submission>(*decode_to_server(frame));
  forged.request = request::SetDone{};
  frame = encode(ToServer{forged});
  study.settle();
  EXPECT_EQ(study.logged("done"), 0);
  EXPECT_THAT(study.model(0).notice.value().text, HasSubstr("every check"));
}

TEST(Moderation, AModeratedStepHoldsUntilItIsReleasedOrItsTimeIsUp) {
  RemoteStudy study{
      remote_study("", R"({"type": "moderated", "page": "end", "url": "https://call.test/1", "limit_minutes": 3},)")};
  study.consent();
  study.consent();
  study.act(0, intent::Continue{});
  study.act(0, intent::StopWaiting{});
  EXPECT_EQ(study.screen<screen::Moderated>(0).url, "https://call.test/1");
  ConsolePeer researcher{study};
  researcher.command(action::Advance{1});
  EXPECT_TRUE(study.shows<screen::Lobby>(0));
  EXPECT_THAT(researcher.command(action::Advance{1}).refusal, HasSubstr("lobby"));
  study.pass(179s);
  EXPECT_TRUE(study.shows<screen::Moderated>(1));
  study.pass(1s);
  EXPECT_TRUE(study.shows<screen::Lobby>(1));
}

TEST(Moderation, LettersReachOnlyThoseTheyAreFor) {
  RemoteStudy study{remote_study()};
  study.start_team();
  study.start_team();
  ConsolePeer researcher{study};
  study.act(0, intent::WriteToResearcher{"Help?"});
  researcher.command(action::SendMessage{.participant = 1, .whole_team = true, .text = "Here."});
  std::vector<std::size_t> letters;
  letters.reserve(4);
  for (std::size_t person = 0; person < 4; ++person) letters.push_back(study.model(person).screen.letters.size());
  EXPECT_THAT(letters, ElementsAre(2, 1, 0, 0));
  EXPECT_THAT(researcher.command(action::SendMessage{.participant = 9, .text = "Hello"}).refusal, HasSubstr("no such"));
}

TEST(Moderation, ANewLinkOpensTheSessionAndClosesTheOldOne) {
  RemoteStudy study{remote_study()};
  study.start_team();
  study.add(0, "wait");
  ConsolePeer researcher{study};
  const std::string token = researcher.command(action::IssueLink{1}).tokens.at(0);
  EXPECT_THAT(study.model(0).dismissed, HasSubstr("new link"));
  EXPECT_EQ(study.tree(study.visit({{"link", token}})).count(kind::node), 1);
  study.people[0].reload();
  study.come_back(0);
  EXPECT_FALSE(study.model(0).screen.enrolled);
  study.store.read([&](const Record& record) { EXPECT_THAT(record.details, testing::Not(HasSubstr(token))); });
}

TEST(OutsideTool, GetsATokenThatLogsEventsForOnePersonsTrialOnly) {
  StudyFiles files = remote_study(R"("conditions": [{"id": "a", "mode": "sync", "tool": "https://tool.test/a?v=1#top"},
      {"id": "b", "mode": "sync", "tool": "https://tool.test/b"}],)");
  files.erase("tasks/guard/start.tree.json");
  files.erase("tasks/guard/solution.tree.json");
  RemoteStudy study{files};
  study.start_team();
  const std::string address = study.screen<screen::Work>(1).tool;
  EXPECT_THAT(
      address,
      testing::MatchesRegex(
          R"(https://tool.test/(a\?v=1&|b\?)participant=P2&team=T1&seat=2&condition=.&task=guard&token=2\.1\.[0-9a-f]{32}(#top)?)"));
  EXPECT_FALSE(study.model(1).editor);
  const std::string token = address.substr(address.find("token=") + 6, 4 + token_digits);
  const auto post = [&](const std::string& as) {
    return study.hub->posted(
        fmt::format(R"({{"token": "{}", "events": [{{"name": "click", "details": {{"x": 3}}}}]}})", as));
  };
  EXPECT_FALSE(post(token));
  EXPECT_TRUE(post("1" + token.substr(1)));
  EXPECT_THAT(study.hub->posted(R"({"token": 5})").value().what(), HasSubstr("Send {"));
  study.do_trial();
  EXPECT_TRUE(post(token));
  std::vector<std::string> logged;
  study.store.read([&](const Record& record) {
    if (record.kind == "tool") logged.push_back(fmt::format("{} {}", record.participant, record.details));
  });
  EXPECT_THAT(logged, ElementsAre(R"(2 {"name":"click","details":{"x":3}})"));
}

TEST(OutsideTool, LosesItsTokenWhenThePersonsPartEnds) {
  RemoteStudy study{remote_study(R"("conditions": [{"id": "a", "mode": "sync", "tool": "https://tool.test/a"},
      {"id": "b", "mode": "sync", "tool": "https://tool.test/b"}],)")};
  study.start_team();
  std::vector<std::string> posts;
  for (std::size_t person = 0; person < 2; ++person) {
    const std::string address = study.screen<screen::Work>(person).tool;
    posts.push_back(fmt::format(R"({{"token": "{}", "events": [{{"name": "click"}}]}})",
                                address.substr(address.find("token=") + 6)));
    EXPECT_FALSE(study.hub->posted(posts.back()));
  }
  ConsolePeer{study}.command(action::EndSession{1});
  ASSERT_EQ(study.ending(1), Ending::partner_left);
  for (const std::string& post : posts) EXPECT_THAT(study.hub->posted(post).value().what(), HasSubstr("current trial"));
}

TEST(Preview, OnePersonSkipsToTheEndBesideASimulatedPartner) {
  RemoteStudy study{remote_study(
      R"("recruitment": {"entry": "links", "matching": {"item": "skill", "teams": [{"answers": ["novice", "expert"]}]}},)",
      ask_about)};
  study.options.simulated = true;
  study.files["pages/end.md"] = "A version that is marked as simulated.";
  study.crash();
  pilot::Companions companions{*study.hub, study.clock};
  const auto pass = [&](int seconds) {
    for (; seconds > 0; --seconds) {
      companions.tick();
      study.pass(1s);
    }
  };
  study.consent();
  study.act(0, intent::Skip{});
  pass(3);
  study.act(0, intent::Continue{});
  pass(200);
  EXPECT_GT(study.logged("transaction"), 0);
  study.act(0, intent::SetDone{});
  pass(3);
  study.act(0, intent::Skip{});
  study.act(0, intent::Skip{});
  EXPECT_EQ(study.ending(0), Ending::finished);
  EXPECT_TRUE(study.model(0).screen.preview);
}

}  // namespace
}  // namespace tandem
