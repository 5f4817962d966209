#include <gmock/gmock.h>

#include <set>

#include "harness/archive/recordings.hpp"
#include "harness/client/replay/replay.hpp"
#include "harness/pilot/pilot.hpp"
#include "harness/results/export.hpp"
#include "harness/results/privacy/erasure.hpp"
#include "harness/results/report.hpp"
#include "harness/results/tables.hpp"
#include "tasks/craft/work_files.hpp"
#include "tasks/document/writes.hpp"
#include "tests/harness/crafts/recipe/recipe_craft.hpp"
#include "tests/harness/log/logged_study.hpp"

namespace tandem {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

StudyFiles recipe_study(std::string_view mode) {
  StudyFiles files = small_study(mode);
  std::erase_if(files, [](const auto& file) { return file.first.ends_with(".tree.json"); });
  files["tasks/guard/task.json"] =
      R"({"format": 1, "title": "Cake", "craft": "recipe", "checks": [{"id": "mix"}, {"id": "bake"}]})";
  files["tasks/guard/start.recipe.json"] = R"({"format": 1, "ingredients": ["egg"], "steps": ["weigh", "sift"]})";
  files["tasks/guard/solution.recipe.json"] = R"({"format": 1, "steps": ["weigh", "sift", "mix", "bake"]})";
  return files;
}

EntityId first_step(std::uint32_t number) { return EntityId::counted(kind::step, 0, number); }
EntityId ingredient(std::string_view name) { return EntityId::named(kind::ingredient, name); }

std::vector<std::string> steps_of(const Document& recipe) {
  std::vector<std::string> steps;
  for (const EntityId& step : recipe.all(kind::step)) steps.push_back(recipe.get<std::string>(step, "words"));
  return steps;
}

/// Those of the first step.
std::vector<std::string> tips_in(const Document& recipe) {
  std::vector<std::string> tips;
  for (const Attribute& tip : recipe.get<Attributes>(first_step(1), "tips").all) {
    if (!tip.text.empty()) tips.push_back(tip.text);
  }
  return tips;
}

/// A pair in mid-trial.
struct Kitchen : LoggedStudy {
  explicit Kitchen(std::string_view mode) : LoggedStudy{recipe_study(mode)} { study->start_team(); }

  EntityId new_id(std::size_t person, Kind kind) { return study->people.at(person).client().new_id(kind); }

  /// The server has yet to hear of it.
  void begin(std::size_t person, const Writes& writes) {
    study->dispatch(person, intent::CraftEdit{
                                "cook", "", [writes](const Editor&, IdSource&) { return Proposal{.writes = writes}; }});
  }
  void write(std::size_t person, const Writes& writes) {
    begin(person, writes);
    pass(1);
  }
  void add(std::size_t person, const char* words, const EntityId& takes = {}) {
    write(person, add_step(new_id(person, kind::step), words, takes));
  }

  /// In `async`, each presses Sync.
  void exchange() {
    if (study->editor(0).desk.sharing().mode != Mode::async) return;
    study->act(0, intent::Sync{2});
    study->act(1, intent::Sync{1});
  }

  void finish() {
    for (std::size_t person = 0; person < 2; ++person) study->act(person, intent::SetDone{});
    for (std::size_t person = 0; person < 2; ++person) {
      study->act(person, intent::SetAnswer{.item = "calm", .answer = {.state = AnswerState::answered, .number = 3}});
      study->act(person, intent::Continue{});
    }
  }

  /// The exported works, by the names of their files.
  std::map<std::string, std::string> exported(results::Disclosure disclosure = results::Disclosure::usual) const {
    results::export_tables(data(), folder.path() / "export", disclosure);
    std::map<std::string, std::string> works;
    for (const auto& file : std::filesystem::directory_iterator{folder.path() / "export" / "trees"})
      works[file.path().filename()] = *read_file(file, 1);
    return works;
  }
};

class ToyCraftInEachMode : public testing::TestWithParam<const char*> {
 protected:
  bool alone() const { return GetParam() == std::string_view{"none"}; }
  Kitchen kitchen{GetParam()};
};

TEST_P(ToyCraftInEachMode, IsSharedAsTheModeSaysAndSurvivesAKilledServer) {
  kitchen.add(0, "mix", ingredient("egg"));
  kitchen.add(1, "bake", first_step(2));
  kitchen.exchange();
  kitchen.study->crash();
  kitchen.study->settle();
  for (std::size_t person = 0; const char* own : {"mix", "bake"}) {
    const Document& recipe = kitchen.study->tree(person++);
    EXPECT_EQ(craft_of(recipe).id, "recipe");
    if (alone()) {
      EXPECT_THAT(steps_of(recipe), ElementsAre("weigh", "sift", own));
    } else {
      EXPECT_THAT(steps_of(recipe), ElementsAre("weigh", "sift", "mix", "bake"));
      EXPECT_EQ(recipe.users(ingredient("egg")).size(), 1U);
    }
  }
}

TEST_P(ToyCraftInEachMode, TwoArrowsAddedAtOnceMakeNoCycle) {
  const EntityId forward = kitchen.new_id(0, kind::arrow);
  const EntityId back = kitchen.new_id(1, kind::arrow);
  kitchen.begin(0, add_arrow(forward, first_step(1), first_step(2)));
  kitchen.begin(1, add_arrow(back, first_step(2), first_step(1)));
  kitchen.pass(1);
  kitchen.exchange();
  EXPECT_THAT(kitchen.study->tree(0).all(kind::arrow), ElementsAre(forward));
  // The server heard the first one first, so it also reached the partner first wherever it travels by itself.
  const Mode mode = kitchen.study->editor(0).desk.sharing().mode;
  EXPECT_THAT(kitchen.study->tree(1).all(kind::arrow),
              ElementsAre(mode == Mode::live || mode == Mode::sync ? forward : back));
}

TEST_P(ToyCraftInEachMode, TipsWrittenAtOnceToOneCellAreAllKept) {
  for (const char* round : {"1", "2"}) {
    kitchen.begin(0, set_tip(first_step(1), fmt::format("a{}", round), fmt::format("gently {}", round)));
    kitchen.begin(1, set_tip(first_step(1), fmt::format("b{}", round), fmt::format("cold {}", round)));
    kitchen.pass(1);
    kitchen.exchange();
  }
  kitchen.study->crash();
  kitchen.study->settle();
  const std::vector<std::string> both{"gently 1", "gently 2", "cold 1", "cold 2"};
  EXPECT_EQ(tips_in(kitchen.study->tree(0)), alone() ? std::vector(both.begin(), both.begin() + 2) : both);
  EXPECT_EQ(tips_in(kitchen.study->tree(1)), alone() ? std::vector(both.begin() + 2, both.end()) : both);
}

TEST_P(ToyCraftInEachMode, IsReplayedWithItsOwnWords) {
  kitchen.add(0, "mix");
  kitchen.write(0, set_field(first_step(1), field::deleted, true));
  Recording recording{1};
  while (const auto after = recording.wanted())
    recording.add(recording_part(kitchen.study->flow(), kitchen.study->store, 1, *after));
  Replay replay{recording, 1};
  replay.step_forward(Replay::Stride::edit);
  EXPECT_EQ(replay.caption(), "P1: Added mix");
  EXPECT_THAT(steps_of(*replay.sight(1).tree), ElementsAre("weigh", "sift", "mix"));
  replay.seek(replay.length());
  EXPECT_EQ(*replay.sight(1).tree, kitchen.study->tree(0));
  EXPECT_EQ(*replay.sight(2).tree, kitchen.study->tree(1));
}

TEST_P(ToyCraftInEachMode, IsPilotedGradedAndReported) {
  Store store = Store::in_memory();
  pilot::run(store, recipe_study(GetParam()), {.teams = 2});
  const results::Dataset data{std::move(store)};
  const auto scores = row_of(results::scores_table(data), 0);
  EXPECT_EQ(scores.at("correctness"), "1");
  EXPECT_EQ(scores.at("tree_size"), "4");
  EXPECT_EQ(scores.at("edits_added"), alone() ? "2" : "1");
  const std::string report = results::report_page(data);
  EXPECT_THAT(report, HasSubstr("built recipes in Tandem’s editor"));
  const bool shared = GetParam() == std::string_view{"live"};
  EXPECT_THAT(report, HasSubstr(shared ? "Final recipe of team T1" : "Final recipes of team T1"));
  EXPECT_THAT(report, HasSubstr(shared ? "team’s recipe" : "P1’s recipe"));
  EXPECT_THAT(report, HasSubstr("bake"));
}

INSTANTIATE_TEST_SUITE_P(Modes, ToyCraftInEachMode, testing::Values("none", "async", "sync", "live"));

TEST(ToyCraft, AnErrorHoldsItBackAndItsConflictsHaveItsWords) {
  Kitchen kitchen{"sync"};
  kitchen.add(0, "mix", ingredient("egg"));
  kitchen.write(0, set_field(ingredient("egg"), field::deleted, true));
  kitchen.add(0, "bake");
  EXPECT_EQ(problems(kitchen.study->tree(0)).at(0).summary, "egg is gone.");
  EXPECT_THAT(steps_of(kitchen.study->tree(1)), ElementsAre("weigh", "sift", "mix"));

  kitchen.write(0, set_field(kitchen.study->tree(0).users(ingredient("egg")).at(0), "takes", std::string{}));
  EXPECT_THAT(steps_of(kitchen.study->tree(1)), ElementsAre("weigh", "sift", "mix", "bake"));
  EXPECT_EQ(differences(kitchen.study->tree(1), *kitchen.study->editor(1).desk.document(1)).at(0).description,
            "egg is deleted in theirs");
}

TEST(ToyCraft, UndoTakesOnlyMyOwnTipFromACellThatMerges) {
  Kitchen kitchen{"live"};
  kitchen.write(0, set_tip(first_step(1), "a", "gently"));
  kitchen.write(1, set_tip(first_step(1), "b", "cold"));
  kitchen.study->act(0, intent::Undo{});
  EXPECT_THAT(tips_in(kitchen.study->tree(1)), ElementsAre("cold"));
  kitchen.study->act(0, intent::Redo{});
  EXPECT_THAT(tips_in(kitchen.study->tree(1)), ElementsAre("gently", "cold"));
  kitchen.study->act(0, intent::Restore{1});
  EXPECT_THAT(tips_in(kitchen.study->tree(1)), ElementsAre("gently"));
}

TEST(ToyCraft, ACellThatMergesDiffersOnlyInWhatOneSideLacks) {
  Kitchen kitchen{"async"};
  kitchen.write(0, set_tip(first_step(1), "a", "gently"));
  kitchen.write(1, set_tip(first_step(1), "b", "cold"));
  const auto row = [&] { return differences(kitchen.study->tree(0), kitchen.study->tree(1)).at(0).id; };
  EXPECT_EQ(row().type, DifferenceType::added);
  kitchen.study->act(0, intent::Perform{.from = 2, .rows = {row()}});
  EXPECT_THAT(tips_in(kitchen.study->tree(0)), ElementsAre("gently", "cold"));
  EXPECT_EQ(row().type, DifferenceType::not_added);
}

TEST(ToyCraft, ACellCannotMergeItsWayPastALimit) {
  Kitchen kitchen{"live"};
  for (std::size_t tip = 0; tip <= max_attributes; ++tip)
    kitchen.begin(0, set_tip(first_step(1), fmt::format("t{}", tip), "stir"));
  kitchen.pass(1);
  EXPECT_EQ(tips_in(kitchen.study->tree(1)).size(), 200U);
}

TEST(ToyCraft, RefusesAReferenceToTheWrongKindAndAnotherCraftsEntities) {
  Kitchen kitchen{"live"};
  kitchen.add(0, "mix", kitchen.new_id(0, kind::arrow));
  EXPECT_EQ(kitchen.study->model(0).notice.value().text, "The step's takes cannot hold that value.");
  kitchen.write(0, set_field({"t:other"}, field::deleted, false));
  EXPECT_EQ(kitchen.study->model(0).notice.value().text, "In this task, you may not change the trees.");
  EXPECT_EQ(kitchen.study->logged("transaction"), 0U);
}

TEST(ToyCraft, IsExportedInItsOwnFormatWithoutTheTypedTextOfWhoeverIsErased) {
  Kitchen kitchen{"live"};
  kitchen.write(0, set_field(ingredient("quokka_milk"), field::deleted, false));
  kitchen.add(0, "quokka stirs", ingredient("quokka_milk"));
  kitchen.add(1, "walrus bakes", ingredient("quokka_milk"));
  kitchen.write(0, set_tip(first_step(1), "a", "ask a quokka"));
  kitchen.write(1, set_tip(first_step(1), "b", "ask a walrus"));
  kitchen.finish();
  kitchen.study.reset();
  const std::string partners = "T1-P2-1-only.recipe.json";
  EXPECT_EQ(
      kitchen.exported().at(partners),
      R"({"format":1,"ingredients":["egg","quokka_milk"],"steps":["weigh","sift","quokka stirs","walrus bakes"]})");
  EXPECT_EQ(kitchen.exported(results::Disclosure::anonymous).at(partners),
            R"({"format":1,"ingredients":["egg","text_1"],"steps":["weigh","sift","text_2","text_3"]})");

  {
    Store store = Store::for_writing(kitchen.database());
    store.rewrite(results::Erasure{store, "P1", ManualClock{}.now() + std::chrono::hours{24}}.rewrite());
  }
  EXPECT_THAT(*read_file(kitchen.database(), 100), Not(HasSubstr("quokka")));
  const results::Dataset data = kitchen.data();
  const Document recipe = data.activity(data.flow().participant(2), 1)->final_tree();
  EXPECT_THAT(steps_of(recipe), ElementsAre("weigh", "sift", testing::StartsWith("erased_"), "walrus bakes"));
  EXPECT_THAT(tips_in(recipe), testing::UnorderedElementsAre(testing::StartsWith("erased_"), "ask a walrus"));
  EXPECT_THAT(problems(recipe), IsEmpty()) << "the steps still name the ingredient, under its new name";
}

TEST(ToyCraft, WithNoChecksNeedsNoSolutionToBePiloted) {
  StudyFiles files = recipe_study("live");
  files.erase("tasks/guard/solution.recipe.json");
  EXPECT_THAT(parse_study(files).refusal().what(), HasSubstr("solution.recipe.json: The file is missing."));
  files["tasks/guard/task.json"] = R"({"format": 1, "title": "Cake", "craft": "recipe"})";
  Store store = Store::in_memory();
  pilot::run(store, files, {.teams = 1});
  const auto scores = row_of(results::scores_table(results::Dataset{std::move(store)}), 0);
  EXPECT_EQ(scores.at("outcome"), "completed");
  EXPECT_EQ(scores.at("tree_size"), "2");
}

TEST(ToyCraft, ItsFilesAreKnownByTheirExtension) {
  const TemporaryFolder folder;
  write_file(folder.path() / "cake.recipe.json", R"({"format": 1, "steps": ["mix"]})");
  Losses losses;
  EXPECT_THAT(steps_of(load_work(folder.path() / "cake.recipe.json", losses)), ElementsAre("mix"));
}

TEST(Crafts, ATaskNamesOneOfThemAndItsFilesMustAgree) {
  const auto mistake_with = [](const char* craft) {
    StudyFiles files = small_study("live");
    files["tasks/guard/task.json"] = fmt::format(R"({{"format": 1, "title": "T", "craft": "{}"}})", craft);
    const Result<Study> study = parse_study(files);
    return study ? std::string{} : study.refusal().what();
  };
  EXPECT_EQ(mistake_with("tree"), "");
  EXPECT_THAT(mistake_with("scene"),
              HasSubstr(R"(start.tree.json: This is a tree, but the craft in task.json is "scene".)"));
  EXPECT_THAT(mistake_with("recipe"), HasSubstr("start.recipe.json: The file is missing."));
  EXPECT_THAT(mistake_with("poem"), HasSubstr("Use one of tree, scene, story, text, tool, recipe."));
}

TEST(Crafts, ShareNoLetterAndNoRightAndEachHasOneAnchor) {
  std::set<Kind> letters;
  for (const EntityKind* kind : declared_kinds()) EXPECT_TRUE(letters.insert(kind->kind).second) << kind->noun;
  std::set<std::string_view> rights;
  for (const Right& right : declared_rights()) EXPECT_TRUE(rights.insert(right.name).second) << right.name;
  for (const Craft* craft : crafts()) {
    EXPECT_EQ(std::ranges::count_if(craft->kinds, [](const EntityKind& kind) { return !kind.anchor.empty(); }), 1);
    EXPECT_EQ(&craft_of(craft->blank()), craft);
  }
}

}  // namespace

}  // namespace tandem
