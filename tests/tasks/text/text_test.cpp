#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <numeric>

#include "support/random.hpp"
#include "tasks/craft/task_json.hpp"
#include "tasks/document/apply.hpp"
#include "tasks/text/alignment.hpp"
#include "tasks/text/revision.hpp"
#include "tasks/text/text_builder.hpp"
#include "tasks/text/text_craft.hpp"
#include "tasks/text/text_file.hpp"

namespace tandem::prose {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

Document text_saying(std::string_view file) {
  std::vector<Mistake> mistakes;
  Document document = read_text(file, "a.text.md", mistakes);
  if (!mistakes.empty()) throw refusal_for(mistakes);
  return document;
}

std::string shown_in(const Document& document) { return encoded(Sequence{document}.text()); }

/// Someone with a copy of their own.
struct Typist {
  Document document;
  Writer writer = 0;
  std::uint32_t counter = 0;
  std::vector<Writes> made;

  Pen pen(How how = How::typed) {
    return {.new_id = [this](Kind kind) { return EntityId::counted(kind, writer, ++counter); },
            .how = how,
            .writer = writer};
  }
  void make(const Writes& writes) {
    if (const auto refusal = inadmissible(document, writes, writer)) throw Refusal{*refusal};
    apply(document, made.emplace_back(writes), {.author = writer});
  }
  void splice(std::size_t position, std::size_t removed, TextView text) {
    make(Sequence{document}.splice(position, removed, text, pen()));
  }
  void type(std::size_t position, TextView text, bool backwards = false) {
    for (std::size_t done = 0; done < text.size(); ++done)
      splice(backwards ? position : position + done, 0, text.substr(backwards ? text.size() - 1 - done : done, 1));
  }
  void hear(const Typist& other) {
    for (const Writes& writes : other.made) apply(document, writes, {.author = other.writer});
  }
};

TEST(Texts, PassagesThatAreTypedInOnePlaceAtOnceDoNotMix) {
  const Text long_one = U"a passage that is long enough to take several runs, one after another, and more";
  for (const bool backwards : {false, true}) {
    Typist one{text_saying("[]"), 1};
    Typist other{one.document, 2};
    one.type(1, long_one, backwards);
    other.type(1, U"SHORT", backwards);
    one.hear(other);
    other.hear(one);
    EXPECT_EQ(shown_in(one.document), "[" + encoded(long_one) + "SHORT]");
    EXPECT_EQ(shown_in(other.document), shown_in(one.document));
  }
}

TEST(Texts, AWordGoesOnWholeThoughAPartnerHasTypedAfterWhatTheySawOfIt) {
  Typist one{text_saying(""), 2};
  Typist other{one.document, 1};
  one.type(0, U"hel");
  other.hear(one);
  other.type(3, U"!!");
  one.type(3, U"lo");
  one.hear(other);
  EXPECT_EQ(shown_in(one.document), "hello!!");
}

TEST(Texts, ASequenceThatIsEditedInPlaceReadsAsAPlainStringAndAsItsDocumentDo) {
  for (std::uint64_t seed = 1; seed <= 30; ++seed) {
    SCOPED_TRACE(seed);
    Random random{seed};
    const auto up_to = [&](std::size_t most) {
      return std::min(most, static_cast<std::size_t>(random.between(0, static_cast<double>(most) + 1)));
    };
    Typist typist{text_saying("Once. Twice."), 1};
    Sequence sequence{typist.document};
    Text plain = sequence.text();
    for (std::size_t edit = 0, at = 0; edit < 150; ++edit) {
      if (up_to(3) == 0) at = up_to(plain.size());
      const std::size_t removed = up_to(4) == 0 ? up_to(std::min<std::size_t>(plain.size() - at, 9)) : 0;
      const Text inserted(up_to(60) == 0 ? 1200 : up_to(2), TextView{U"ab 😀\u0301\n"}[up_to(5)]);
      typist.make(sequence.splice(at, removed, inserted, typist.pen()));
      plain.replace(at, removed, inserted);
      at += inserted.size();
      ASSERT_EQ(sequence.text(), plain);
    }
    EXPECT_EQ(Sequence{typist.document}.text(), plain);
  }
}

TEST(Texts, NobodyCanChangeWhatHasBeenWrittenOrWriteInAPartnersRun) {
  Typist one{text_saying(""), 1};
  one.type(0, U"abc");
  const EntityId run{"x:1.1"};
  const auto refused = [&](const char* field, Value value, Writer writer = 1) {
    return inadmissible(one.document, Writes{{run, field, std::move(value)}}, writer).has_value();
  };
  EXPECT_FALSE(refused(key::text, std::string{"abcd"}));
  EXPECT_TRUE(refused(key::text, std::string{"abcd"}, 2));
  EXPECT_TRUE(refused(key::text, std::string{"axcd"}));
  EXPECT_TRUE(refused(key::text, "abc" + std::string(longest_run, 'd')));
  EXPECT_TRUE(refused(key::how, std::string{"pasted"}));
  EXPECT_TRUE(refused(key::origin, std::string{"after x:1.1/0"}));
  EXPECT_TRUE(refused(field::deleted, true));
  EXPECT_FALSE(refused(key::strikes, std::string{"0-2:1"}, 2));
  for (const char* strikes : {"2-1:1", "0-501:1", "0-2", "0-2:1 1-3:1", "0-1:-1", "x"})
    EXPECT_TRUE(refused(key::strikes, std::string{strikes})) << strikes;
}

TEST(TextFiles, ReadAsPeopleSaveThemAndAreWrittenBackTheSame) {
  EXPECT_EQ(shown_in(text_saying("\xEF\xBB\xBFOne.\r\n\r\nTwo.\r\n")), "One.\n\nTwo.");
  const Document code = text_saying("\n``` Py\r\ndef f():\r\n\treturn 1\r\n```\r\n\r\n");
  EXPECT_EQ(write_text(code), "```python\ndef f():\n\treturn 1\n```\n");
  EXPECT_EQ(write_text(text_saying("```lua\n```")), "```lua\n\n```\n");
  EXPECT_FALSE(is_code(text_saying("```c\none\n```\nand\n```c\ntwo\n```")));
  EXPECT_THAT([] { text_saying("```pyhton\n```"); },
              testing::ThrowsMessage<Refusal>(HasSubstr(R"(Did you mean "python"?)")));
  EXPECT_THAT([] { text_saying("caf\xE9"); }, testing::ThrowsMessage<Refusal>(HasSubstr("not UTF-8")));
  EXPECT_NO_THROW(text_saying(std::string(most_characters, 'a')));
  EXPECT_THAT([] { text_saying(std::string(most_characters + 1, 'a')); },
              testing::ThrowsMessage<Refusal>(HasSubstr("200000 characters")));

  for (const char* start : {"", "```python\n```"}) {
    Typist typist{text_saying(start), 1};
    typist.splice(0, 0, U"```c\nint a;\n```");
    const Document again = text_saying(write_text(typist.document));
    EXPECT_EQ(shown_in(again), "```c\nint a;\n```");
    EXPECT_EQ(language_of(again), language_of(typist.document));
  }
}

TEST(TextChecks, CountWordsAndFindThemWholeInAnyCaseAndScript) {
  EXPECT_EQ(count_words(U"It's a well-known fact — 42 😀\nnai\u0308ve"), 6);
  EXPECT_EQ(count_words(U"我爱Tandem。好"), 4);
  EXPECT_TRUE(has_words(U"Ein GRÜNER\n Baum.", U"grüner baum"));
  EXPECT_TRUE(has_words(U"It’s ДОМ", U"it's дом"));
  EXPECT_TRUE(has_words(U"灯台の光", U"灯台"));
  EXPECT_FALSE(has_words(U"a catalogue, a bobcat", U"cat"));

  std::vector<Mistake> mistakes;
  const auto checks = read_task_json(R"({"format": 1, "title": "T", "craft": "text", "checks": [
      {"id": "long", "title": "Long", "min_words": 3, "max_characters": 20},
      {"id": "has", "title": "Has", "includes": ["sea", "the storm"]}]})",
                                     "task.json", mistakes)
                          .checks;
  const auto reasons = [&](std::string_view file) {
    std::vector<std::string> all;
    for (const CheckResult& result : checks->run(text_saying(file))) all.push_back(result.reason);
    return all;
  };
  EXPECT_THAT(reasons("The sea"), ElementsAre("Words so far: 2. It needs at least 3.", "It still needs “the storm”."));
  EXPECT_THAT(reasons("The sea, the storm!!"), ElementsAre("", ""));
  EXPECT_THAT(reasons("The sea, the storm!!!"), ElementsAre("Characters so far: 21. It may have at most 20.", ""));

  read_task_json(R"({"format": 1, "title": "T", "craft": "text", "checks": [
      {"id": "a", "title": "A"}, {"id": "b", "title": "B", "min_words": 3, "max_words": 2}]})",
                 "task.json", mistakes);
  EXPECT_THAT(refusal_for(mistakes).what(),
              testing::AllOf(HasSubstr("checks[0]: This check asks for nothing"), HasSubstr("checks[1].max_words")));
}

TEST(TextRevisions, AreToldAsTheyWereWrittenThoughTheSameWordsAreTypedMeanwhile) {
  Typist person{text_saying(""), 2};
  Typist model{person.document, 1};
  model.make(revise(Sequence{model.document}, U"The storm came.", model.pen(How::suggested)));
  person.type(0, U"The lamp went out.");
  EXPECT_THAT(revision_in_words(person.document, model.made.back()), ElementsAre("Add “The storm came.”"));
}

TEST(TextRevisions, LeaveTheWordsThatStayWithTheirAuthorsAndSurviveTypingMeanwhile) {
  Typist person{text_saying(""), 1};
  person.type(0, U"The old grey cat sat.");
  Typist model{person.document, 2};
  model.make(revise(Sequence{model.document}, U"The young red cat sat. It slept.", model.pen(How::suggested)));
  person.type(16, U" never");
  EXPECT_THAT(revision_in_words(person.document, model.made.back()),
              ElementsAre("Replace “old grey” with “young red”", "Add “It slept.”"));
  person.hear(model);
  EXPECT_EQ(shown_in(person.document), "The young red cat never sat. It slept.");

  const std::vector<std::vector<Time>> edits{
      {Time{Duration{0}}, Time{Duration{1999}}, Time{Duration{3999}}, Time{Duration{9000}}}, {Time{Duration{5000}}}};
  const Measured values = text_craft().measured({person.document, 1, edits});
  EXPECT_EQ(values.at("text_words"), 8);
  EXPECT_EQ(values.at("characters_written"), 19);
  EXPECT_DOUBLE_EQ(values.at("text_share"), 0.5);
  EXPECT_DOUBLE_EQ(values.at("suggested_share"), 0.5);
  EXPECT_EQ(values.at("writing_pauses"), 2);
  EXPECT_EQ(values.at("writing_turns"), 2);
}

TEST(TextRevisions, KeepAsManyTokensAsTheTextbookTableSays) {
  Random random{1};
  for (int trial = 0; trial < 300; ++trial) {
    std::array<std::vector<TextView>, 2> lists;
    for (auto& list : lists) {
      while (random.between(0, 1) < 0.9) list.push_back(random.pick(std::vector<TextView>{U"a", U"b", U"c"}));
    }
    const auto& [one, other] = lists;
    std::vector longest(one.size() + 1, std::vector<std::size_t>(other.size() + 1));
    for (std::size_t x = 0; x < one.size(); ++x) {
      for (std::size_t y = 0; y < other.size(); ++y)
        longest[x + 1][y + 1] = one[x] == other[y] ? longest[x][y] + 1 : std::max(longest[x][y + 1], longest[x + 1][y]);
    }
    const auto matches = align(one, other);
    ASSERT_EQ(matches.size(), longest.back().back());
    for (std::size_t index = 0; index < matches.size(); ++index) {
      const auto [x, y] = matches[index];
      ASSERT_EQ(one.at(x), other.at(y));
      ASSERT_TRUE(index == 0 || (matches[index - 1].first < x && matches[index - 1].second < y));
    }
  }
}

TEST(TextBuilders, TakeTurnsToReachTheSolutionAndLeaveADeletionAlone) {
  const Document solution = text_saying("```c\nint f() {\n  if (a) {\n}\n}\n```");
  Typist team{text_saying("```c\nint f() {\n  // Here\n}\n```"), 1};
  const std::vector<Rights> rights{Rights::all(), {}, Rights::all()};
  std::array<int, 3> steps{};
  for (std::size_t turn = 0; turn < 30; ++turn) {
    if (const auto step = text_builder(solution, turn % 3, rights)->next(team.document, team.pen().new_id)) {
      team.make(*step->writes);
      ++steps.at(turn % 3);
    }
  }
  EXPECT_EQ(write_text(team.document), write_text(solution));
  EXPECT_THAT(steps, ElementsAre(testing::Gt(0), 0, testing::Gt(0)));
  team.splice(9, 11, U"");
  EXPECT_TRUE(text_builder(solution, 0, rights)->complete(team.document));
}

}  // namespace

}  // namespace tandem::prose
