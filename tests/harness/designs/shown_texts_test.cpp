#include "harness/study/definition/shown_texts.hpp"

#include <gmock/gmock.h>

#include "harness/results/report/plan_record.hpp"
#include "support/files.hpp"
#include "tests/harness/designs/own_study.hpp"

namespace tandem {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

constexpr auto small_picture = "<svg/>";

/// The study as it is read from a folder in which these files are added or replaced.
Result<StudyFiles> saved_with(const StudyFiles& more, const OwnStudy& study = {}) {
  const TemporaryFolder folder;
  for (const StudyFiles& files : {study.files(), more}) {
    for (const auto& [path, bytes] : files) write_file(folder.path() / path, bytes);
  }
  return read_checked_study(folder.path());
}

std::string mistakes_with(const StudyFiles& more, const OwnStudy& study = {}) {
  const Result<StudyFiles> files = saved_with(more, study);
  return files ? "" : files.refusal().what();
}

OwnStudy in_language(const std::string& language) {
  OwnStudy study;
  study.keys += R"(, "language": ")" + language + "\"";
  return study;
}

std::vector<std::string> notes_with(const StudyFiles& more, const OwnStudy& study = {}) {
  const StudyFiles files = *saved_with(more, study);
  return notes_on_texts(*parse_study(files), files);
}

TEST(Media, EachFaultHasItsFileCauseAndFix) {
  const auto with_page = [](const std::string& markdown) {
    return mistakes_with({{"pages/end.md", markdown},
                          {"media/my map.svg", small_picture},
                          {"media/notes.png", "Only text."},
                          {"media/film.mov", "...."}});
  };
  EXPECT_EQ(with_page("![A map](media/my%20map.svg) ![Again](<./media/my map.svg>)"), "");
  EXPECT_THAT(with_page("![A map](media/my%20mop.svg)"),
              HasSubstr(R"(pages/end.md: There is no media/my mop.svg. Did you mean "media/my map.svg"?)"));
  EXPECT_THAT(with_page("![A map](media/my map.svg)"), HasSubstr("with %20 for each space"));
  EXPECT_THAT(with_page("![](media/my%20map.svg)"), HasSubstr("has no description"));
  EXPECT_THAT(with_page("![Notes](media/notes.png)"), HasSubstr("is not a .png file, whatever its name says"));
  EXPECT_THAT(with_page("![A film](media/film.mov)"), HasSubstr("Convert it to one of .png"));
  EXPECT_THAT(with_page("![A map](https://maps.test/a.png)"), HasSubstr("a page loads nothing from elsewhere"));
}

TEST(Media, AreLookedForInBriefsAndItemsToo) {
  const OwnStudy study{
      .before = R"({"type": "questionnaire", "questionnaire": "q"}, )",
      .questionnaires = {{"q", R"x("pages": [{"items": [{"id": "best", "type": "single", "text": "Which?",
        "options": [{"id": "a", "text": "![One](media/a.png)"}, {"id": "b", "text": "Neither"}]}]}])x"}}};
  EXPECT_EQ(mistakes_with({{"tasks/a/brief.md", "![Two](media/b.png)"}}, study),
            "tasks/a/brief.md: There is no media/b.png. Add it.\n"
            "questionnaires/q.json: the item best: There is no media/a.png. Add it.");
}

TEST(Media, ChangeThePlanOnlyWhereItsTextsShowThem) {
  const auto plan_with = [](const std::string& shown, const std::string& unused) {
    return results::plan_text(*parse_study(
        *saved_with({{"tasks/a/brief.md", "![A](media/a.svg)"}, {"media/a.svg", shown}, {"media/b.svg", unused}})));
  };
  EXPECT_EQ(plan_with(small_picture, small_picture), plan_with(small_picture, "<svg />"));
  EXPECT_NE(plan_with(small_picture, small_picture), plan_with("<svg />", small_picture));
}

TEST(Languages, GermanIsWholeAndAStudyCanChangeAWordOfIt) {
  EXPECT_THAT(notes_with({}, in_language("de-AT")), IsEmpty());
  const Study study =
      *parse_study(*saved_with({{"translations/de.po", "msgid \"Continue\"\nmsgstr \"Los\""}}, in_language("de_at")));
  EXPECT_EQ(study.language, "de-AT");
  EXPECT_EQ(study.words.at("Continue"), "Los");
  EXPECT_EQ(study.words.at("Done"), "Fertig");
}

TEST(Languages, CheckCountsWhatIsNotTranslated) {
  const std::size_t all = parse_study(in_language("de").files())->words.size();
  EXPECT_THAT(notes_with({{"translations/fr.po", "msgid \"Continue\"\nmsgstr \"Continuer\""}}, in_language("fr")),
              ElementsAre(HasSubstr(fmt::format("{} of Tandem's {} messages have no translation", all - 1, all))));
  EXPECT_THAT(mistakes_with({}, in_language("French")), HasSubstr(R"(language: "French" is not the code)"));
  EXPECT_THAT(mistakes_with({{"translations/fr.po", "msgid \"{} left\"\nmsgstr \"reste\""}}, in_language("fr")),
              HasSubstr(R"(translations/fr.po: line 2: The translation of "{} left" lacks the placeholder {}.)"));
}

TEST(Languages, CheckNamesWhatOnlyABrowsersPagesCanDraw) {
  EXPECT_THAT(notes_with({{"pages/end.md", "Спасибо, 谢谢"}}), IsEmpty());
  EXPECT_THAT(notes_with({{"pages/end.md", "شكرا"}}),
              ElementsAre(HasSubstr("tandem join cannot draw the script in pages/end.md (Arabic)")));
  EXPECT_THAT(notes_with({{"tasks/a/task.json", R"({"format": 1, "title": "תודה"})"}}),
              Contains(HasSubstr("the editor cannot draw the script in tasks/a/task.json (Hebrew)")));
}

}  // namespace
}  // namespace tandem
