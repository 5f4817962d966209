// The bundled tasks' checks: they accept any correct tree, and each catches a mistake that a person might make.

#include <fmt/format.h>
#include <gmock/gmock.h>

#include "support/files.hpp"
#include "tasks/apply.hpp"
#include "tasks/arena/arena.hpp"
#include "tasks/edits.hpp"
#include "tasks/wording.hpp"
#include "tests/support/trees.hpp"

namespace tandem::arena {
namespace {

struct BundledTask {
  explicit BundledTask(std::string_view id) : folder{std::filesystem::path{"studies/nccollab/tasks"} / id} {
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
      {"warm_up", {{"walks", "Seek", "seek.target", std::string{"post_2"}}, {"greets", "Say", "disabled", true}}},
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

TEST(Checks, PassTheSolutionAndATreeOfAnotherShapeButNotTheStart) {
  for (const auto& [id, unused] : slips()) {
    SCOPED_TRACE(id);
    const BundledTask task{id};
    EXPECT_THAT(task.failures(BundledTask::tree_at(task.folder / "solution.tree.json")), ::testing::IsEmpty());
    EXPECT_THAT(task.failures(BundledTask::tree_at("tests/tasks/arena/" + id + ".tree.json")), ::testing::IsEmpty());
    EXPECT_EQ(grade(task.arena, BundledTask::tree_at(task.folder / "start.tree.json")).passed(), 0);
  }
}

TEST(Checks, EachCatchAPlausibleMistake) {
  for (const auto& [id, mistakes] : slips()) {
    const BundledTask task{id};
    ASSERT_EQ(mistakes.size(), task.arena.checks.size());
    for (const Slip& slip : mistakes) {
      const Document wrong = slip.made_in(BundledTask::tree_at(task.folder / "solution.tree.json"));
      EXPECT_TRUE(task.failures(wrong).contains(slip.check)) << id << ": " << slip.check;
    }
  }
}

TEST(Checks, SayWhatHappenedAndWhatDidNot) {
  const auto failures = BundledTask{"slime"}.failures({});
  EXPECT_EQ(failures.at("attacks_on_sight"), "Slime saw the player at 2.0 s and had not attacked by 10.0 s.");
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
    {"expect": "at", "name": "post_3", "within": 200}, {"never": "atacking", "for": 200}, {"wait": 1, "cue": "hit"}]}]})",
                 "task.json", mistakes);
  std::vector<std::string> places;
  for (const Mistake& mistake : mistakes) places.push_back(mistake.place);
  EXPECT_THAT(places, ::testing::ElementsAre("character", "checks[0].script[0].name", "checks[0].script[1].never",
                                             "checks[0].script[2]", "checks[0].script"));
}

}  // namespace
}  // namespace tandem::arena
