#include "tasks/tool/tool_craft.hpp"

#include <gmock/gmock.h>

#include <nlohmann/json.hpp>

#include "harness/archive/recordings.hpp"
#include "harness/client/replay/replay.hpp"
#include "harness/editors/tool/model/tool_bridge.hpp"
#include "harness/results/export.hpp"
#include "harness/results/privacy/erasure.hpp"
#include "harness/results/tables.hpp"
#include "harness/server/site.hpp"
#include "harness/study/definition/embeds.hpp"
#include "harness/study/rules/admission.hpp"
#include "support/files.hpp"
#include "tasks/tool/state.hpp"
#include "tests/harness/log/logged_study.hpp"

namespace tandem {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;
using testing::StartsWith;

constexpr auto tool_page = "<p>A tool";

StudyFiles tool_study(std::string_view mode = "live", std::string_view features = R"("chat")") {
  StudyFiles files = small_study(mode, 2, features);
  std::erase_if(files, [](const auto& file) { return file.first.ends_with(".tree.json"); });
  files["tasks/guard/task.json"] =
      R"({"format": 1, "title": "Plan", "craft": "tool", "embed": "tool/a page.html#top"})";
  files["tasks/guard/start.tool.json"] = R"({"format": 1, "state": {"title": "Plan"}})";
  files["tool/a page.html"] = media_digest(tool_page);
  return files;
}

StudyFiles changed_in(StudyFiles files, const std::string& file, const std::string& before, const std::string& after) {
  std::string& text = files.at(file);
  text.replace(text.find(before), before.size(), after);
  return files;
}

StudyFiles with_condition_keys(const std::string& keys, StudyFiles files = tool_study()) {
  return changed_in(std::move(files), "study.json", R"("id": "only",)", R"("id": "only", )" + keys + ",");
}

std::string mistakes_of(const StudyFiles& files) {
  const Result<Study> study = parse_study(files);
  return study ? "" : study.refusal().what();
}

/// A person's frame, as far as its bridge can tell.
class ToolFrame {
 public:
  ToolFrame(Simulation& study, std::size_t person) : study_{study}, person_{person} {
    address = news().at("address");
    bridge_->hear({{"hello", true}}, study.model(person));
  }

  /// Returns why it was refused. The server has yet to hear of it.
  std::string call(const std::string& text) {
    for (const Intent& intent : bridge_->hear({{"call", text}}, study_.model(person_)))
      study_.dispatch(person_, intent);
    return news().at("answers").at(0);
  }

  Json news() {
    Json news = bridge_->news(study_.model(person_));
    if (news.contains("people")) people_ = news.at("people");
    if (!news.contains("changes")) return news;
    for (const auto& one : news.at("changes").items()) {
      if (one.value().is_null()) {
        state_.erase(one.key());
      } else {
        state_[one.key()] = fmt::format("{} by {}", one.value().at("value").dump(), one.value().at("author").dump());
      }
    }
    return news;
  }

  using State = std::map<std::string, std::string>;
  State state() { return news(), state_; }
  Json people() { return news(), people_; }

  std::string address;

 private:
  Simulation& study_;
  std::size_t person_;
  std::unique_ptr<PageBridge> bridge_ = tool_bridge();
  State state_;
  Json people_;
};

struct ToolPair : LoggedStudy {
  explicit ToolPair(StudyFiles files = tool_study()) : LoggedStudy{std::move(files)} {}

  RemoteStudy& started() { return study->start_team(), *study; }

  void finish() {
    for (std::size_t person = 0; person < 2; ++person) study->act(person, intent::SetDone{});
    for (std::size_t person = 0; person < 2; ++person) {
      study->act(person, intent::SetAnswer{.item = "calm", .answer = {.state = AnswerState::answered, .number = 3}});
      study->act(person, intent::Continue{});
    }
  }

  Json exported(results::Disclosure disclosure = results::Disclosure::usual) const {
    results::export_tables(data(), folder.path() / "export", disclosure);
    return Json::parse(*read_file(folder.path() / "export" / "trees" / "T1-P2-1-only.tool.json", 1)).at("state");
  }

  ToolFrame first{started(), 0};
  ToolFrame second{*study, 1};
};

TEST(ToolCraft, WritesMadeAtOnceMergeByKeyAndOutlastAKilledServer) {
  ToolPair pair;
  EXPECT_EQ(pair.first.call(R"({"set": {"a": [1, {"x": "é😀"}], "both": "first", "title": null}})"), "");
  EXPECT_EQ(pair.second.call(R"({"set": {"b": false, "both": "second", "title": "Ours"}})"), "");
  EXPECT_EQ(pair.first.state().at("both"), R"("first" by 1)");
  pair.pass(1);
  pair.study->crash();
  pair.study->settle();
  const ToolFrame::State all{
      {"a", R"([1,{"x":"é😀"}] by 1)"}, {"b", "false by 2"}, {"both", R"("second" by 2)"}, {"title", R"("Ours" by 2)"}};
  EXPECT_EQ(pair.first.state(), all);
  EXPECT_EQ(pair.second.state(), all);
  EXPECT_EQ(ToolFrame(*pair.study, 0).state(), all) << "a frame that is loaded again";
  EXPECT_TRUE(pair.first.news().is_null());

  pair.second.call(R"({"set": {"a": null}})");
  pair.pass(1);
  EXPECT_EQ(pair.first.news().dump(), R"({"changes":{"a":null}})");
}

TEST(ToolCraft, InTheModeNoneEachHasAStateAndNoPartner) {
  ToolPair pair{tool_study("none")};
  pair.first.call(R"({"set": {"a": 1}})");
  pair.pass(1);
  EXPECT_EQ(pair.second.state(), (ToolFrame::State{{"title", R"("Plan" by 0)"}}));
  EXPECT_EQ(pair.second.people().at("team").size(), 1);
}

TEST(ToolCraft, ARefusedCallChangesNothingAndSaysWhy) {
  ToolPair pair;
  EXPECT_THAT(pair.first.call(R"({"set": {"fine": 1, "not-fine": 2}})"), HasSubstr(R"("not-fine" cannot be a key)"));
  EXPECT_THAT(pair.first.call(Json{{"set", {{"long", std::string(9999, 'x')}}}}.dump()), HasSubstr("limit of 10000"));
  EXPECT_THAT(pair.first.call(Json{{"report", std::string(9999, 'x')}}.dump()), HasSubstr("limit of 10000"));
  Json many;
  for (std::size_t key = 0; key < tool::max_entries; ++key) many[fmt::format("k{}", key)] = key;
  EXPECT_THAT(pair.first.call(Json{{"set", many}}.dump()), HasSubstr("2000 keys"));
  for (const char* text : {"", "7", "{", R"({"set": [1]})", R"({"report": 1})", R"({"report": "x", "details": 1})"})
    EXPECT_NE(pair.first.call(text), "") << text;
  EXPECT_EQ(pair.first.call(R"({"set": {"title": "Plan", "absent": null}})"), "");
  pair.pass(1);
  EXPECT_EQ(pair.study->logged("transaction") + pair.study->logged("tool"), 0);
}

TEST(ToolCraft, DoneMakesItReadOnlyAndThePartnersToolIsTold) {
  ToolPair pair;
  pair.first.call(R"({"done": true})");
  pair.pass(1);
  EXPECT_EQ(pair.first.people().at("readOnly"), true);
  EXPECT_THAT(pair.first.call(R"({"set": {"a": 1}})"), HasSubstr("read-only"));
  EXPECT_EQ(pair.second.people().at("readOnly"), false);
  EXPECT_EQ(pair.second.people().at("team").at(0).at("done"), true);
  pair.first.call(R"({"done": false})");
  EXPECT_EQ(pair.first.call(R"({"set": {"a": 1}})"), "");
}

TEST(ToolCraft, EventsCountOnceWhetherReportedOfflineOrPostedWithTheToken) {
  ToolPair pair{
      changed_in(tool_study(), "study.json", R"("orders")",
                 R"("tool_measures": [{"id": "ms", "event": "wait", "rule": "sum", "field": "ms"}], "orders")")};
  pair.first.call(R"({"report": "wait", "details": {"ms": 1}})");
  pair.study->reach_hub(0);
  ASSERT_FALSE(pair.study->hub->flush());
  pair.first.call(R"({"report": "wait", "details": {"ms": 20}})");
  pair.study->crash();
  pair.study->settle();

  const std::string& address = pair.first.address;
  EXPECT_THAT(address, StartsWith("tool/1/a page.html?participant=P1&team=T1&seat=1&condition=only&task=guard&token="));
  const std::string token = address.substr(address.rfind('=') + 1, address.find('#') - address.rfind('=') - 1);
  EXPECT_FALSE(
      pair.study->hub->posted(R"({"events": [{"name": "wait", "details": {"ms": 300}}], "token": ")" + token + "\"}"));
  pair.finish();
  const analysis::Table scores = results::scores_table(pair.data());
  EXPECT_EQ(row_of(scores, 0).at("ms"), "321");
  EXPECT_EQ(row_of(scores, 1).at("ms"), "0");
}

TEST(ToolCraft, TheServerRefusesAMalformedEventAndAnyFromAnotherCraft) {
  ToolPair pair;
  pair.study->act(0, intent::ToolReport{.name = "x", .details = "{"});
  pair.study->act(0, intent::ToolReport{.name = std::string(10'000, 'x'), .details = "{}"});
  EXPECT_EQ(pair.study->logged("rejected"), 2);
  Simulation trees{small_study("live")};
  trees.start_team();
  trees.act(0, intent::ToolReport{.name = "x", .details = "{}"});
  EXPECT_EQ(pair.study->logged("tool") + trees.logged("tool"), 0);
}

TEST(ToolCraft, APracticeHasTheTasksPageAndNoEventsAndDoneLeavesIt) {
  Simulation study{changed_in(with_condition_keys(R"("embed": "https://example.org/b")"), "study.json",
                              R"({"type": "pairing"})",
                              R"({"type": "practice", "task": "guard"}, {"type": "pairing"})")};
  study.consent();
  ToolFrame frame{study, 0};
  EXPECT_EQ(frame.address, "tool/1/a page.html?participant=P1&condition=&task=guard#top");
  EXPECT_EQ(frame.people().at("stage"), "practice");
  EXPECT_FALSE(study.editor(0).desk.sharing().features.chat);
  for (const char* call : {R"({"set": {"a": 1}})", R"({"report": "x"})", R"({"done": true})"})
    EXPECT_EQ(frame.call(call), "");
  study.settle();
  EXPECT_TRUE(study.shows<screen::Lobby>(0));
  EXPECT_EQ(study.logged("transaction"), 1);
  EXPECT_EQ(study.logged("tool"), 0);
}

TEST(ToolCraft, IsReplayedExportedAndErased) {
  ToolPair pair;
  pair.first.call(R"({"set": {"quokka_key": 1, "a": {"says": "a quokka"}}})");
  pair.second.call(R"({"set": {"b": ["a walrus"]}})");
  pair.first.call(R"({"report": "typed", "details": {"text": "quokka"}})");
  pair.pass(1);
  const Document work = pair.study->tree(0);
  pair.finish();
  Recording recording{1};
  while (const auto after = recording.wanted())
    recording.add(recording_part(pair.study->flow(), pair.study->store, 1, *after));
  Replay replay{recording, 1};
  replay.seek(replay.length());
  EXPECT_EQ(*replay.sight(2).tree, work);

  pair.study.reset();
  EXPECT_EQ(pair.exported().dump(), R"({"a":{"says":"a quokka"},"b":["a walrus"],"quokka_key":1,"title":"Plan"})");
  EXPECT_THAT(pair.exported(results::Disclosure::anonymous).dump(),
              AllOf(Not(HasSubstr("quokka")), Not(HasSubstr("walrus")), HasSubstr("Plan")));
  {
    Store store = Store::for_writing(pair.database());
    store.rewrite(results::Erasure{store, "P1", ManualClock{}.now() + std::chrono::hours{24}}.rewrite());
  }
  EXPECT_THAT(*read_file(pair.database(), 100), Not(HasSubstr("quokka")));
  const results::Dataset data = pair.data();
  EXPECT_THAT(tool_craft().write(data.activity(data.flow().participant(2), 1)->final_tree()),
              AllOf(HasSubstr("a walrus"), HasSubstr("erased_")));
}

TEST(ToolCraft, ItsFilesAreServedSandboxedAndThePageMayFrameOnlyWhatIsEmbedded) {
  const TemporaryFolder folder;
  write_file(folder.path() / "media" / media_digest(tool_page), tool_page);
  write_file(folder.path() / "web" / "tandem.js", "the script");
  write_file(folder.path() / "web" / "index.html", "");
  const auto reply = [&](const StudyFiles& files, std::string_view path) {
    const Simulation served{files};
    return std::get<Reply>(
        Site{folder.path() / "web", "secret", folder.path() / "study.db", served.flow()}.route({.path = path}));
  };
  const Reply page = reply(tool_study(), "/tool/1/a%20page.html");
  EXPECT_EQ(*page.body, tool_page);
  EXPECT_EQ(page.headers.at("Content-Type"), "text/html; charset=utf-8");
  EXPECT_THAT(page.headers.at("Content-Security-Policy"), AllOf(StartsWith("sandbox "), Not(HasSubstr("same-origin"))));
  EXPECT_EQ(*reply(tool_study(), "/tool/1/deep/tandem.js").body, "the script");
  for (const char* path :
       {"/tool/", "/tool/1", "/tool/2/a%20page.html", "/tool/a%20page.html", "/tool/1/../study.json"})
    EXPECT_EQ(reply(tool_study(), path).status, 404) << path;

  const auto policy = [&](const StudyFiles& files) { return reply(files, "/").headers.at("Content-Security-Policy"); };
  EXPECT_THAT(policy(with_condition_keys(R"("embed": "https://example.org:8443/b?c; d")")),
              testing::EndsWith("; frame-src 'self' https://example.org:8443"));
  EXPECT_THAT(policy(small_study("live")), Not(HasSubstr("frame-src")));
}

TEST(ToolCraft, CheckSaysWhatIsWrongWithAnAddressOrAState) {
  EXPECT_EQ(mistakes_of(tool_study()), "");
  EXPECT_THAT(mistakes_of(with_condition_keys(R"("embed": "tool/a pgae.html")")),
              HasSubstr(R"(conditions[0].embed: There is no tool/a pgae.html. Did you mean "tool/a page.html"?)"));
  for (const std::string address :
       {"javascript:alert(1)", "https://me:secret@example.org/", "https://a; script-src *", "/index.html"})
    EXPECT_THAT(mistakes_of(with_condition_keys(R"("embed": ")" + address + '"')), HasSubstr("neither a file in tool/"))
        << address;
  EXPECT_THAT(mistakes_of(with_condition_keys(R"("embed": "https://a.org", "tool": "https://a.org")")),
              HasSubstr("Remove one of the two."));
  EXPECT_THAT(mistakes_of(with_condition_keys(R"("embed": "https://a.org")", small_study("live"))),
              HasSubstr("None of this condition's tasks is done in an embedded tool."));
  EXPECT_THAT(mistakes_of(changed_in(tool_study(), "tasks/guard/task.json", "a page", "gone")),
              HasSubstr("task.json: embed: There is no tool/gone.html."));
  EXPECT_THAT(mistakes_of(changed_in(tool_study(), "tasks/guard/start.tool.json", "title", "a b")),
              HasSubstr(R"(start.tool.json: state: "a b" cannot be a key.)"));
}

TEST(Crafts, AConditionCannotAskForWhatOneLacks) {
  EXPECT_EQ(
      mistakes_of(tool_study("sync")),
      R"(study.json: conditions[0].mode: The task guard is of the craft "tool", which does not offer "sync". Use one of none, live.)");
  EXPECT_EQ(
      mistakes_of(tool_study("live", R"("chat", "checks")")),
      R"(study.json: conditions[0].features[1]: The task guard is of the craft "tool", which does not offer "checks". Remove it.)");
  EXPECT_EQ(mistakes_of(with_condition_keys(R"("tool": "https://example.org")", tool_study("sync"))), "")
      << "in another tab it has no room";
}

TEST(Crafts, APracticeHasNoFeatureThatItsCraftLacks) {
  StudyFiles files = changed_in(small_study("live", 2, R"("game")"), "study.json", R"({"type": "pairing"})",
                                R"({"type": "practice", "task": "plan"}, {"type": "pairing"})");
  for (const auto& [path, text] : tool_study()) {
    if (path.starts_with("tasks/")) files["tasks/plan" + path.substr(path.rfind('/'))] = text;
    if (path.starts_with("tool/")) files[path] = text;
  }
  Simulation study{files};
  study.consent();
  EXPECT_FALSE(study.editor(0).desk.sharing().features.game);
}

TEST(Crafts, OneThatNeedsABrowserTurnsTheDesktopAwayBeforeConsent) {
  const auto detail = [](const StudyFiles& files, const char* browser) {
    return turned_away(Simulation{files}.flow(), "", {.device = {.browser = browser}}).value_or(TurnedAway{}).detail;
  };
  EXPECT_THAT(detail(tool_study(), "desktop"), HasSubstr("need a web browser"));
  EXPECT_EQ(detail(tool_study(), "Firefox 140"), "");
  EXPECT_EQ(detail(small_study("live"), "desktop"), "");
}

}  // namespace

}  // namespace tandem
