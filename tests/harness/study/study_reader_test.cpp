#include <fmt/format.h>
#include <gmock/gmock.h>

#include <algorithm>
#include <nlohmann/json.hpp>

#include "support/files.hpp"
#include "support/json.hpp"
#include "tasks/craft.hpp"
#include "tests/harness/study/edited_study.hpp"

namespace tandem {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::StartsWith;

/// "A: sync async none"
std::vector<std::string> orders_of(const Study& study, std::string Trial::* part = &Trial::condition) {
  std::vector<std::string> lines;
  for (const Order& order : study.orders) {
    lines.push_back(order.id + ":");
    for (const Trial& trial : order.trials) lines.back() += " " + trial.*part;
  }
  return lines;
}

std::string many_conditions(int count, std::string_view orders) {
  std::vector<std::string> conditions;
  conditions.reserve(count);
  for (int i = 0; i < count; ++i) conditions.push_back(fmt::format(R"({{"id": "c{}", "mode": "sync"}})", i));
  return fmt::format(R"("conditions": [{}], "orders": "{}", "tasks": [{}])", fmt::join(conditions, ","), orders,
                     fmt::join(std::vector<std::string>(count, "\"slime\""), ","));
}

const char* const mixed_design = R"(
  "factors": [{"id": "sharing", "levels": [{"id": "a", "label": "Async"}, {"id": "s", "label": "Sync"}]},
              {"id": "talk", "between": true, "levels": [{"id": "quiet"}, {"id": "chat"}]}],
  "conditions": [{"id": "aq", "mode": "async", "levels": {"sharing": "a", "talk": "quiet"}},
                 {"id": "ac", "mode": "async", "levels": {"sharing": "a", "talk": "chat"}, "features": ["chat"]},
                 {"id": "sq", "mode": "sync", "levels": {"sharing": "s", "talk": "quiet"}},
                 {"id": "sc", "mode": "sync", "levels": {"sharing": "s", "talk": "chat"}, "features": ["chat"]}],
  "orders": "all", "tasks": ["slime", "beholder"])";

TEST(BundledStudy, HasThePapersOrdersWithItsTasksCounterbalanced) {
  const Study study = EditedStudy{}.study();
  EXPECT_THAT(orders_of(study), ElementsAre("A: sync async none", "B: async sync none", "C: none async sync",
                                            "D: none sync async", "E: async none sync", "F: sync none async"));
  EXPECT_FALSE(task_confounded_with_position(study));
  EXPECT_FALSE(task_confounded_with_condition(study));
}

TEST(BundledStudy, RepeatsTheTrialsStepsForEachPosition) {
  std::string path;
  for (const Step& step : EditedStudy{}.study().steps) path += fmt::format("{}{} ", step.name, step.position);
  EXPECT_EQ(path,
            "consent0 demographics0 editor0 warm_up0 0 1 1 csi1 ratings1 2 2 csi2 ratings2 3 3 csi3 ratings3 "
            "csi_comparisons0 closing0 debrief0 ");
}

TEST(BundledStudy, HasSolutionsWithoutErrorsOrWarnings) {
  for (const auto& [id, task] : EditedStudy{}.study().tasks) {
    for (const Problem& problem : problems(task.solution)) ADD_FAILURE() << id << ": " << problem.summary;
  }
}

TEST(BundledStudy, TakesItsAssumptionsFromTheFileOrElseFromTheItemsRange) {
  const Assumptions pilot = EditedStudy{}.study().pilot;
  EXPECT_EQ(pilot.seconds.at("async"), (Spread{975, 230}));
  EXPECT_EQ(pilot.items.at("csi").at("results_2").spreads.at("async"), (Spread{8.05, 1.2}));
  EXPECT_EQ(pilot.items.at("csi_comparisons").at("immersion_vs_results").weights.at("results"), 4.2);
  EXPECT_EQ(pilot.items.at("ratings").at("history").not_applicable, 0.25);
  EXPECT_EQ(pilot.items.at("sus").at("sus_1").spreads.at("").mean, 3);
}

TEST(Designs, TasksAreCounterbalancedUnlessAListFixesTheirOrder) {
  const auto with_tasks = [](std::string_view key) {
    return EditedStudy{}.replace(R"("tasks": {"counterbalanced": ["slime", "turtleshell", "beholder"]},)", key);
  };
  const Study fixed = with_tasks(R"("tasks": ["slime", "turtleshell", "beholder"],)").study();
  EXPECT_THAT(orders_of(fixed, &Trial::task), testing::Each(testing::EndsWith(": slime turtleshell beholder")));
  EXPECT_TRUE(task_confounded_with_position(fixed));
  for (const char* key : {"", R"("tasks": "counterbalanced",)"}) {
    const Study study = with_tasks(key).study();
    EXPECT_EQ(orders_of(study), orders_of(fixed));
    EXPECT_FALSE(task_confounded_with_position(study));
    EXPECT_FALSE(task_confounded_with_condition(study));
  }
  EXPECT_THAT(with_tasks("").replace(R"({"type": "practice", "task": "warm_up"},)", "").mistakes(),
              testing::StartsWith("study.json: tasks: A team has 3 trials, but there are 4 tasks"));
}

TEST(Designs, EachLevelOfABetweenFactorHasItsOwnOrders) {
  const Study study = EditedStudy{}.design(mixed_design).study();
  EXPECT_THAT(orders_of(study), ElementsAre("quiet-A: aq sq", "quiet-B: sq aq", "chat-A: ac sc", "chat-B: sc ac"));
  EXPECT_EQ(study.condition("sc").label, "Sync, chat");
  EXPECT_EQ(study.condition("sc").sharing, (Sharing{.mode = Mode::sync, .features = {.chat = true}}));
}

TEST(Designs, EveryCombinationOfLevelsNeedsOneCondition) {
  EXPECT_EQ(EditedStudy{}.design(mixed_design).replace(R"("s", "talk": "chat")", R"("s", "talk": "quiet")").mistakes(),
            "study.json: conditions: 2 conditions have sharing = s and talk = quiet. List one condition for each "
            "combination of levels.\nstudy.json: conditions: 0 conditions have sharing = s and talk = chat. List one "
            "condition for each combination of levels.");
}

TEST(Designs, ManyConditionsFitALatinSquareButNotAllOrders) {
  EXPECT_EQ(EditedStudy{}.design(many_conditions(64, "balanced_latin_square")).study().orders.back().id, "BL");
  EXPECT_EQ(EditedStudy{}.design(many_conditions(7, "all")).study().orders.size(), 5040);
  EXPECT_THAT(EditedStudy{}.design(many_conditions(30, "all")).mistakes(), HasSubstr("limit of 5040 orders"));
  EXPECT_THAT(EditedStudy{}.design(many_conditions(65, "all")).mistakes(), HasSubstr("The limit is 64."));
}

struct Slip {
  const char* file;
  const char* before;
  const char* after;
  const char* message;  ///< How the only line of the refusal begins, after the file's name.
};

void expect_one_line_each(std::initializer_list<Slip> slips) {
  for (const Slip& slip : slips) {
    const std::string mistakes = EditedStudy{}.replace(slip.file, slip.before, slip.after).mistakes();
    EXPECT_THAT(mistakes, StartsWith(fmt::format("{}: {}", slip.file, slip.message)));
    EXPECT_EQ(std::ranges::count(mistakes, '\n'), 0) << mistakes;
  }
}

TEST(Mistakes, APlanCannotTestTheCorrectnessOfAConditionWithAnOutsideTool) {
  EXPECT_THAT(EditedStudy{}.replace(R"("mode": "sync")", R"("mode": "sync", "tool": "https://tool.test")").mistakes(),
              testing::HasSubstr(R"(plan.measures[3].id: The condition "sync" uses an outside tool)"));
}

TEST(Mistakes, ComparingTreesInTheLiveModeNeedsAlternatives) {
  EditedStudy study;
  study.design(R"("orders": "all", "tasks": ["slime"],
                  "conditions": [{"id": "a", "mode": "live", "features": ["chat", "conflicts"]}])");
  const auto checked = [&] {
    const TemporaryFolder folder;
    for (const auto& [path, text] : study.files()) write_file(folder.path() / path, text);
    write_file(folder.path() / "media/tree.svg", "<svg/>");
    const Result<StudyFiles> files = read_checked_study(folder.path());
    return std::string{files ? "" : files.refusal().what()};
  };
  EXPECT_EQ(checked(),
            R"(study.json: conditions[0].features: "conflicts" needs a second tree, and in the mode "live" a team )"
            R"(shares one. Remove it, add "alternatives", or change the mode.)");
  EXPECT_EQ(study.mistakes(), "") << "A log that holds such a study must still open.";
  study.replace(R"("chat")", R"("alternatives")");
  EXPECT_EQ(checked(), "");
}

TEST(Mistakes, OneSlipInTheStudyFileGivesOneLine) {
  const auto* file = "study.json";
  expect_one_line_each({
      {file, R"("seed": 1,)", R"("seed": 1)", "This is not valid JSON: parse error at line 6"},
      {file, R"("format": 1)", R"("format": 2, "novelty": 1)", "format: Format 2 is from a later version"},
      {file, "Building behaviour trees together", "", "title: This is empty."},
      {file, R"("format": 1,)", "", "format: The format is missing."},
      {file, R"("seed": 1,)", R"("seed": 1, "seed": 2,)", R"(The key "seed" is written twice.)"},
      {file, R"("steps")", R"("stpes")", R"(stpes: "stpes" is not a key that belongs here. Did you mean "steps"?)"},
      {file, R"("team_size": 2)", R"("team_size": 9)", "team_size: 9 is out of range. Use a number from 1 to 8."},
      {file, R"("team_size": 2)", R"("team_size": 1.5)", "team_size: This is 1.5. Write a whole number."},
      {file, R"("team_size": 2)", R"("team_size": "2")", R"(team_size: This is "2". Write a number, without quotes.)"},
      {file, R"("mode": "sync")", R"("mode": "snyc")", R"(conditions[2].mode: "snyc" is not a sharing mode. Did you)"},
      {file, R"("id": "sync")", R"("id": "async")", R"(conditions[2].id: "async" is used twice.)"},
      {file, R"("id": "sync")", R"("id": "in sync")", R"(conditions[2].id: "in sync" cannot be an id.)"},
      {file, R"("features": ["game"])", R"("features": ["chat"])", R"(conditions[0].features[0]: "chat" n)"},
      {file, R"(, "tutorial": "mode_none")", "", R"(conditions[0]: The trials have a "tutorial" step)"},
      {file, R"(["sync", "async", "none"])", R"(["sync", "sync", "none"])",
       "orders[0].conditions: An order holds each"},
      {file, R"(["sync", "async", "none"])", R"(["Sync", "async", "none"])",
       R"(orders[0].conditions[0]: "Sync" is not)"},
      {file, R"("turtleshell", )", "", "tasks: A team has 3 trials, but there are 2 tasks"},
      {file, R"("turtleshell")", R"("turtle")",
       "tasks.counterbalanced[1]: There is no tasks/turtle/. Use one of beholder, slime,"},
      {file, R"({"type": "consent", "page": "consent"},)", "", R"(steps: There is no "consent" step.)"},
      {file, R"({"type": "pairing"},)", "", R"(steps: There is no "pairing" step.)"},
      {file, R"("type": "end")", R"("type": "page")", R"(steps: There is no "end" step.)"},
      {file, R"("type": "pairing")", R"("type": "paring")", R"(steps[4].type: "paring" is not a type of step. Did)"},
      {file, R"("type": "page", "page": "editor")", R"("type": "tutorial")", R"(steps[2]: The "tutorial" step must)"},
      {file, R"("questionnaire": "csi"})", R"("questionnaire": "cis"})",
       "steps[5].steps[2].questionnaire: There is no"},
      {file, R"("questionnaire": "closing"})", R"("questionnaire": "csi"})", R"(steps[7]: An earlier step asks "csi")"},
      {file, R"("id": "overall")", R"("id": "overal")", R"(plan.measures[14].id: "overal" is not a measure)"},
      {file, R"("alpha": 0.05)", R"("exclude": {"failed_checks": 1})",
       "plan.exclude.failed_checks: The study has no attention check"},
      {file, R"("id": "overall")", R"("id": "age")", R"(plan.measures[14].test: "age" is asked once)"},
      {file, R"("mean": 24.6)", R"("mean": 2)", "pilot.answers[15].mean: 2 is out of range."},
  });
}

TEST(Mistakes, OneSlipInAQuestionnaireGivesOneLine) {
  const auto* ratings = "questionnaires/ratings.json";
  const auto* csi = "questionnaires/csi.json";
  const auto* closing = "questionnaires/closing.json";
  expect_one_line_each({
      {ratings, R"("pages": [)", R"("pages": [,)", "This is not valid JSON"},
      {ratings, R"("max": 7)", R"("max": 1)", R"(pages[0].each.max: 1 is not above "min", 1.)"},
      {ratings, R"("likert")", R"("lickert")", R"(pages[0].each.type: "lickert" is not a type of item.)"},
      {ratings, R"("Lowest",)", R"("Lowest", "Middle",)", "pages[0].each.labels: There are 3 labels for 7 points."},
      {ratings, R"("id": "overall")", R"("id": "efficiency")", R"(pages[0].items[3].id: "efficiency" is used twice.)"},
      {ratings, R"("id": "overall")", R"("id": "overall", "max": 5)", "pages[0].matrix: The rows of a matrix must"},
      {ratings, R"("id": "overall")", R"("id": "overall", "conditions": ["live"])", "pages[0].items[3].conditions[0]:"},
      {csi, R"("step": 0.1)", R"("step": 3)", "pages[0].each.max: Steps of 3 from 0 do not reach 10."},
      {csi, R"(["results_1",)", R"(["result_1",)", R"(scales[0].dimensions[5].items[0]: "result_1" is not an item)"},
      {csi, R"("csi_comparisons")", R"("closing")", R"(scales[0].comparisons: "closing" does not compare every two)"},
      {closing, R"("id": "genres")", R"("id": "genres", "needs_collaboration": true)", "pages[1].items[5].needs_col"},
      {closing, R"("id": "genres")", R"("id": "team", "type": "short_text")", "pages: scores.csv already has a column"},
      {closing, R"("id": "genres")", R"("id": "age", "type": "short_text")", "pages: scores.csv already has a column"},
  });
}

TEST(Mistakes, AWeightedScaleNeedsAStepThatAsksItsComparisons) {
  EXPECT_THAT(EditedStudy{}.replace(R"({"type": "questionnaire", "questionnaire": "csi_comparisons"},)", "").mistakes(),
              StartsWith(R"(questionnaires/csi.json: scales[0].comparisons: No step asks "csi_comparisons")"));
}

TEST(Mistakes, ATreeThatCannotRunIsRefused) {
  const std::string file = "tasks/slime/solution.tree.json";
  EXPECT_THAT(EditedStudy{}.replace(file, R"("variable": "health")", R"("variable": "helth")").mistakes(),
              testing::AllOf(StartsWith(file), HasSubstr("helth")));
}

TEST(Mistakes, AllAreListedAtOnceByFile) {
  const std::string mistakes = EditedStudy{}
                                   .replace(R"("team_size": 2)", R"("team_size": 0)")
                                   .replace(R"("id": "overall")", R"("id": "overal")")
                                   .replace("questionnaires/ratings.json", R"("max": 7)", R"("max": "7")")
                                   .replace("tasks/slime/solution.tree.json", "parallel", "paralel")
                                   .remove("tasks/beholder/brief.md")
                                   .mistakes();
  EXPECT_THAT(mistakes, testing::MatchesRegex("questionnaires/ratings.json: [^\n]*\nstudy.json: team_size[^\n]*\n"
                                              "study.json: plan[^\n]*\ntasks/beholder/brief.md: [^\n]*\n"
                                              "tasks/slime/solution.tree.json: [^\n]*"));
}

TEST(Mistakes, AValueOfAnyOtherShapeAnywhereIsRefusedAndNeverThrows) {
  const EditedStudy bundled;
  Random random{1};
  for (const std::string file : {"study.json", "questionnaires/csi.json", "questionnaires/csi_comparisons.json"}) {
    const Json whole = *parse_json(bundled.files().at(file));
    const Json leaves = whole.flatten();
    for (int round = 0; round < 60; ++round) {
      Json::json_pointer place{std::next(leaves.begin(), static_cast<int>(1 + random.below(leaves.size() - 1))).key()};
      while (random.chance(0.4) && !place.parent_pointer().empty()) place.pop_back();
      Json changed = whole;
      changed[place] = random.pick(Json::parse(R"([null, [null], [[1]], {"x": []}, -1e300])"));
      EXPECT_THAT(EditedStudy{bundled}.write(file, changed.dump()).mistakes(), HasSubstr(file)) << file << place;
    }
  }
}

class StudyFolder : public testing::Test {
 protected:
  void SetUp() override { std::filesystem::copy("studies/nccollab", path(), std::filesystem::copy_options::recursive); }
  std::filesystem::path path() const { return folder_.path() / "study"; }

 private:
  TemporaryFolder folder_;
};

TEST_F(StudyFolder, FilesSavedOnWindowsReadLikeCleanOnes) {
  const StudyFiles clean = *read_study_files(path());
  for (const auto& [name, text] : clean) {
    if (name.starts_with(media_folder)) continue;
    std::string saved = "\xEF\xBB\xBF";
    for (const char letter : text) saved += letter == '\n' ? std::string{"\r\n"} : std::string{letter};
    write_file(path() / name, saved);
  }
  write_file(path() / "questionnaires/._csi.json", "\xFF");
  write_file(path() / "questionnaires/csi.json~", "{");
  EXPECT_EQ(*read_study_files(path()), clean);
}

TEST_F(StudyFolder, EveryFileThatIsNotUtf8IsRefusedWithTheFix) {
  write_file(path() / "pages/consent.md", "Caf\xE9");
  write_file(path() / "pages/debrief.md", std::string{"H\0i\0", 4});
  EXPECT_STREQ(read_study_files(path()).refusal().what(),
               "pages/consent.md: The file is not UTF-8 text. Save it again with UTF-8 as its encoding.\n"
               "pages/debrief.md: The file is not UTF-8 text. Save it again with UTF-8 as its encoding.");
}

TEST_F(StudyFolder, AFilePastTheLimitIsRefused) {
  std::filesystem::resize_file(path() / "study.json", 20'000'001);
  EXPECT_THAT(read_study_files(path()).refusal().what(), HasSubstr("limit of 20 MB"));
}

TEST_F(StudyFolder, AFolderWithoutAStudyNamesTheCommandThatMakesOne) {
  EXPECT_THAT(read_study_files(path() / "pages").refusal().what(), HasSubstr("tandem init"));
}

}  // namespace
}  // namespace tandem
