#include <gmock/gmock.h>

#include "harness/results/dataset.hpp"
#include "harness/server/grader.hpp"
#include "support/files.hpp"
#include "tasks/tree/kinds.hpp"
#include "tests/support/simulation.hpp"

namespace tandem {
namespace {

StudyFiles graded_study() {
  StudyFiles files = small_study("none");
  files["tasks/guard/task.json"] = R"({"format": 1, "title": "Guard", "checks": [
    {"id": "stays", "title": "Stays put", "script": [{"never": "moving", "for": 2}]},
    {"id": "speaks", "title": "Speaks", "script": [{"expect": "says", "text": "secret", "within": 1}]}]})";
  return files;
}

TEST(Grading, GivesEachPersonTheShareOfChecksPassedEvenIfTheServerDiesFirst) {
  Simulation study{graded_study()};
  study.start_team();
  study.act(0, intent::SetField{study.add(0, "say", main_tree()), "say.text", std::string{"A secret"}});
  for (const std::size_t person : {0, 1}) study.act(person, intent::SetDone{});
  study.crash();
  while (!study.flow().ungraded().empty()) study.hub->tick();
  study.settle();
  study.crash();

  EXPECT_EQ(study.flow().participant(1).correctness.at(1), 1);
  EXPECT_EQ(study.flow().participant(2).correctness.at(1), 0.5);
  EXPECT_EQ(study.logged("graded"), 2U);
}

TEST(Grading, AnExportAfterACrashHasTheGradesThatTheServerLogsLater) {
  const TemporaryFolder folder;
  Simulation study{graded_study(), Store::for_writing(folder.path() / "study.db")};
  study.tick = std::chrono::seconds{1};
  study.start_team();
  study.act(0, intent::SetField{study.add(0, "say", main_tree()), "say.text", std::string{"A secret"}});
  for (const std::size_t person : {0, 1}) study.act(person, intent::SetDone{});
  ASSERT_EQ(study.logged("graded"), 0U);

  const auto data = results::Dataset::open(study.store.file());
  EXPECT_EQ(data.flow().participant(1).correctness.at(1), 1);
  EXPECT_EQ(data.flow().participant(2).correctness.at(1), 0.5);
  while (!study.flow().ungraded().empty()) study.hub->tick();
  EXPECT_EQ(data.flow().participant(1).first_correct.at(1), study.flow().participant(1).first_correct.at(1));
}

TEST(Grading, AbandonedWorkNeedsNothingOfItsStudyAndYieldsNoGrade) {
  Grader grader{false};
  {
    Simulation lost{graded_study()};
    lost.start_team();
    for (const std::size_t person : {0, 1}) lost.act(person, intent::SetDone{});
    grader.poll(std::deque<HandIn>(1000, lost.flow().ungraded().front()));
    grader.abandon();
  }
  Simulation study{graded_study()};
  study.start_team();
  study.act(0, intent::SetField{study.add(0, "say", main_tree()), "say.text", std::string{"A secret"}});
  for (const std::size_t person : {0, 1}) study.act(person, intent::SetDone{});
  std::vector<event::Graded> grades;
  while (grades.empty()) grades = grader.poll(study.flow().ungraded());
  ASSERT_EQ(grades.size(), 2U);
  EXPECT_TRUE(grades[0].failures.empty());
}

TEST(Grading, ARestartKeepsTheTreeOfATrialThatBeganBeforeTheLastOneWasGraded) {
  StudyFiles files = graded_study();
  files["study.json"] = R"({"format": 1, "title": "Twice", "team_size": 1, "tasks": ["guard", "again"], "orders": "all",
    "conditions": [{"id": "a", "mode": "none"}, {"id": "b", "mode": "none"}],
    "steps": [{"type": "consent", "page": "consent"}, {"type": "pairing"},
              {"type": "trials", "steps": [{"type": "task"}]}, {"type": "end", "page": "end"}]})";
  for (const std::string name : {"task.json", "brief.md", "start.tree.json", "solution.tree.json"}) {
    files["tasks/again/" + name] = files["tasks/guard/" + name];
  }
  Simulation study{files};
  study.start_team();
  study.add(0, "say", main_tree());
  study.act(0, intent::SetDone{});
  study.act(0, intent::Continue{});
  const EntityId later = study.add(0, "wait", main_tree());
  while (!study.flow().ungraded().empty()) study.hub->tick();
  study.settle();
  study.crash();
  study.settle();

  EXPECT_EQ(study.flow().participant(1).correctness.at(1), 0.5);
  EXPECT_EQ(study.flow().team(1).room->workspace.branch(1).head().all(kind::node), std::vector{later});
}

TEST(Grading, AStudyIsRefusedIfItsSolutionFailsOrItsStartingTreePasses) {
  StudyFiles files = graded_study();
  const TemporaryFolder folder;
  const auto checked = [&] {
    for (const auto& [path, text] : files) write_file(folder.path() / path, text);
    return read_checked_study(folder.path());
  };
  EXPECT_TRUE(checked());
  std::swap(files["tasks/guard/start.tree.json"], files["tasks/guard/solution.tree.json"]);
  const std::string refusal = checked().refusal().what();
  EXPECT_THAT(refusal, ::testing::HasSubstr("solution.tree.json: It fails the check \"speaks\""));
  EXPECT_THAT(refusal, ::testing::HasSubstr("start.tree.json: It passes every check"));
}

}  // namespace
}  // namespace tandem
