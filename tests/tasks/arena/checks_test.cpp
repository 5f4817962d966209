// The bundled tasks' checks: they accept any correct tree, and each catches a mistake that a person might make.

#include "tasks/craft/checks.hpp"

#include <fmt/format.h>
#include <gmock/gmock.h>

#include "support/files.hpp"
#include "tasks/arena/arena.hpp"
#include "tasks/document/apply.hpp"
#include "tasks/document/wording.hpp"
#include "tasks/scene/objects.hpp"
#include "tasks/tree/edits.hpp"
#include "tests/support/trees.hpp"

namespace tandem::arena {
namespace {

std::string survivors(const Arena& arena, const Document& solution) {
  const ArenaChecks checks{arena};
  return listed(still_passing(checks, solution, checks.near_misses(solution)));
}

struct BundledTask {
  explicit BundledTask(std::string_view id, std::string_view study = "nccollab")
      : folder{std::filesystem::path{"studies"} / study / "tasks" / id} {
    std::vector<Mistake> mistakes;
    arena = read_task_file(*read_file(folder / "task.json", 1), "task.json", mistakes).arena;
    if (!mistakes.empty()) throw refusal_for(mistakes);
  }

  static Document tree_at(const std::filesystem::path& file) {
    std::vector<Mistake> mistakes;
    Document document = read_tree(*read_file(file, 1), file, mistakes);
    if (!mistakes.empty()) throw refusal_for(mistakes);
    return document;
  }

  static std::vector<BundledTask> all() {
    std::vector<BundledTask> tasks;
    for (const auto& entry : std::filesystem::recursive_directory_iterator{"studies"}) {
      const std::filesystem::path task = entry.path().parent_path();
      if (entry.path().filename() == "solution.tree.json")
        tasks.emplace_back(task.filename().string(), task.parent_path().parent_path().filename().string());
    }
    return tasks;
  }

  Document solution() const { return tree_at(folder / "solution.tree.json"); }
  /// Has solutions that are built otherwise, and the near misses that its brief allows.
  std::filesystem::path test_folder() const { return "tests/tasks/arena/solutions" / folder.filename(); }

  /// The reason of each check that fails, by its id.
  std::map<std::string, std::string> failures(const Document& document) const {
    std::map<std::string, std::string> reasons;
    for (const Verdict& verdict : grade(arena, document).verdicts) {
      if (!verdict.passed) reasons[verdict.id] = verdict.reason;
    }
    return reasons;
  }

  std::filesystem::path folder;
  Arena arena;
};

/// The solution with one field changed, in the first node whose label begins so.
struct Slip {
  std::string check;
  std::string node;
  std::string field;
  Value value;

  Document made_in(Document tree) const {
    for (const EntityId& id : subtree(tree, tree.children(main_tree()).front())) {
      if (!label(tree, id).starts_with(node)) continue;
      apply(tree, set_field(id, field, value), {});
      return tree;
    }
    throw Refusal{"The solution has no node " + node};
  }
};

Predicate only(const char* clause) { return {.clauses = {{.type = clause}}}; }
Predicate sees_player(bool negated = false) {
  return {.clauses = {{"can_see", negated, {{"target", std::string{"player"}}}}}};
}
Predicate health_is(const char* how, double value) {
  return {
      .clauses = {
          {"compare", false, {{"variable", VariableRef{"health"}}, {"operator", std::string{how}}, {"value", value}}}}};
}

const std::map<std::string, std::vector<Slip>>& slips() {
  constexpr auto choice = "binary_selector.condition";
  static const std::map<std::string, std::vector<Slip>> by_task{
      {"warm_up",
       {{"walks", "Seek", "seek.target", std::string{"post_2"}},
        {"greets", "Say", "disabled", true},
        {"waits", "Wait", "wait.seconds", 1.0}}},
      {"slime",
       {{"patrols", "Seek (To post_2", "disabled", true},
        {"attacks_on_sight", "Binary Selector (If can see", choice, only("help_called")},
        {"answers_call", "Binary Selector (If can see", choice, sees_player()},
        {"gives_up", "Binary Selector (If can see", choice,
         Predicate{.clauses = {{"within_distance", false, {{"target", std::string{"player"}}, {"distance", 20.0}}}}}},
        {"gets_hurt", "Add to Variable", "add_to_variable.per_second", true},
        {"recovers", "Seek (To home", "disabled", true}}},
      {"turtleshell",
       {{"patrols", "Seek (To post_2", "seek.target", std::string{"home"}},
        {"rests", "Wait (2", "wait.seconds", 1.0},
        {"chases", "Interrupt", "interrupt.condition", only("was_hit")},
        {"attacks", "Timeout", "timeout.seconds", 5.0},
        {"wanders", "Succeed", "type", std::string{"selector"}},
        {"patrols_again", "Succeed", "type", std::string{"repeat"}}}},
      {"beholder",
       {{"idles", "Binary Selector (If $health > 5", choice, health_is(">", 8)},
        {"gets_hurt", "Add to Variable", "add_to_variable.amount", 1.0},
        {"calls", "Call for Help", "disabled", true},
        {"flees", "Binary Selector (If $health > 5", choice, health_is(">=", 5)},
        {"dies", "Binary Selector (If $health < 0", choice, health_is("<=", 0)}}}};
  return by_task;
}

TEST(Checks, PassTheSolutionAndWorkThatIsBuiltOtherwiseButNotTheStart) {
  ASSERT_EQ(BundledTask::all().size(), 14);
  for (const BundledTask& task : BundledTask::all()) {
    SCOPED_TRACE(task.folder.string());
    EXPECT_THAT(task.failures(task.solution()), ::testing::IsEmpty());
    int others = 0;
    for (const auto& entry : std::filesystem::directory_iterator{task.test_folder()}) {
      if (entry.path().extension() != ".json") continue;
      EXPECT_THAT(task.failures(BundledTask::tree_at(entry.path())), ::testing::IsEmpty()) << entry.path();
      ++others;
    }
    EXPECT_GE(others, 1);
    const Document start = BundledTask::tree_at(task.folder / "start.tree.json");
    EXPECT_FALSE(passes_every_check(task.arena, start));
    EXPECT_TRUE(has_scene(start) || grade(task.arena, start).passed() == 0);
  }
}

// Each line of allowed.txt is a change that breaks no rule of the brief. To renew one, run
// `tandem grade TASK_DIR --near-misses`, and read each new line against the brief.
TEST(Checks, PassOnlyTheNearMissesThatTheBriefAllows) {
  for (const BundledTask& task : BundledTask::all()) {
    const Document solution = task.solution();
    EXPECT_EQ(survivors(task.arena, solution), *read_file(task.test_folder() / "allowed.txt", 1)) << task.folder;
  }
}

TEST(Checks, FailTheWrongPriorityThresholdPaceAndPatrol) {
  const auto failures = [](const BundledTask& task, std::string_view part, std::string_view change) {
    for (const NearMiss& miss : ArenaChecks{task.arena}.near_misses(task.solution())) {
      if (miss.part.starts_with(part) && miss.change == change) return task.failures(miss.made_in(task.solution()));
    }
    throw Refusal{fmt::format("There is no near miss {} of {}.", change, part)};
  };
  const BundledTask slime{"slime"};
  EXPECT_TRUE(failures(slime, "Binary Selector (If $health", "tested after").contains("recovers"));
  const Slip early{
      .node = "Binary Selector (If $health", .field = "binary_selector.condition", .value = health_is("<=", 8)};
  EXPECT_TRUE(slime.failures(early.made_in(slime.solution())).contains("recovers"));
  const BundledTask turtle{"turtleshell"};
  const Slip hasty{.node = "Wait (1 s", .field = "wait.seconds", .value = 0.1};
  EXPECT_TRUE(turtle.failures(hasty.made_in(turtle.solution())).contains("attacks"));
  for (const char* change : {"taken from its guard", "moved onto its guard"})
    EXPECT_TRUE(failures(BundledTask{"courtyard", "level-design"}, "Waypoint", change).contains("patrol"));
}

TEST(NearMisses, ThatPassShowWhatACheckLeavesOpen) {
  const Document solution = tree_with(R"("root": {"type": "sequencer", "children": [
    {"type": "wait", "seconds": 4}, {"type": "say", "text": "Hello"}]})");
  const auto passing = [&](std::string_view first_line) {
    std::vector<Mistake> mistakes;
    const Arena arena = read_task_file(fmt::format(R"({{"format": 1, "title": "T", "checks": [{{"id": "a", "title": "A",
      "script": [{}, {{"expect": "says", "text": "hello", "within": 1}}]}}]}})",
                                                   first_line),
                                       "task.json", mistakes)
                            .arena;
    return survivors(arena, solution);
  };
  EXPECT_THAT(passing(R"({"wait": 3.5})"), ::testing::HasSubstr("Wait (4 s), at root.children[0]\n    removed\n"));
  EXPECT_THAT(passing(R"({"wait": 3.5})"), ::testing::HasSubstr("    seconds from 4 to 0, 2, 3\n"));
  EXPECT_THAT(passing(R"({"never": "says", "text": "hello", "for": 3.5})"),
              ::testing::Not(::testing::HasSubstr("Wait (4 s), at")));
}

TEST(Checks, EachCatchAPlausibleMistake) {
  for (const auto& [id, mistakes] : slips()) {
    const BundledTask task{id};
    ASSERT_EQ(mistakes.size(), task.arena.checks.size());
    for (const Slip& slip : mistakes) {
      const Document wrong = slip.made_in(task.solution());
      EXPECT_TRUE(task.failures(wrong).contains(slip.check)) << id << ": " << slip.check;
    }
  }
}

TEST(Checks, WithSeveralRunsFailATreeThatPassesByLuck) {
  const Document tree = tree_with(R"("root": {"type": "sequencer", "random": true, "children": [
    {"type": "say", "text": "first"}, {"type": "destroy_self"}]})");
  const auto says = std::ranges::find(observation_types(), "says", &ObservationType::id);
  Check check{.id = "says", .script = {beat::Await{.observation = {.type = &*says, .name = "first"}, .limit = 5}}};
  ASSERT_TRUE(verdict_on({}, check, tree).passed);
  check.runs = 10;
  const Verdict verdict = verdict_on({}, check, tree);
  EXPECT_FALSE(verdict.passed);
  EXPECT_GT(verdict.seed, 1);
}

TEST(Checks, SayWhatHappenedAndWhatDidNot) {
  const auto failures = BundledTask{"slime"}.failures({});
  EXPECT_EQ(failures.at("attacks_on_sight"), "Slime saw the player at 2.0 s and had not damaged the player by 10.0 s.");
  const Slip astray{.node = "Seek (To post_1", .field = "seek.target", .value = std::string{"home"}};
  EXPECT_THAT(BundledTask{"slime"}.failures(astray.made_in(BundledTask{"slime"}.solution())).at("patrols"),
              ::testing::MatchesRegex("Slime reached home at .* s, before it had reached post_1."));
  EXPECT_EQ(failures.at("patrols"), "Slime had not reached post_1 by 20.0 s.");
  EXPECT_EQ(failures.at("gets_hurt"), "The player struck at 1.0 s and Slime had not got a health of 9 by 2.0 s.");
}

TEST(TaskFile, CanBringItsOwnLevel) {
  std::vector<Mistake> mistakes;
  const TaskFile task = read_task_file(R"({"format": 1, "title": "Gate", "character": "beholder",
    "level": {"size": [12, 8], "walls": [{"at": [5, 0], "size": [1, 6]}], "places": {"gate": [10, 1]},
              "player": [[1, 7]], "slime": [[2, 7]], "turtleshell": [[3, 7]], "beholder": [[1, 1]]},
    "checks": [{"id": "goes", "title": "Goes", "script": [{"never": "at", "name": "gate", "for": 3},
                                                          {"expect": "at", "name": "gate", "within": 3}]}]})",
                                       "task.json", mistakes);
  EXPECT_TRUE(mistakes.empty());
  EXPECT_EQ(grade(task.arena, tree_with(R"("root": {"type": "seek", "target": "gate"})")).passed(), 1);
}

TEST(TaskFile, ListsEveryMistakeWithItsPlace) {
  std::vector<Mistake> mistakes;
  read_task_file(R"({"format": 1, "title": "T", "character": "slim", "checks": [{"id": "a", "title": "A", "script": [
    {"expect": "at", "name": "post_3", "within": 200}, {"never": "atacking", "for": 200}, {"wait": 1, "cue": "hit"},
    {"wait": 1, "meanwhile": []}, {"expect": "moving", "within": 1, "meanwhile": [{"never": "damages_every"}]}]}]})",
                 "task.json", mistakes);
  std::vector<std::string> places;
  for (const Mistake& mistake : mistakes) places.push_back(mistake.place);
  EXPECT_THAT(places, ::testing::ElementsAre("character", "checks[0].script[0].name", "checks[0].script[1].never",
                                             "checks[0].script[2]", "checks[0].script[3].meanwhile",
                                             "checks[0].script[4].meanwhile[0]", "checks[0].script"));
}

}  // namespace
}  // namespace tandem::arena
