#include "harness/pilot/pilot.hpp"

#include <gtest/gtest.h>

#include <cmath>

#include "harness/results/dataset.hpp"
#include "harness/results/records.hpp"
#include "tasks/document/wording.hpp"
#include "tasks/tree/catalogue.hpp"
#include "tests/support/simulation.hpp"
#include "tests/support/trees.hpp"

namespace tandem::pilot {
namespace {

std::vector<Record> log_of(const StudyFiles& files, const Options& options) {
  Store store = Store::in_memory();
  run(store, files, options);
  std::vector<Record> records;
  store.read([&](const Record& record) { records.push_back(record); });
  return records;
}

/// The main tree's shape and settings, whatever its ids and positions.
std::string outline(const Document& document, const EntityId& parent = main_tree()) {
  std::string text;
  for (const EntityId& node : document.children(parent)) {
    text += type_of(document, node).id + " " + label(document, node) + " [" + outline(document, node) + "]";
  }
  return text;
}

/// Replays a log, and expects every tree handed in to be the solution. Returns how many there were.
int count_solutions(const std::vector<Record>& log, Flow& flow) {
  int trees = 0;
  for (const Record& record : log) {
    const Event event = event_from(record);
    EXPECT_NE(record.kind, "rejected") << record.details;
    if (std::holds_alternative<event::TrialEnded>(event.fact)) {
      const Room& room = flow.room_of(event);
      for (Author seat = 1; seat <= room.members.size(); ++seat, ++trees) {
        EXPECT_EQ(outline(room.workspace.branch(room.workspace.home(seat)).head()), outline(room.task->solution));
      }
    }
    flow.apply(event);
  }
  return trees;
}

TEST(Pilot, SixTeamsBuildEverySolutionAndFinishTheBundledStudy) {
  Flow flow;
  EXPECT_EQ(count_solutions(log_of(*read_study_files("studies/nccollab"), {}), flow), 36);
  EXPECT_TRUE(flow.simulated());
  ASSERT_EQ(flow.participants().size(), 12U);
  for (const Participant& person : flow.participants()) EXPECT_TRUE(flow.finished(person));
}

TEST(Pilot, TeamsOfAnySizeBuildTheSolutionInEveryMode) {
  const StudyFiles bundled = *read_study_files("studies/nccollab");
  for (const char* mode : {"none", "async", "sync", "live"}) {
    for (const int size : {1, 3, 8}) {
      SCOPED_TRACE(fmt::format("{} in {}", size, mode));
      StudyFiles files = small_study(mode, size);
      files["tasks/guard/solution.tree.json"] = bundled.at("tasks/slime/solution.tree.json");
      files["tasks/guard/start.tree.json"] = R"({"format": 1, "root": {"type": "wander"}})";
      Flow flow;
      EXPECT_EQ(count_solutions(log_of(files, {.teams = 1}), flow), size);
    }
  }
}

TEST(Pilot, WhoeverMayWriteNotesLeavesOneOnTheScene) {
  for (const char* mode : {"async", "sync", "live"}) {
    SCOPED_TRACE(mode);
    StudyFiles files = small_study(mode, 2, R"("notes")");
    files["study.json"].insert(1, R"("roles": [{"id": "builder", "may_change": ["scene"]},
                                               {"id": "critic", "may_change": ["notes"]}],)");
    files["tasks/guard/start.tree.json"] = R"({"format": 1, "scene": {"size": [12, 10]}})";
    files["tasks/guard/solution.tree.json"] = fmt::format(R"({{"format": 1, {}}})", small_scene);
    Store store = Store::in_memory();
    run(store, files, {.teams = 1});
    const results::Dataset data{std::move(store)};
    const Document critics = data.activity(data.flow().participant(2), 1)->final_tree();
    ASSERT_EQ(critics.count(kind::note), 1U);
    EXPECT_TRUE(critics.get<std::string>(critics.all(kind::note).front(), field::text).starts_with("(Simulated)"));
    EXPECT_EQ(data.activity(data.flow().participant(2), 1)->measures.at("notes_added"), 1);
    EXPECT_EQ(data.activity(data.flow().participant(1), 1)->measures.at("edits_added"), 3);
  }
}

TEST(Pilot, ASeedGivesTheSameLogAgainAndAnotherDoesNot) {
  const StudyFiles files = *read_study_files("studies/nccollab");
  const std::vector<Record> log = log_of(files, {.teams = 1, .seed = 7});
  EXPECT_TRUE(log == log_of(files, {.teams = 1, .seed = 7}));
  EXPECT_FALSE(log == log_of(files, {.teams = 1, .seed = 8}));
}

TEST(Pilot, TheAssumedTimeIsTheTeamsAlsoWhereEachWorksAlone) {
  StudyFiles files = small_study("none", 3);
  files["study.json"].insert(1, R"("pilot": {"likeness": 0, "seconds": {"mean": 300, "sd": 40}},)");
  constexpr std::size_t teams = 100;
  Flow flow;
  for (const Record& record : log_of(files, {.teams = teams})) flow.apply(event_from(record));
  double seconds = 0;
  for (const Team& team : flow.teams()) seconds += in_seconds(team.trials[0].length) / teams;
  EXPECT_NEAR(seconds, 300, 12);  // Three standard errors. The slowest of three such draws would average 334.
}

TEST(Pilot, TimesAndAnswersHaveTheAssumedMeansSpreadsAndLikeness) {
  StudyFiles files = small_study("sync");
  files["study.json"].insert(1, R"("pilot": {"likeness": 0.6, "seconds": {"mean": 300, "sd": 40},
                                   "answers": [{"questionnaire": "mood", "mean": 50, "sd": 10}]},)");
  files["questionnaires/mood.json"] = R"({"format": 1, "title": "Mood", "pages": [{"items": [
    {"id": "calm", "type": "number", "text": "How calm?", "min": 0, "max": 100}]}]})";
  constexpr std::size_t teams = 400;
  Flow flow;
  for (const Record& record : log_of(files, {.teams = teams})) flow.apply(event_from(record));

  double seconds = 0;
  double mean = 0;
  double variance = 0;
  double covariance = 0;
  for (const Team& team : flow.teams()) {
    const auto calm = [&](int seat) {
      return *flow.participant(team.members[seat]).sittings[0].answers.at("calm").number;
    };
    seconds += in_seconds(team.trials[0].length) / teams;
    mean += calm(0) / teams;
    variance += (calm(0) - 50) * (calm(0) - 50) / teams;
    covariance += (calm(0) - 50) * (calm(1) - 50) / teams;
  }
  // Each allowance is three standard errors.
  EXPECT_NEAR(seconds, 300, 6);
  EXPECT_NEAR(mean, 50, 1.5);
  EXPECT_NEAR(std::sqrt(variance), 10, 1.1);
  EXPECT_NEAR(covariance / variance, 0.6, 0.12);
}

}  // namespace
}  // namespace tandem::pilot
