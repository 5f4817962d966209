#include <gmock/gmock.h>

#include <nlohmann/json.hpp>

#include "harness/editors/text/model/text_bridge.hpp"
#include "harness/editors/tool/model/tool_bridge.hpp"
#include "harness/results/privacy/telling_words.hpp"
#include "tasks/craft.hpp"
#include "tests/support/remote_study.hpp"

namespace tandem {
namespace {

bool tells_of(const std::string& typed, const std::string& said) {
  results::TellingWords words;
  words.learn(typed);
  return words.found_in(said);
}

TEST(TellingWords, AShortNameIsFoundWholeAndInAnyCase) {
  EXPECT_TRUE(tells_of("i'm ann", "Hello, Ann!"));
  EXPECT_TRUE(tells_of("Call me Li.", "“Li” it is"));
  EXPECT_TRUE(tells_of("Я Аня", "привет, аня"));
  EXPECT_FALSE(tells_of("I am Ann", "I am planning"));
  EXPECT_FALSE(tells_of("It is in the box", "Is it on the tree?"));
}

TEST(TellingWords, ANameIsFoundInsideASentenceWithoutSpaces) {
  EXPECT_TRUE(tells_of("我叫王芳，住在北京。", "王芳你好"));
  EXPECT_TRUE(tells_of("私は田中です", "田中さん、こんにちは"));
  EXPECT_TRUE(tells_of("我是Ann啊", "Hi Ann"));
  EXPECT_FALSE(tells_of("私は田中です", "いい天気です"));
}

/// Two people at a task of another craft. The second carries on without the first.
struct QuotingPair : RemoteStudy {
  QuotingPair(const std::string& mode, const StudyFiles& task) : RemoteStudy{files_for(mode, task)} { start_team(); }

  static StudyFiles files_for(const std::string& mode, StudyFiles task) {
    StudyFiles all = remote_study(fmt::format(R"("waiting": {{"when_partner_leaves": "carry_on"}},
        "conditions": [{{"id": "a", "mode": "{0}", "features": ["chat"]}},
                       {{"id": "b", "mode": "{0}", "features": ["chat"]}}],)",
                                              mode));
    std::erase_if(all, [](const auto& file) { return file.first.ends_with(".tree.json"); });
    task.merge(all);
    return task;
  }

  void send(std::size_t person, PageBridge& bridge, const Json& message) {
    for (const Intent& intent : bridge.hear(message, model(person))) act(person, intent);
  }

  void replace(std::size_t person, std::size_t from, std::size_t to, const std::string& words) {
    const auto bridge = text_bridge();
    bridge->news(model(person));
    send(person, *bridge,
         {{"type", "edit"}, {"changes", Json::array({Json::array({from, to, words})})}, {"pasted", false}});
  }
  void type(std::size_t person, std::size_t at, std::string_view words) {
    for (const char letter : words) {
      replace(person, at, at, std::string(1, letter));
      ++at;
    }
  }

  void call(std::size_t person, const std::string& text) {
    const auto bridge = tool_bridge();
    bridge->news(model(person));
    bridge->hear({{"hello", true}}, model(person));
    send(person, *bridge, {{"call", text}});
  }

  /// Returns what may then still quote the first person.
  std::vector<console::Quote> erase(const std::set<std::int64_t>& quotes = {}) {
    ConsolePeer researcher{*this};
    researcher.command(action::Watch{1});
    EXPECT_EQ(researcher.command(action::Erase{1, quotes}).refusal, "");
    return researcher.latest<console::Watched>().quotes;
  }

  std::string work() const { return craft_of(tree(1)).write(tree(1)); }
  std::string whole_log() const {
    std::string text;
    store.read([&](const Record& record) { text += record.details; });
    return text;
  }
};

StudyFiles a_text_task() {
  return {{"tasks/guard/task.json", R"({"format": 1, "title": "Tale", "craft": "text"})"},
          {"tasks/guard/start.text.md", ""}};
}

auto quoting(const char* text) { return testing::Field(&console::Quote::text, text); }

TEST(Quotations, InATextAreFoundAndBlottedOutASentenceAtATime) {
  QuotingPair pair{"live", a_text_task()};
  pair.type(0, 0, "Ann.");
  pair.type(1, 4, " Rain. Hi Ann. Sun. Ann? End.");
  const std::vector<console::Quote> quotes = pair.erase();
  ASSERT_THAT(quotes, testing::ElementsAre(quoting("Hi Ann."), quoting("Ann?")));
  EXPECT_EQ(quotes[0].whose, "P2 transaction");

  EXPECT_THAT(pair.erase({quotes[0].sequence}), testing::ElementsAre(quoting("Ann?")));
  EXPECT_EQ(pair.work(), "•••• Rain.•••••••• Sun. Ann? End.\n");
  EXPECT_THAT(pair.erase({quotes[1].sequence}), testing::IsEmpty());
  EXPECT_THAT(pair.whole_log(), testing::Not(testing::HasSubstr("Ann")));
}

TEST(Quotations, InATextAreFoundThoughMistypedOrDeleted) {
  QuotingPair pair{"live", a_text_task()};
  pair.act(0, intent::SendChat{"Tarbert"});
  pair.type(1, 0, "Tarx");
  pair.replace(1, 3, 4, "");
  pair.type(1, 3, "bert. Tarbert!");
  pair.replace(1, 9, 17, "");
  EXPECT_THAT(pair.erase(), testing::ElementsAre(quoting("Tar[x]bert."), quoting("[Tarbert!]")));
}

TEST(Quotations, InAToolAreListedAsTheyReadAndAPartnersCopyGoesUnasked) {
  QuotingPair pair{
      "live",
      {{"tasks/guard/task.json", R"({"format": 1, "title": "Plan", "craft": "tool", "embed": "tool/page.html"})"},
       {"tasks/guard/start.tool.json", R"({"format": 1, "state": {"title": "Plan"}})"},
       {"tool/page.html", media_digest("<p>A tool")}}};
  pair.call(0, R"({"set": {"ideas": [{"text": "Ann's quokka"}]}})");
  pair.call(1, R"({"set": {"ideas": [{"text": "Ann's quokka"}, {"text": "walrus"}]}})");
  pair.call(1, R"({"set": {"idea_2": {"text": "Ask\n\"Ann\""}}})");
  const std::vector<console::Quote> quotes = pair.erase();
  EXPECT_THAT(pair.whole_log(), testing::Not(testing::HasSubstr("quokka")));
  EXPECT_THAT(pair.work(), testing::HasSubstr(R"("text": "walrus")"));
  ASSERT_THAT(quotes, testing::ElementsAre(quoting("Ask\n\"Ann\"")));

  pair.erase({quotes[0].sequence});
  EXPECT_THAT(pair.whole_log(), testing::Not(testing::HasSubstr("Ann")));
}

}  // namespace
}  // namespace tandem
