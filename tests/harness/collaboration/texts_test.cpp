#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <boost/locale/encoding_utf.hpp>
#include <map>
#include <nlohmann/json.hpp>
#include <set>

#include "harness/editors/text/model/text_bridge.hpp"
#include "harness/study/definition/study_files.hpp"
#include "support/random.hpp"
#include "tasks/text/notes.hpp"
#include "tests/support/simulated_team.hpp"

namespace tandem {
namespace {

std::u16string in_units(const std::string& text) { return boost::locale::conv::utf_to_utf<char16_t>(text); }
std::string in_bytes(const std::u16string& text) { return boost::locale::conv::utf_to_utf<char>(text); }

StudyFiles writing_study(std::string_view mode, const std::string& start, std::size_t size = 2,
                         std::string_view features = R"("chat", "cursors", "notes")") {
  StudyFiles files = small_study(mode, size, features);
  std::erase_if(files, [](const auto& file) { return file.first.ends_with(".tree.json"); });
  files["tasks/guard/task.json"] = R"({"format": 1, "title": "Tale", "craft": "text"})";
  files["tasks/guard/start.text.md"] = start;
  return files;
}

/// A team at work on a text, each with what a page would hold, which knows only what its bridge tells it.
struct WritingTeam : SimulatedTeam {
  struct PageState {
    std::unique_ptr<PageBridge> bridge = text_bridge();
    std::u16string text;
    Json standing;
  };

  WritingTeam(std::string_view mode, const std::string& start, std::size_t size = 2)
      : SimulatedTeam{writing_study(mode, start, size)}, pages(size) {}

  PageState& page(std::size_t person) {
    PageState& state = pages.at(person);
    const Json news = state.bridge->news(model(person));
    if (news.is_null()) return state;
    if (news.contains("text")) state.text = in_units(news["text"]);
    const Json changes = news.value("changes", Json::array());
    for (auto one = changes.rbegin(); one != changes.rend(); ++one)
      state.text.replace(one->at(0).get<std::size_t>(), one->at(1).get<std::size_t>() - one->at(0).get<std::size_t>(),
                         in_units(one->at(2)));
    for (const auto& item : news.items()) state.standing[item.key()] = item.value();
    return state;
  }
  std::string text(std::size_t person) { return in_bytes(page(person).text); }
  Json notes(std::size_t person) { return page(person).standing.at("notes"); }

  void send(std::size_t person, const Json& message) {
    for (const Intent& intent : page(person).bridge->hear(message, model(person))) dispatch(person, intent);
  }
  void edit(std::size_t person, std::size_t from, std::size_t to, const std::string& words, bool pasted = false) {
    PageState& state = page(person);
    state.text.replace(from, to - from, in_units(words));
    const Json message{
        {"type", "edit"}, {"changes", Json::array({Json::array({from, to, words})})}, {"pasted", pasted}};
    for (const Intent& intent : state.bridge->hear(message, model(person))) dispatch(person, intent);
  }
  void type(std::size_t person, std::size_t at, std::string_view words) {
    for (const char letter : words) {
      edit(person, at, at, {letter});
      ++at;
    }
    settle();
  }
  void replace(std::size_t person, const std::string& old_words, std::string_view words) {
    const std::size_t at = page(person).text.find(in_units(old_words));
    edit(person, at, at + old_words.size(), "");
    type(person, at, words);
  }
  std::string after(std::size_t person, const Json& message) {
    send(person, message);
    settle();
    return text(person);
  }

  std::vector<PageState> pages;
};

TEST(SharedTexts, UndoTakesBackMyOwnWordsOneByOneAndNeverAPartners) {
  WritingTeam team{"live", ""};
  const Json undo{{"type", "undo"}};
  const Json redo{{"type", "redo"}};
  team.type(0, 0, "one two");
  team.type(1, 5, "XX");
  for (std::size_t at = 3; at > 1; --at) team.edit(0, at - 1, at, "");
  EXPECT_EQ(team.text(0), "o tXXwo");
  EXPECT_EQ(team.after(0, undo), "one tXXwo");
  EXPECT_EQ(team.after(0, undo), "one XX");
  EXPECT_EQ(team.after(0, undo), "XX");
  EXPECT_EQ(team.after(0, undo), "XX");
  EXPECT_EQ(team.after(0, redo), "one XX");
  EXPECT_EQ(team.after(0, redo), "one tXXwo");
  EXPECT_EQ(team.after(0, redo), "o tXXwo");
  EXPECT_EQ(team.after(1, undo), "o two");
}

TEST(SharedTexts, SyncMergesAllAndMarksOnlyTheSentenceThatBothChanged) {
  WritingTeam team{"async", "The cat sat. It was warm. The end."};
  team.replace(0, "cat", "dog");
  team.replace(0, "warm", "cold");
  team.replace(1, "sat", "ran");
  team.replace(1, " The end.", "");
  EXPECT_EQ(team.text(0), "The dog sat. It was cold. The end.");
  team.sync(0, 1);
  EXPECT_EQ(team.text(0), "The dog ran. It was cold.");
  ASSERT_EQ(team.notes(0).size(), 1);
  const Json clash = team.notes(0)[0];
  EXPECT_EQ(
      clash["said"],
      Json::parse(
          R"([{"name": "You", "seat": 1, "words": "The dog sat."}, {"name": "Partner", "seat": 2, "words": "The cat ran."}])"));
  EXPECT_EQ(std::pair(clash["from"], clash["to"]), std::pair(Json(0), Json(12)));

  team.sync(1, 0);
  EXPECT_EQ(team.notes(1).size(), 1);
  EXPECT_EQ(team.after(1, {{"type", "take"}, {"note", clash["id"]}, {"side", 1}}), "The cat ran. It was cold.");
  team.sync(0, 1);
  EXPECT_EQ(team.text(0), "The cat ran. It was cold.");
  EXPECT_EQ(team.notes(0).size(), 0);
  EXPECT_EQ(team.after(0, {{"type", "undo"}}), "The cat ran. It was .") << "A Sync is not undone.";
}

TEST(SharedTexts, SentencesThatAreAddedAtTheEndAtOnceAreNoConflict) {
  WritingTeam team{"async", "One."};
  team.type(0, 4, " Two.");
  team.type(1, 4, " Three.");
  team.sync(0, 1);
  EXPECT_EQ(team.text(0), "One. Two. Three.");
  EXPECT_EQ(team.notes(0).size(), 0);
}

TEST(SharedTexts, ACommentAndACaretStayWithTheirCharacters) {
  WritingTeam team{"live", "😀 big cat"};
  team.send(0, {{"type", "comment"}, {"from", 3}, {"to", 6}, {"words", " How big? "}});
  team.after(0, {{"type", "caret"}, {"at", 6}});
  team.type(1, 0, "A ");
  const Json note = team.notes(1).at(0);
  EXPECT_EQ(
      in_bytes(team.page(1).text.substr(note["from"], note["to"].get<std::size_t>() - note["from"].get<std::size_t>())),
      "big");
  EXPECT_EQ(note["said"][0]["words"], "How big?");
  EXPECT_EQ(team.page(1).standing["carets"], Json::parse(R"([{"name": "Partner", "seat": 1, "at": 8}])"));
  team.after(1, {{"type", "resolve"}, {"note", note["id"]}});
  EXPECT_EQ(team.notes(0).size(), 0);
  team.after(1, {{"type", "undo"}});
  EXPECT_EQ(team.notes(0).size(), 1);
}

TEST(SharedTexts, APageTakesBackWhatTheClientRefuses) {
  WritingTeam team{"live", "Short."};
  team.edit(0, 0, 0, std::string(prose::most_characters - 5, 'a'), true);
  EXPECT_EQ(team.text(0), "Short.");
  EXPECT_EQ(team.notice(0), "Text may have 200000 characters.");
  team.act(0, intent::SetDone{true});
  team.edit(0, 0, 5, "Long");
  EXPECT_EQ(team.text(0), "Short.");
}

TEST(SharedTexts, AStudyMayNameConflictsButNotWhatATextLacks) {
  EXPECT_TRUE(parse_study(writing_study("async", "", 2, R"("conflicts", "preview", "checks")")));
  EXPECT_THAT(parse_study(writing_study("sync", "")).refusal().what(),
              testing::HasSubstr("Use one of none, async, live."));
  EXPECT_THAT(parse_study(writing_study("live", "", 2, R"("locks")")).refusal().what(),
              testing::HasSubstr(R"(does not offer "locks")"));
}

/// Every character that is written differs from all others, so the test knows its author without asking Tandem.
class RandomWriting {
 public:
  RandomWriting(std::string_view mode, std::uint64_t seed) : team{mode, "", 3}, random_{seed} {}

  void step() {
    const std::size_t person = below(3);
    pilot::MemoryLink& link = team.people[person];
    const std::size_t choice = below(100);
    if (choice < 40) {
      if (team.model(person).editor) write(person);
    } else if (choice < 43 && team.model(person).editor && team.workspace().sharing().mode == Mode::async) {
      team.dispatch(person, intent::Sync{static_cast<BranchId>(1 + ((person + 1 + below(2)) % 3))});
    } else if (choice < 62) {
      link.carry_up();
    } else if (choice < 85) {
      link.carry_down();
    } else if (choice < 97) {
      ASSERT_FALSE(team.hub->flush());
    } else if (choice < 99) {
      link.reload();
      link.connect(*team.hub);
      team.pages[person] = {};
    } else {
      team.crash();
    }
    team.clock.advance(Duration{20});
  }

  WritingTeam team;
  std::map<char32_t, std::pair<Author, prose::How>> living;
  std::vector<prose::Text> seen;

 private:
  std::size_t below(std::size_t end) {
    return std::min(end - 1, static_cast<std::size_t>(random_.between(0, static_cast<double>(end))));
  }

  void write(std::size_t person) {
    const prose::Text text = seen.emplace_back(prose::decoded(team.text(person)));
    const std::size_t from = below(2) == 0 ? text.size() : below(text.size() + 1);
    const std::size_t to = below(4) == 0 ? std::min(text.size(), from + below(4)) : from;
    for (std::size_t at = from; at < to; ++at) living.erase(text[at]);
    const bool pasted = below(5) == 0;
    prose::Text fresh;
    for (std::size_t count = pasted ? 4 : 1; count > 0; --count) {
      const std::size_t script = marks_left() ? below(3) : below(2);
      fresh += next_.at(script)++;
      living[fresh.back()] = {static_cast<Author>(person + 1), pasted ? prose::How::pasted : prose::How::typed};
    }
    const auto units = [&](std::size_t end) { return in_units(prose::encoded(text.substr(0, end))).size(); };
    team.edit(person, units(from), units(to), prose::encoded(fresh), pasted);
  }

  bool marks_left() const { return next_[2] < 0x36F; }

  Random random_;
  std::array<char32_t, 3> next_{0x4E00, 0x1F300, 0x300};  ///< Ideographs, emoji and combining marks.
};

prose::Text only_those_in(prose::Text text, prose::TextView others) {
  std::erase_if(text, [&](char32_t character) { return others.find(character) == prose::TextView::npos; });
  return text;
}

void expect_convergence(std::string_view mode, std::uint64_t seed) {
  RandomWriting session{mode, seed};
  WritingTeam& team = session.team;
  for (int step = 0; step < 400; ++step) session.step();
  team.settle();
  for (std::size_t turn = 0; mode == "async" && turn < 6; ++turn) team.sync(turn % 3, (turn + 2) % 3);
  const prose::Text text = prose::decoded(team.text(0));
  for (const std::size_t person : {0, 1, 2}) {
    ASSERT_EQ(team.text(person), prose::encoded(text));
    const prose::Sequence sequence{team.workspace().branch(team.home(person)).head()};
    ASSERT_EQ(sequence.text(), text);
    std::map<char32_t, std::pair<Author, prose::How>> found;
    for (const auto& letter : sequence.letters()) {
      if (letter.shown()) found[letter.value] = {sequence.run_of(letter).author, sequence.run_of(letter).how};
    }
    ASSERT_EQ(found, session.living);
  }
  EXPECT_EQ(text.size(), session.living.size());
  EXPECT_GT(text.size(), 50);
  for (const prose::Text& earlier : session.seen) ASSERT_EQ(only_those_in(earlier, text), only_those_in(text, earlier));
}

TEST(SharedTexts, ThreeWritersConvergeWithEveryAuthorRightThroughDelaysReloadsAndCrashes) {
  for (std::uint64_t seed = 1; seed <= 24; ++seed) {
    SCOPED_TRACE(seed);
    expect_convergence(seed % 2 == 0 ? "live" : "async", seed);
  }
}

}  // namespace

}  // namespace tandem
