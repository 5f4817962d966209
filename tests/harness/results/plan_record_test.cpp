#include "harness/results/report/plan_record.hpp"

#include <gmock/gmock.h>

#include "harness/study/rules/director.hpp"
#include "tests/harness/study/edited_study.hpp"

namespace tandem::results {
namespace {

struct Amendment {
  std::string file;
  std::string before;
  std::string after;
  std::string part;  ///< Of the plan that it changes; empty for none.
};

TEST(PlanHash, ChangesWithWhateverBearsOnTheResultsAndWithNothingElse) {
  const std::string json = "study.json";
  const std::string csi = "questionnaires/csi.json";
  const std::string slime = "tasks/slime/task.json";
  const std::string tasks = R"(["slime", "turtleshell", "beholder"])";
  const std::vector<Amendment> amendments{
      {json, R"("alpha": 0.05)", R"("alpha": 0.1)", "analyses"},
      {json, R"("across_secondary": "holm")", R"("across_secondary": "none")", "analyses"},
      {json, R"("alpha": 0.05)", R"("exclude": {"timeout": true})", "analyses"},
      {json, R"("limit_minutes": 45)", R"("limit_minutes": 44)", "design"},
      {json, R"("team_size": 2)", R"("team_size": 3)", "design"},
      {json, R"("mode": "sync")", R"("mode": "async")", "design"},
      {json, R"("features": ["game"])", R"("features": ["game", "history"])", "design"},
      {json, R"(["sync", "async", "none"])", R"(["async", "sync", "none"])", "design"},
      {json, R"({"counterbalanced": )" + tasks + "}", tasks, "design"},
      {"tasks/slime/start.tree.json", "10", "9", "design"},
      {"tasks/slime/brief.md", "Slime", "Slime, quickly,", "design"},
      {csi, R"("id": "enjoyment_1",)", R"("id": "enjoyment_1", "reversed": true,)", "scoring"},
      {csi, R"("multiplier": 5)", R"("multiplier": 4)", "scoring"},
      {"questionnaires/ratings.json", R"("max": 7)", R"("max": 9)", "scoring"},
      {slime, R"("within": )", R"("within": 1)", "scoring"},
      {json, R"("seed": 1,)", R"("recruitment": {"target_teams": 24},)", "sample"},
      {json, R"("title": "Building)", R"("contact": "Me", "title": "Making)", ""},
      {json, R"("label": "CSI",)", R"("adjust": "bonferroni",)", ""},
      {json, R"("across_secondary": "holm",)", "// Left to the default.\n", ""},
      {json, R"("id": "none", "label": "None")", R"("label": "Alone", "id": "none")", ""},
      {json, R"("game", "chat")", R"("chat", "game")", ""},
      {json, R"("likeness": 0.5)", R"("likeness": 0.1)", ""},
      {csi, R"(["enjoyment_1", "enjoyment_2"])", R"(["enjoyment_2", "enjoyment_1"])", ""},
      {"questionnaires/sus.json", R"("max": 5)", R"("max": 7)", ""},
      {"pages/consent.md", "minutes", "short minutes", ""},
      {"tasks/slime/brief.md", " ", "  ", ""},
      {slime, R"("title": "Slime")", R"("title": "Blob")", ""},
      {"tasks/slime/start.tree.json", "10", "10.0", ""}};
  const Study bundled = EditedStudy{}.study();
  for (const auto& [file, before, after, part] : amendments) {
    SCOPED_TRACE(after);
    const Study amended = EditedStudy{}.replace(file, before, after).study();
    EXPECT_EQ(plan_hash(amended) == plan_hash(bundled), part.empty());
    EXPECT_EQ(changed_parts(bundled, amended), part.empty() ? std::vector<std::string>{} : std::vector{part});
  }
  const EditedStudy moved = EditedStudy{}
                                .replace(csi, R"(["enjoyment_1", "enjoyment_2"])", R"(["enjoyment_1", "results_2"])")
                                .replace(csi, R"(["results_1", "results_2"])", R"(["results_1", "enjoyment_2"])");
  EXPECT_NE(plan_hash(moved.study()), plan_hash(bundled));
}

StudyFiles briefest_study() {
  return {{"study.json", R"({"format": 1, "title": "Brief", "conditions": [{"id": "only", "mode": "sync"}],
            "orders": "all", "tasks": ["guard"], "steps": [{"type": "consent", "page": "hello"}, {"type": "pairing"},
            {"type": "trials", "steps": [{"type": "task"}]}, {"type": "end", "page": "hello"}]})"},
          {"pages/hello.md", "Hello."},
          {"tasks/guard/task.json", R"({"format": 1, "title": "Guard"})"},
          {"tasks/guard/brief.md", "Build a guard."},
          {"tasks/guard/start.tree.json", R"({"format": 1})"},
          {"tasks/guard/solution.tree.json", R"({"format": 1})"}};
}

// From Python's hashlib, of each record as json.dumps(indent=2) writes it. They must never change.
constexpr auto first_edition_hash = "f7abc9dd4829b56f24ca355819ee39fd32f55697abb116d0d8b96a5f1a07d70a";
constexpr auto second_edition_hash = "286d3765adb5e97f225c5f0f2b32c82207846bd874b8e168b7e0fe41d045f822";

/// A log that Tandem 0.1.0 began.
class UpgradedLog : public testing::Test {
 protected:
  UpgradedLog() { flow.apply({.fact = event::StudyDefined{.files = briefest_study()}}); }
  Director director() {
    return {flow, Time{}, [](const Event&, const Branch::Outcome&) {}};
  }
  const Study& latest() const { return flow.study(flow.latest_version()); }

  Flow flow;
};

TEST_F(UpgradedLog, KeepsTheDefaultsAndTheHashOfAPlanThatWasFixed) {
  director().consent("token", {});
  director().start_server(briefest_study(), false, {});
  EXPECT_EQ(flow.latest_version(), 1);
  StudyFiles reworded = briefest_study();
  reworded["pages/hello.md"] = "Welcome.";
  director().start_server(reworded, false, {});
  EXPECT_EQ(flow.latest_version(), 2);
  EXPECT_EQ(latest().plan.across_primary, PlannedAdjustment::none);
  EXPECT_EQ(latest().plan.across_secondary, PlannedAdjustment::none);
  EXPECT_EQ(plan_hash(latest()), first_edition_hash);
}

TEST_F(UpgradedLog, TakesTheLatestEditionIfNobodyHadConsented) {
  director().start_server(briefest_study(), false, {});
  director().consent("token", {});
  const Study& planned = flow.study(flow.planned_version());
  EXPECT_EQ(planned.plan.across_primary, PlannedAdjustment::holm);
  EXPECT_EQ(planned.plan.across_secondary, PlannedAdjustment::holm);
  EXPECT_EQ(plan_hash(planned), second_edition_hash) << plan_text(planned);
}

TEST(Plan, NamesTheTimesAndTheShareWhoFinishedWhereTheyCanBeTested) {
  const auto planning = [](const std::string& measure) {
    return EditedStudy{}.replace(R"({"id": "correctness", "test": "anova"})", measure);
  };
  EXPECT_EQ(planning(R"({"id": "own_seconds", "test": "int"})").study().plan.measures.at(3).test, "int");
  EXPECT_EQ(planning(R"({"id": "team_seconds", "test": "t"})").mistakes(), "");
  EXPECT_THAT(planning(R"({"id": "team_seconds", "test": "mixed"})").mistakes(), testing::HasSubstr("the same value"));
  EXPECT_THAT(planning(R"({"id": "finished", "test": "friedman"})").replace(R"(, "limit_minutes": 45)", "").mistakes(),
              testing::HasSubstr("no time limit"));
}

}  // namespace
}  // namespace tandem::results
