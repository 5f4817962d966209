#include <gmock/gmock.h>

#include "harness/archive/recordings.hpp"
#include "harness/editors/tree/model/tree_gestures.hpp"
#include "harness/results/export.hpp"
#include "harness/results/privacy/anonymiser.hpp"
#include "harness/results/privacy/censor.hpp"
#include "harness/results/privacy/erasure.hpp"
#include "harness/results/report.hpp"
#include "harness/results/tables.hpp"
#include "logging/backup.hpp"
#include "tasks/craft.hpp"
#include "tasks/tree/tree_file.hpp"
#include "tests/harness/log/logged_study.hpp"

namespace tandem {
namespace {

namespace fs = std::filesystem;

StudyFiles talkative_study(std::string_view mode = "sync") {
  StudyFiles files = small_study(mode, 2, R"("chat", "history", "alternatives", "cursors", "conflicts")");
  files["questionnaires/mood.json"] =
      R"({"format": 1, "title": "Mood", "pages": [{"items": [{"id": "why", "type": "short_text", "text": "Why?"}]}]})";
  return files;
}

/// All that the first person types has "quokka" in it, and all that their partner types has "walrus". Both say
/// "wombat".
void type_everywhere(LoggedStudy& logged) {
  RemoteStudy& study = *logged.study;
  ConsolePeer researcher{study};
  const std::vector<std::string> links = researcher.command(action::Book{.label = "quokka booking"}).tokens;
  study.act(study.visit({{"link", links[0]}, {"PROLIFIC_PID", "quokka_id"}}), intent::GiveConsent{});
  study.act(study.visit({{"link", links[1]}, {"PROLIFIC_PID", "walrus_id"}}), intent::GiveConsent{});
  study.act(0, intent::Continue{});
  study.act(1, intent::Continue{});
  const auto set = [&](std::size_t person, const EntityId& node, const char* field, Value value) {
    study.act(person, intent::SetField{.entity = node, .field = field, .value = std::move(value)});
    logged.pass(1);
  };
  const EntityId root = study.add(0, "sequencer", main_tree());
  const EntityId say = study.add(0, "say", root);
  set(0, say, "say.text", std::string{"quokka \"says\" é"});
  set(0, root, "name", std::string{"wait"});
  set(0, root, "comment", std::string{"a quokka wombat"});
  set(1, root, "comment", std::string{"a walrus remark"});
  study.act(1, intent::Undo{});
  set(1, study.add(1, "say", root), "say.text", std::string{"walrus \"wombat\" é"});
  set(1, say, "name", std::string{"walrus name"});
  study.act(0, intent::AddVariable{.name = "quokka_level", .value = 2.0});
  study.act(0, intent::AddTree{"quokka_tree"});
  study.add(0, "wait", EntityId::named(kind::tree, "quokka_tree"));
  set(1, study.add(1, "wait", root), "wait.seconds", VariableRef{"quokka_level"});
  study.act(1, intent::Select{{EntityId::named(kind::variable, "quokka_level")}});
  study.act(0, intent::Report{telemetry::Searched{.place = "canvas", .text = "quokka search"}});
  study.act(0, intent::SendChat{"quokka sees a wombat"});
  study.act(1, intent::SendChat{"walrus asks: a Wombat?"});
  study.act(1, intent::SendChat{"walrus is done"});
  study.act(0, intent::CommentOnVersion{.version = 1, .text = "quokka version"});
  study.act(0, intent::Fork{"quokka fork"});
  study.act(1, intent::Fork{"walrus fork"});
  study.act(0, intent::WriteToResearcher{"quokka letter"});
  researcher.command(action::TakeNotes{.participant = 1, .text = "quokka notes"});
  logged.pass(2);
  study.act(0, intent::SetDone{});
  study.act(1, intent::SetDone{});
  for (std::size_t person = 0; const char* why : {"quokka answer", "=walrus answer"}) {
    study.act(person, intent::SetAnswer{.item = "why", .answer = {.state = AnswerState::answered, .text = why}});
    study.act(person++, intent::Continue{});
  }
}

std::set<std::string> files_holding(const fs::path& folder, std::string_view text) {
  std::set<std::string> names;
  for (const auto& entry : fs::recursive_directory_iterator{folder}) {
    if (entry.is_regular_file() && read_file(entry, 100)->find(text) != std::string::npos)
      names.insert(entry.path().lexically_relative(folder));
  }
  return names;
}

/// Returns the texts that may quote them, by sequence.
std::map<std::int64_t, std::string> erase(const fs::path& database, std::string_view who,
                                          const std::set<std::int64_t>& quotes = {}) {
  Store store = Store::for_writing(database);
  const results::Erasure erasure{store, who, ManualClock{}.now() + std::chrono::hours{24}, quotes};
  store.rewrite(erasure.rewrite());
  std::map<std::int64_t, std::string> texts;
  for (const results::Quotation& one : erasure.quotations()) texts[one.sequence] = one.text;
  return texts;
}

TEST(Withdrawal, LeavesNoByteOfTheirTextButInBackupsAndKeepsTheirPartners) {
  LoggedStudy logged{talkative_study()};
  type_everywhere(logged);
  const fs::path data = logged.database().parent_path();
  back_up(logged.database(), logged.folder.path() / "elsewhere.db");
  fs::copy_file(logged.folder.path() / "elsewhere.db", data / "by hand");
  logged.study.reset();
  const results::Dataset before{Store::for_reading(data / "by hand")};

  erase(logged.database(), "quokka_id");
  EXPECT_THAT(files_holding(data, "quokka"), testing::ElementsAre("by hand"));
  EXPECT_THAT(
      backups_of(logged.database()),
      testing::ElementsAre(fs::canonical(data / "by hand"), fs::canonical(logged.folder.path() / "elsewhere.db")));
  for (const char* kept : {"walrus name", "walrus asks", "walrus fork", "walrus answer", "walrus_id"}) {
    EXPECT_TRUE(files_holding(data, kept).contains("study.db")) << kept;
  }
  const results::Dataset after = logged.data();
  const auto partners_tree = [](const results::Dataset& of) {
    return of.activity(of.flow().participant(2), 1)->final_tree();
  };
  EXPECT_EQ(partners_tree(after).all(kind::node), partners_tree(before).all(kind::node));
  EXPECT_EQ(problems(partners_tree(after)).size(), problems(partners_tree(before)).size());
  EXPECT_THAT(row_of(results::participants_table(after), 0),
              testing::IsSupersetOf(std::map<std::string, std::string>{
                  {"status", "withdrew"}, {"reason", "withdrew"}, {"erased", "true"}, {"browser", ""}}));
  EXPECT_EQ(results::responses_table(after).row_count(), 1);
  EXPECT_EQ(row_of(results::participants_table(after), 1).at("status"), "finished");
}

TEST(Withdrawal, WithErasureTakesEffectWhileTheStudyIsServedAndLeavesThemTheirEnding) {
  LoggedStudy logged{talkative_study()};
  type_everywhere(logged);
  RemoteStudy& study = *logged.study;
  study.start_team();
  study.act(0, intent::Withdraw{.erase = true});
  const fs::path data = logged.database().parent_path();
  EXPECT_THAT(files_holding(data, "quokka"), testing::IsEmpty());
  EXPECT_THAT(files_holding(data, "walrus asks"), testing::Not(testing::IsEmpty()));

  study.people[0].reload();
  study.come_back(0);
  EXPECT_TRUE(study.ending(0) == Ending::withdrew && study.screen<screen::End>(0).erased);
  ASSERT_TRUE(study.people[2].connected());
  const EntityId node = study.add(2, "wait");
  EXPECT_TRUE(study.tree(3).living(node));
  logged.pass(2);
  EXPECT_THAT(files_holding(data, "quokka"), testing::IsEmpty());
}

TEST(Withdrawal, FromTheConsoleMidTrialClearsThePartnersScreenAndListsWhatMayQuoteThem) {
  LoggedStudy logged{remote_study(R"("waiting": {"when_partner_leaves": "carry_on"},
      "conditions": [{"id": "a", "mode": "live", "features": ["chat"]}, {"id": "b", "mode": "live", "features": ["chat"]}],)")};
  RemoteStudy& study = *logged.study;
  study.start_team();
  const EntityId node = study.add(0, "wait");
  study.act(0, intent::SetField{node, field::name, std::string{"quokka"}});
  study.act(0, intent::SendChat{"quokka of Tarbert"});
  study.act(1, intent::SendChat{"Tarbert?"});
  study.act(1, intent::SendChat{"Nice."});
  ConsolePeer researcher{study};
  researcher.command(action::Watch{1});
  EXPECT_EQ(researcher.command(action::Erase{1}).refusal, "");
  EXPECT_THAT(study.model(0).dismissed, testing::HasSubstr("erased"));
  EXPECT_EQ(study.tree(1).get<std::string>(node, field::name), "erased_1_1");
  EXPECT_EQ(study.editor(1).desk.chat().size(), 2);

  const std::vector<console::Quote> quotes = researcher.latest<console::Watched>().quotes;
  ASSERT_THAT(quotes, testing::ElementsAre(testing::Field(&console::Quote::text, "Tarbert?")));
  EXPECT_NE(researcher.command(action::Erase{1, {quotes[0].sequence + 1}}).refusal, "");
  EXPECT_EQ(researcher.command(action::Erase{1, {quotes[0].sequence}}).refusal, "");
  EXPECT_THAT(researcher.latest<console::Watched>().quotes, testing::IsEmpty());
  EXPECT_THAT(files_holding(logged.database().parent_path(), "Tarbert"), testing::IsEmpty());
  EXPECT_EQ(study.editor(1).desk.chat().at(1).text, "Nice.");
}

TEST(Withdrawal, ThatAReaderHoldsUpIsReportedToTheConsoleAndFinishedLater) {
  LoggedStudy logged{talkative_study()};
  type_everywhere(logged);
  RemoteStudy& study = *logged.study;
  ConsolePeer researcher{study};
  const auto warned = testing::Contains(testing::HasSubstr("erasure of P1 is not complete"));
  {
    const Store reader = Store::for_reading(logged.database());
    study.act(0, intent::Withdraw{.erase = true});
    EXPECT_THAT(researcher.latest<console::Overview>().warnings, warned);
  }
  logged.pass(61);
  EXPECT_THAT(researcher.latest<console::Overview>().warnings, testing::Not(warned));
  EXPECT_THAT(files_holding(logged.database().parent_path(), "quokka"), testing::IsEmpty());
}

TEST(Withdrawal, ListsWhatMayQuoteThemAndErasesOnlyWhatIsChosenFromIt) {
  LoggedStudy logged{talkative_study()};
  type_everywhere(logged);
  logged.study.reset();
  const fs::path data = logged.database().parent_path();
  const auto listed = erase(logged.database(), "P1");
  ASSERT_THAT(listed, testing::ElementsAre(testing::Pair(testing::_, "walrus \"wombat\" é"),
                                           testing::Pair(testing::_, "walrus asks: a Wombat?"),
                                           testing::Pair(testing::_, "walrus fork"),
                                           testing::Pair(testing::_, "=walrus answer")));
  EXPECT_THAT([&] { erase(logged.database(), "P1", {1}); },
              testing::ThrowsMessage<Refusal>(testing::HasSubstr("Event 1 holds no text of P1's partners")));
  EXPECT_THAT(files_holding(data, "wombat"), testing::ElementsAre("study.db"));

  erase(logged.database(), "P1", {listed.begin()->first, std::next(listed.begin())->first});
  for (const char* gone : {"wombat", "Wombat"}) EXPECT_THAT(files_holding(data, gone), testing::IsEmpty()) << gone;
  for (const char* kept : {"walrus is done", "walrus fork", "walrus answer", "walrus name"})
    EXPECT_THAT(files_holding(data, kept), testing::ElementsAre("study.db")) << kept;
}

TEST(Withdrawal, ANameThatBothGaveStaysUntilBothAreErased) {
  LoggedStudy logged{talkative_study("live")};
  logged.study->start_team();
  for (const std::size_t person : {0U, 1U}) {
    logged.study->act(person, intent::AddVariable{.name = "wombat", .value = 1.0});
    logged.study->act(person, intent::Delete{{EntityId::named(kind::variable, "wombat")}});
  }
  logged.study.reset();
  erase(logged.database(), "P1");
  EXPECT_THAT(files_holding(logged.folder.path(), "wombat"), testing::ElementsAre("data/study.db"));
  erase(logged.database(), "P2");
  EXPECT_THAT(files_holding(logged.folder.path(), "wombat"), testing::IsEmpty());
}

TEST(Withdrawal, WithoutErasureLeavesOnlyTheParticipantFlowInExportsReportsAndReplays) {
  for (const char* mode : {"sync", "live"}) {
    SCOPED_TRACE(mode);
    LoggedStudy logged{talkative_study(mode)};
    type_everywhere(logged);
    logged.study->act(0, intent::Withdraw{});
    const results::Dataset data = logged.data();
    const fs::path out = logged.folder.path() / "out";
    export_tables(data, out, results::Disclosure::outside_ids);
    write_report(data, out / "report");
    // The booking's label is in the partner's row.
    EXPECT_THAT(files_holding(out, "quokka"), testing::ElementsAre("outside_ids.csv"));
    EXPECT_THAT(files_holding(out, "quokka_id"), testing::IsEmpty());
    EXPECT_THAT(files_holding(out, "P1,"), testing::ElementsAre("codebook.csv", "events.csv", "participants.csv"));
    EXPECT_THAT(files_holding(out, "walrus name"), testing::ElementsAre("events.csv", "trees/T1-P2-1-only.tree.json"));
    EXPECT_THAT(files_holding(out, "withdrew after their session"), testing::Contains("report/report.html"));
    EXPECT_THAT(row_of(results::participants_table(data), 0),
                testing::IsSupersetOf(std::map<std::string, std::string>{
                    {"status", "withdrew"}, {"erased", "false"}, {"browser", ""}, {"waited_seconds", ""}}));
    std::vector<std::string> kinds;
    data.read({}, [&](const Record& record, bool exported) {
      if (exported && record.participant == 1) kinds.push_back(record.kind);
    });
    EXPECT_THAT(kinds, testing::ElementsAre("consented", "ended", "ended"));

    std::set<std::string> replayed;
    std::string all;
    for (const LogLine& line : Archive{logged.database()}.part(1, 0).lines) {
      if (line.participant == 1) replayed.insert(line.kind);
      all += line.details;
    }
    EXPECT_EQ(replayed.erase("transaction"), mode == std::string_view{"live"} ? 1U : 0U);
    EXPECT_THAT(replayed, testing::ElementsAre("ended"));
    EXPECT_THAT(all, testing::AllOf(testing::HasSubstr("walrus is done"), testing::Not(testing::HasSubstr("quokka"))));
  }
}

TEST(Withdrawal, InMidTrialEndsTheTeamAndTheStudyCanBeServedAgain) {
  LoggedStudy logged{talkative_study()};
  logged.study->start_team();
  logged.study->add(0, "wait");
  logged.study.reset();
  erase(logged.database(), "p1");
  const std::int64_t events = Store::for_reading(logged.database()).last_sequence();
  erase(logged.database(), "P1");
  EXPECT_EQ(Store::for_reading(logged.database()).last_sequence(), events);
  EXPECT_THAT([&] { erase(logged.database(), "P3"); },
              testing::ThrowsMessage<Refusal>(testing::HasSubstr("No participant is called \"P3\"")));

  RemoteStudy again{talkative_study(), Store::for_writing(logged.database())};
  EXPECT_FALSE(again.model(again.visit()).screen.enrolled);
  EXPECT_EQ(again.ending(again.visit()), Ending::partner_left);
}

struct Remark {
  static constexpr auto kind = "remark";
  static constexpr About about{Owner::person, Alters::nothing, Seen::in_exports, "A remark."};
  std::string text;
  using Fields = FieldList<Stored<"text", &Remark::text, Holds::prose>>;
};
struct RemarkWithAnUnlistedField {
  static constexpr auto kind = "remark";
  static constexpr About about = Remark::about;
  std::string text;
  std::string more;
  using Fields = FieldList<Stored<"text", &RemarkWithAnUnlistedField::text, Holds::prose>>;
};
struct RemarkWithNoOwner {
  static constexpr auto kind = "remark";
  using Fields = FieldList<>;
};

TEST(Disclosure, AnEventMustDeclareItsOwnerAndEveryField) {
  EXPECT_TRUE(FullyDeclared<Remark>);
  EXPECT_FALSE(FullyDeclared<RemarkWithAnUnlistedField>);
  EXPECT_FALSE(FullyDeclared<RemarkWithNoOwner>);
  EXPECT_THROW(event_kind(Remark::kind), Refusal);
}

TEST(Disclosure, AToolsEventLosesItsNameAndDetails) {
  Fact fact = event::ToolReported{.name = "quokka", .details = R"({"typed":"quokka"})"};
  results::Anonymiser{Flow{}}.clean(fact);
  EXPECT_EQ(details_of(fact), R"({"name":"text_1","details":{}})");
}

TEST(Disclosure, AStubStillUsesItsVariablesOnceTheyAreRenamed) {
  Writes writes{{EntityId::named(kind::stub, "flee"), field::uses, std::string{"ammo hp"}}};
  censor_writes(writes, [](std::string& text, Typed) { text = "v" + std::to_string(text.size()); });
  EXPECT_EQ(writes.at(0).value, Value{std::string{"v2 v4"}});
}

TEST(Disclosure, OutsideIdsAreExportedOnlyOnRequestAndAnAnonymousExportHasNoTextOrDate) {
  LoggedStudy logged{talkative_study()};
  type_everywhere(logged);
  const fs::path out = logged.folder.path() / "out";
  export_tables(logged.data(), out, results::Disclosure::outside_ids);
  EXPECT_THAT(files_holding(out, "quokka_id"), testing::ElementsAre("outside_ids.csv"));
  EXPECT_THAT(files_holding(out, "'=walrus answer"),
              testing::ElementsAre("responses.csv", "scores.csv", "scores_wide.csv"));
  EXPECT_THAT(files_holding(out, "quokka_tree"),
              testing::ElementsAre("events.csv", "trees/T1-P1-1-only.tree.json", "trees/T1-P2-1-only.tree.json"));
  EXPECT_THAT(files_holding(out, "quokka booking"), testing::ElementsAre("outside_ids.csv"));
  export_tables(logged.data(), out);
  for (const char* telling : {"quokka_id", "quokka booking"})
    EXPECT_THAT(files_holding(out, telling), testing::IsEmpty());

  export_tables(logged.data(), out, results::Disclosure::anonymous);
  for (const char* telling : {"quokka", "walrus", "2000-01-01", "94668"}) {
    EXPECT_THAT(files_holding(out, telling), testing::IsEmpty()) << telling;
  }
  std::vector<Mistake> mistakes;
  EXPECT_EQ(read_tree(*read_file(out / "trees/T1-P2-1-only.tree.json", 1), "tree", mistakes).count(kind::node), 5);
  EXPECT_THAT(mistakes, testing::IsEmpty());
}

}  // namespace
}  // namespace tandem
