#include <gmock/gmock.h>

#include "harness/editors/scene/model/scene_gestures.hpp"
#include "harness/editors/tree/model/tree_gestures.hpp"
#include "harness/results/activity/tree_measures.hpp"
#include "harness/results/tables.hpp"
#include "harness/study/measures/activity_columns.hpp"
#include "support/evenness.hpp"
#include "tasks/tree/tree_file.hpp"
#include "tests/harness/log/logged_study.hpp"
#include "tests/harness/study/edited_study.hpp"

namespace tandem {
namespace {

using Cells = std::map<std::string, std::string>;

Document tree_with_root(std::string_view root) {
  std::vector<Mistake> mistakes;
  return read_tree(fmt::format(R"({{"format": 1, "root": {}}})", root), "tree", mistakes);
}

/// One check, which a tree passes while the character says something.
StudyFiles measured_study() {
  StudyFiles files = small_study(
      "async", 2, R"("chat", "preview", "conflicts", "differences", "history", "alternatives", "game", "checks")");
  files["tasks/guard/task.json"] = R"({"format": 1, "title": "Guard", "checks": [
    {"id": "speaks", "title": "Speaks", "script": [{"expect": "says", "text": "Halt", "within": 10}]}]})";
  return files;
}

/// The comments give the seconds since the trial started.
void play_script(LoggedStudy& logged) {
  RemoteStudy& study = *logged.study;
  const auto report = [&](std::size_t person, Telemetry what) { study.act(person, intent::Report{std::move(what)}); };
  study.start_team();
  logged.pass(5);
  const EntityId root = study.add(0, "sequencer", main_tree());  // 5
  report(0, telemetry::PanelsShown{{"Preview", "Chat"}});
  logged.pass(3);
  study.act(1, intent::Sync{1});  // 8
  const EntityId wait = study.add(1, "wait", root);
  study.act(1, intent::SetField{.entity = wait, .field = "wait.seconds", .value = 3.0});
  study.act(1, intent::Undo{});
  study.act(1, intent::Redo{});
  logged.pass(22);
  const EntityId say = study.add(0, "say");  // 30
  study.act(0, intent::SetField{.entity = say, .field = "say.text", .value = std::string{"Halt"}});
  logged.pass(2);
  study.act(0, intent::Connect{.node = say, .parent = root});  // 32: correct from here on.
  study.act(0, intent::Move{{{say, {.x = 50, .y = 90}}}});
  study.act(0, intent::Delete{{study.add(0, "wait")}});
  study.act(0, intent::SendChat{"Look"});
  report(0, telemetry::PanelsShown{{"Conflicts", "History", "Checks"}});
  const std::vector<Difference> rows = differences(study.tree(0), *study.editor(0).desk.document(2));
  ASSERT_EQ(rows.size(), 2);
  const std::size_t their_wait = rows[0].id.entity == wait ? 0 : 1;
  report(0, telemetry::ConflictsShown{.from = 2, .rows = {rows[0].id, rows[1].id}});
  logged.pass(4);
  report(0, telemetry::ConflictsShown{.from = 2, .rows = {rows[0].id}});  // 36
  study.act(0, intent::Dismiss{{{.from = 2, .row = rows[1 - their_wait].id, .values = rows[1 - their_wait].values}}});
  study.act(0, intent::Perform{.from = 2, .rows = {rows[their_wait].id}});
  study.act(0, intent::Compare{{2}});
  study.act(0, intent::Preview{.branch = 2});
  study.act(0, intent::SetRunning{true});
  report(1, telemetry::Attended{.focused = false, .hidden = true});
  logged.pass(4);
  study.act(0, intent::StopGame{});  // 40
  study.act(0, intent::ViewVersion{1});
  study.act(0, intent::ViewVersion{});
  logged.pass(2);
  study.act(0, intent::Compare{});  // 42
  study.act(0, intent::Fork{"Other"});
  report(1, telemetry::Attended{});
  logged.pass(3);
  study.act(0, intent::SwitchBranch{1});  // 45
  study.leave(1);
  logged.pass(15);     // The clock stops at 50.
  study.come_back(1);  // 60
  logged.pass(10);
  study.act(1, intent::SetDone{});  // 70
  logged.pass(10);
  study.act(0, intent::SetDone{});  // 80
  for (std::size_t person = 0; person < 2; ++person) {
    study.act(person, intent::SetAnswer{.item = "calm", .answer = {.state = AnswerState::answered, .number = 3}});
    study.act(person, intent::Continue{});
  }
  while (!study.flow().ungraded().empty()) logged.pass(1);
}

TEST(Measures, EqualWhatTheScriptOfASessionGives) {
  LoggedStudy logged{measured_study()};
  ASSERT_NO_FATAL_FAILURE(play_script(logged));
  const analysis::Table scores = results::scores_table(logged.data());
  const std::map<std::string, std::pair<std::string, std::string>> expected{
      {"active_seconds", {"30", "10"}},  // 5-15 and 30-50; 8-18.
      {"idle_seconds", {"40", "39"}},
      {"hidden_seconds", {"0", "6"}},
      {"disconnected_seconds", {"0", "15"}},
      {"edits", {"7", "2"}},
      {"edits_added", {"3", "1"}},
      {"edits_deleted", {"1", "0"}},
      {"edits_connected", {"1", "0"}},
      {"edits_changed", {"1", "1"}},
      {"edits_arranged", {"1", "0"}},
      {"undos", {"0", "1"}},
      {"redos", {"0", "1"}},
      {"tree_size", {"3", "2"}},
      {"seconds_to_correct", {"32", ""}},
      {"edit_share", {"0.777777777778", "0.222222222222"}},
      {"edit_evenness", {"0.444444444444", "0.444444444444"}},
      {"tree_share", {"0.666666666667", "0.5"}},
      {"tree_evenness", {"0.666666666667", "1"}},
      {"concurrent_seconds", {"7", "7"}},   // 8-15.
      {"tree_difference", {"0.6", "0.6"}},  // Only the roots match: Wait follows Say in one tree.
      {"syncs", {"0", "1"}},
      {"conflicts_seen", {"2", "0"}},
      {"conflicts_performed", {"1", "0"}},
      {"conflicts_dismissed", {"1", "0"}},
      {"messages", {"1", "0"}},
      {"test_runs", {"1", "0"}},
      {"preview_uses", {"1", "0"}},
      {"preview_seconds", {"27", "0"}},
      {"conflicts_uses", {"2", "0"}},
      {"conflicts_seconds", {"38", "0"}},  // 32-50 and 60-80.
      {"differences_uses", {"2", "0"}},
      {"differences_seconds", {"6", "0"}},
      {"history_uses", {"1", "0"}},
      {"history_seconds", {"38", "0"}},
      {"alternatives_uses", {"2", "0"}},
      {"alternatives_seconds", {"3", "0"}},
      {"chat_uses", {"1", "0"}},
      {"chat_seconds", {"27", "0"}},
      {"game_uses", {"1", "0"}},
      {"game_seconds", {"4", "0"}},
      {"checks_uses", {"0", "0"}},
      {"checks_seconds", {"38", "0"}}};
  for (const ScoreColumn& column : activity_columns(logged.study->flow().study(1))) {
    EXPECT_EQ(std::pair(row_of(scores, 0).at(column.name), row_of(scores, 1).at(column.name)), expected.at(column.name))
        << column.name;
  }
  EXPECT_EQ(activity_columns(logged.study->flow().study(1)).size(), expected.size());
}

TEST(Measures, CountTheUseOfStubsTheBoardAndPausing) {
  LoggedStudy logged{small_study("live", 2, R"("stubs", "board", "notes", "pausing")")};
  RemoteStudy& study = *logged.study;
  study.start_team();
  study.act(0, intent::DeclareStub{.name = "flee", .form = "action"});
  study.act(0, intent::DeclareStub{.name = "hide", .form = "action"});
  study.act(0, intent::Rank{study.tree(0).all(kind::stub)});
  study.act(0, intent::Report{telemetry::PanelsShown{{"Board"}}});
  study.act(1, intent::Implement{study.tree(1).all(kind::stub).front()});
  study.act(1, intent::PauseIncoming{true});
  study.act(1, intent::PauseIncoming{false});
  logged.pass(7);
  for (std::size_t person = 0; person < 2; ++person) study.act(person, intent::SetDone{});
  for (std::size_t person = 0; person < 2; ++person) {
    study.act(person, intent::SetAnswer{.item = "calm", .answer = {.state = AnswerState::answered, .number = 3}});
    study.act(person, intent::Continue{});
  }
  const analysis::Table scores = results::scores_table(logged.data());
  using testing::Pair;
  EXPECT_THAT(row_of(scores, 0),
              testing::IsSupersetOf({Pair("stubs_uses", "2"), Pair("stubs_seconds", "0"), Pair("board_uses", "1"),
                                     Pair("board_seconds", "7"), Pair("notes_added", "0")}));
  EXPECT_THAT(row_of(scores, 1), testing::IsSupersetOf({Pair("stubs_uses", "1"), Pair("incoming_pauses", "1")}));
}

/// Both are done, and then this is the first one's row.
Cells first_scores(LoggedStudy& logged) {
  logged.pass(1);
  for (std::size_t person = 0; person < 2; ++person) logged.study->act(person, intent::SetDone{});
  return row_of(results::scores_table(logged.data()), 0);
}

TEST(Measures, LeaveOutWhatWasRefusedOrChangedNothing) {
  LoggedStudy logged{small_study("async", 2, R"("chat", "conflicts", "history", "alternatives", "board", "pausing")")};
  RemoteStudy& study = *logged.study;
  study.start_team();
  const EntityId root = study.add(1, "sequencer", main_tree());
  const EntityId wait = study.add(1, "wait", root);
  const intent::Perform perform{
      .from = 2, .rows = {{.entity = root}, {.entity = wait}, {.type = DifferenceType::deleted, .entity = wait}}};
  const intent::Dismiss dismiss{{{.from = 2, .row = {.entity = wait}}}};
  const std::vector<Intent> twice{dismiss, perform, intent::DeclareStub{.name = "flee", .form = "action"},
                                  intent::Fork{"Other"}};
  for (const Intent& intent : twice) {
    study.act(0, intent);
    study.act(0, intent);
  }
  study.act(0, intent::SendChat{" "});
  study.act(0, intent::Rank{});
  study.act(0, intent::Restore{99});
  study.act(0, intent::CommentOnVersion{.version = 1, .text = ""});
  study.act(0, intent::RenameBranch{.branch = 1, .name = "Main"});
  using testing::Pair;
  EXPECT_THAT(
      first_scores(logged),
      testing::IsSupersetOf({Pair("conflicts_performed", "2"), Pair("conflicts_dismissed", "1"),
                             Pair("conflicts_uses", "2"), Pair("stubs_uses", "1"), Pair("alternatives_uses", "1"),
                             Pair("chat_uses", "0"), Pair("board_uses", "0"), Pair("history_uses", "0")}));
}

TEST(Measures, CountOnlyTheNotesThatWereMade) {
  StudyFiles files = small_study("live", 2, R"("notes")");
  files["tasks/guard/start.tree.json"] =
      R"({"format": 1, "scene": {"size": [12, 10], "objects": [{"type": "start", "position": [2, 2]}]}})";
  LoggedStudy logged{files};
  RemoteStudy& study = *logged.study;
  study.start_team();
  const EntityId start = study.tree(0).all(kind::object).front();
  study.act(0, intent::AddNote{.object = start, .text = "Here?"});
  study.act(0, intent::AddNote{.object = start, .text = " "});
  study.act(0, intent::AddNote{.text = "On nothing"});
  EXPECT_EQ(first_scores(logged).at("notes_added"), "1");
}

TEST(Measures, TreesDifferByWhatTheyDoAndInWhichOrderButNotByIds) {
  const auto sequence = [](std::string_view first, std::string_view second) {
    return tree_with_root(fmt::format(R"({{"type": "sequencer", "children": [{}, {}]}})", first, second));
  };
  constexpr auto wait = R"({"type": "wait", "seconds": 1})";
  constexpr auto say = R"({"type": "say", "text": "Hi"})";
  EXPECT_EQ(results::tree_difference(sequence(wait, say),
                                     sequence(wait, R"({"type": "say", "text": "Hi", "name": "Greet"})")),
            0);
  EXPECT_DOUBLE_EQ(results::tree_difference(sequence(wait, say), sequence(wait, wait)), 2.0 / 6);
  EXPECT_DOUBLE_EQ(results::tree_difference(sequence(wait, say), sequence(say, wait)), 4.0 / 6);
  EXPECT_EQ(results::tree_difference(sequence(wait, say), tree_with_root(wait)), 1);
}

TEST(Measures, EvennessRunsFromOneDoingAllToAllDoingAlike) {
  EXPECT_EQ(evenness(std::array{6.0, 0.0, 0.0}), 0);
  EXPECT_EQ(evenness(std::array{3.0, 3.0, 0.0}), 0.5);
  EXPECT_EQ(evenness(std::array{2.0, 2.0, 2.0}), 1);
  EXPECT_EQ(evenness(std::array{0.0, 0.0}), std::nullopt);
}

TEST(Measures, APlanCanNameThoseThatSomeConditionHas) {
  const auto plan = [](const std::string& id) {
    return EditedStudy{}.replace(R"({"id": "correctness")", R"({"id": ")" + id + "\"");
  };
  EXPECT_EQ(plan("concurrent_seconds").study().plan.measures.at(3).label, "Time editing at once");
  EXPECT_THAT(plan("syncs").mistakes(), testing::HasSubstr("Only the condition \"async\""));
  EXPECT_THAT(plan("edit_share").mistakes(), testing::HasSubstr("add up to 1"));
  EXPECT_THAT(plan("alternatives_uses").mistakes(), testing::HasSubstr("not a measure that the study collects"));
}

}  // namespace
}  // namespace tandem
