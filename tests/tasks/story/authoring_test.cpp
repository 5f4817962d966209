#include <fmt/format.h>
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "tasks/craft.hpp"
#include "tasks/document/wording.hpp"
#include "tests/support/stories.hpp"

namespace tandem::story {
namespace {

struct Authoring : testing::Test {
  EntityId add(const char* type, const Spot& spot) {
    const Component& declared = *find_component(type);
    const EntityId id = new_id(kind_of(declared));
    make(*add_component(work, id, declared, spot, new_id));
    return id;
  }

  void make(const Writes& writes) {
    EXPECT_FALSE(inadmissible(work, writes, 1));
    apply(work, writes, {});
  }

  const Slot& slot(const EntityId& id, std::size_t index = 0) const { return component_of(work, id)->slots.at(index); }

  std::vector<std::string> offered(const EntityId& id, std::size_t index = 0) const {
    std::vector<std::string> names;
    for (const EntityId& filler : fillers_for(work, id, slot(id, index)))
      names.push_back(filler_name(work, id, filler));
    return names;
  }

  std::vector<std::string> labels_under(const EntityId& parent) const {
    std::vector<std::string> labels;
    for (const EntityId& child : work.children(parent)) labels.push_back(label(work, child));
    return labels;
  }

  std::vector<std::string> found(Severity severity) const {
    std::vector<std::string> summaries;
    for (const Problem& problem : problems(work)) {
      if (problem.severity == severity) summaries.push_back(problem.summary);
    }
    return summaries;
  }

  Document work = story_with();
  std::uint32_t counter = 0;
  NewId new_id = [this](Kind kind) { return EntityId::counted(kind, 1, ++counter); };
};

TEST_F(Authoring, ANewCauseAsksIsActiveWhichCanBeDeletedWithoutItsEffects) {
  const EntityId cause = add("opened", {start()});
  EXPECT_THAT(labels_under(cause), testing::ElementsAre("Is Active (Start)", "Question (Is Active)"));
  const std::vector<EntityId> given = work.children(cause);
  add("succeed", {given[1]});
  make(delete_part(work, given[0]));
  EXPECT_THAT(found(Severity::warning), testing::Contains("Question has an empty slot: yes or no."));
  make(delete_part(work, given[1]));
  EXPECT_THAT(labels_under(cause), testing::ElementsAre("Succeed point (Start)"));
  EXPECT_THAT(found(Severity::warning), testing::ElementsAre("Opened has an empty slot: door or chest."));
  EXPECT_THAT(found(Severity::error), testing::IsEmpty());
}

TEST_F(Authoring, ASlotTakesItsTypesFromObjectsImplicitObjectsAndLabelsInScope) {
  const EntityId cause = add("any_picked_up", {start()});
  const EntityId question = work.children(cause).back();
  add("nearest", {question});
  const EntityId within = add("give", {question});
  const EntityId beside = add("give", {.parent = question, .no = true});
  const EntityId elsewhere = add("give", {add("activated", {start()})});
  EXPECT_THAT(offered(add("opened", {start()})), testing::ElementsAre("box", "Gate"));
  EXPECT_THAT(offered(within), testing::ElementsAre("the find", "coin", "Key"));
  EXPECT_THAT(offered(within, 1), testing::ElementsAre("the finder", "Nearest Person", "Guard", "player"));
  EXPECT_THAT(offered(beside, 1), testing::ElementsAre("the finder", "Guard", "player"));
  EXPECT_THAT(offered(elsewhere, 1), testing::ElementsAre("Guard", "player"));
  EXPECT_STREQ(fill_slot(work, within, slot(within), {"h:gate"}).refusal().what(),
               "Give: Gate is of the wrong type. The slot takes: item.");
}

TEST_F(Authoring, MovingAControlAboveALabelThatItUsesWithinIsAnError) {
  const EntityId cause = add("activated", {start()});
  const EntityId nearest = add("nearest", {cause});
  const EntityId repeat = add("repeat", {cause});
  const EntityId bow = add("animate", {repeat});
  make(*fill_slot(work, bow, slot(bow), nearest));
  EXPECT_THAT(found(Severity::error), testing::IsEmpty());
  make(*move_component(work, repeat, spot_further(work, repeat, false).value()));
  EXPECT_THAT(found(Severity::error), testing::ElementsAre("Animate: Nearest Person is not known here."));
}

TEST_F(Authoring, StartStaysAndNoArcClosesACycle) {
  const EntityId one = new_id(kind::point);
  const EntityId other = new_id(kind::point);
  make(add_point(one) + add_point(other));
  make(*add_arc(work, new_id(kind::arc), {one, other}));
  EXPECT_STREQ(add_arc(work, new_id(kind::arc), {other, one}).refusal().what(),
               "That would make a cycle: Point 1.1 comes before Point 1.2.");
  EXPECT_FALSE(add_arc(work, new_id(kind::arc), {one, start()}));
  EXPECT_STREQ(inadmissible(work, delete_part(work, start()), 1).value().what(), "Start cannot be deleted.");
  EXPECT_THAT(found(Severity::warning), testing::ElementsAre("Point 1.1 never becomes active."));
  make(*add_arc(work, new_id(kind::arc), {start(), one}));
  make(delete_part(work, one));
  EXPECT_EQ(work.count(kind::arc), 0);
}

std::string mistakes_in(std::string_view keys) {
  std::vector<Mistake> mistakes;
  read_story(story_file_with(keys), "q.story.json", mistakes);
  return mistakes.empty() ? "" : refusal_for(mistakes).what();
}

TEST(StoryFile, ListsEveryMistakeWithItsPlaceAndItsFix) {
  const std::string listed = mistakes_in(R"("dialogue": {"key": {"lines": []}}, "points": [
    {"id": "start", "causes": [{"type": "picked_up", "item": "kye", "do": [
      {"type": "pay", "amount": 0}, {"type": "jurnal"}, {"type": "say", "item": "key"}, {"type": "question", "answer": "$nothing"},
      {"type": "set_lock", "state": "appear"}, {"type": "is_active"}, {"type": "is_active"}]}]},
    {"id": "a", "after": ["b"]}, {"id": "b", "after": ["a", "c", 3]}, {"id": "a"}])");
  for (const char* mistake :
       {"dialogue.key: Only a person has a dialogue.",
        R"(points[0].causes[0].item: "kye" is not an object of the scene. Did you mean "key"?)",
        "do[0].amount: 0 is out of range.",
        R"(do[1].type: "jurnal" is not an effect, a description or a control. Did you mean "journal"?)",
        R"(do[2].item: "say" has no "item".)",
        R"(do[3].answer: "$nothing" is not a label or an implicit object of this cause.)",
        R"(do[4].state: "appear" is not a choice here.)", R"(do[6]: The id "$is_active" is used twice.)",
        "points[2].after[0]: This makes a cycle", R"(points[2].after[1]: "c" is not the id of a point.)",
        "points[2].after[2]: This is 3.", R"(points[3].id: The id "a" is used twice.)"})
    EXPECT_THAT(listed, testing::HasSubstr(mistake));
}

TEST(StoryFile, HoldsAsManyPointsAndAsDeepANestAsItsLimitsSay) {
  const auto chain = [](std::size_t count) {
    std::string points = R"("points": [{"id": "p0"})";
    for (std::size_t number = 1; number < count; ++number)
      points += fmt::format(R"(, {{"id": "p{}", "after": ["p{}"]}})", number, number - 1);
    return points + "]";
  };
  EXPECT_EQ(mistakes_in(chain(max_points)), "");
  EXPECT_THAT(mistakes_in(chain(max_points + 1)), testing::HasSubstr("The limit is 2000."));
  const auto nest = [](std::size_t depth) {
    std::string steps;
    for (std::size_t level = 2; level < depth; ++level)
      steps = fmt::format(R"({{"type": "delay", "do": [{}]}})", steps);
    return fmt::format(R"("points": [{{"id": "start", "causes": [{{"type": "activated", "do": [{}]}}]}}])", steps);
  };
  EXPECT_EQ(mistakes_in(nest(max_depth)), "");
  EXPECT_THAT(mistakes_in(nest(max_depth + 1)), testing::HasSubstr("nested more than 200 deep"));
}

TEST(StoryManual, NamesEveryComponentWithItsSlots) {
  const std::string manual = *read_file("docs/stories.md", 1);
  for (const Component& type : components()) {
    if (type.family == Family::speech) continue;
    const std::size_t row = manual.find(fmt::format("| `{}` |", type.id));
    ASSERT_NE(row, std::string::npos) << type.id;
    for (const Slot& slot : type.slots)
      EXPECT_THAT(manual.substr(row, manual.find('\n', row) - row), testing::HasSubstr(fmt::format("`{}`", slot.id)));
  }
}

}  // namespace

}  // namespace tandem::story
