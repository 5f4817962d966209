#include <fmt/format.h>
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <cstdlib>
#include <nlohmann/json.hpp>

#include "tasks/craft/work_files.hpp"
#include "tasks/story/interpreter.hpp"
#include "tasks/story/translators/formats.hpp"
#include "tests/support/stories.hpp"

namespace tandem::story {
namespace {

namespace fs = std::filesystem;

std::string in_hex(const std::string& text) {
  std::string digits = "x";
  for (const char byte : text) digits += fmt::format("{:02x}", static_cast<unsigned char>(byte));
  return digits;
}

/// Notes each call, and answers by a rule. host.lua and host.gd do the same.
struct NotingGame final : Game {
  Operand call(const Component& type, const Arguments& arguments) override {
    note(type.id, arguments);
    if (!type.yields) return false;
    ++asked;
    return type.yields == Sort::person ? Operand{std::string{std::array{"", "guard", "player"}.at(asked % 3)}}
                                       : Operand{asked % 3 != 0};
  }
  void show_line(const std::string& person, const std::string& text) override { note("show_line", {person, text}); }
  void offer_replies(const std::vector<std::string>& texts) override {
    note("offer_replies", {texts.begin(), texts.end()});
  }

  void note(const std::string& name, const Arguments& arguments) {
    notes += name;
    for (const Operand& one : arguments)
      notes += " " + (std::holds_alternative<double>(one) ? fmt::to_string(std::get<double>(one))
                                                          : in_hex(std::get<std::string>(one)));
    notes += "\n";
    called.insert(name);
  }

  std::string notes;
  std::set<std::string> called;
  std::size_t asked = 0;
};

/// Nearly all of its slots are filled.
Document random_story(Random& random) {
  Document work = story_with();
  std::uint32_t counter = 0;
  RandomStoryEdits edits{work, random, [&](Kind kind) { return EntityId::counted(kind, 1, ++counter); }};
  for (int step = 0; step < 130; ++step) apply(work, edits.growth(), {});
  for (const Write& cell : contents(work)) {
    if (cell.entity.is(kind::point)) apply(work, set_field(cell.entity, field::name, edits.words()), {});
    const Component* type = cell.field == field::type ? component_of(work, cell.entity) : nullptr;
    for (const Slot& slot : type != nullptr ? type->slots : std::vector<Slot>{}) {
      const bool given = work.cell(cell.entity, cell_of(*type, slot)) != nullptr;
      if (random.chance(given || slot.optional ? 0.25 : 0.97))
        apply(work, edits.setting(cell.entity, &slot, false), {});
    }
  }
  return work;
}

Document deep_story() {
  std::string steps = R"({"type": "pay"})";
  for (std::size_t depth = 3; depth < max_depth; ++depth)
    steps = fmt::format(R"({{"type": "repeat", "times": 1, "do": [{}]}})", steps);
  return story_with(
      fmt::format(R"("points": [{{"id": "start", "causes": [{{"type": "activated", "do": [{}]}}]}}])", steps));
}

/// Plays random events, and returns them for a host to read, a line each.
std::string play_at_random(const Document& work, Random& random, NotingGame& game) {
  Interpreter interpreter{std::make_shared<const Script>(compile(work))};
  interpreter.start(game);
  const std::vector<EntityId> objects = work.all(kind::object);
  std::string events;
  for (int step = 0; step < 80; ++step) {
    const EntityId& object = random.pick(objects);
    const std::string subject{object.key()};
    const std::string actor = random.chance(0.8) ? "player" : "guard";
    const Sort sort = sort_of_object(work, object);
    if (const std::size_t choice = random.below(10); choice < 2) {
      events += fmt::format("reply {}\n", choice);
      interpreter.reply(game, choice);
    } else if (choice == 2) {
      const auto elapsed_ms = static_cast<std::int64_t>(500 * random.below(6));
      events += fmt::format("advance {}\n", elapsed_ms);
      interpreter.advance(game, elapsed_ms);
    } else if (sort == Sort::person && choice < 8) {
      events += fmt::format("talk {} {}\n", subject, actor);
      interpreter.talk(game, subject, actor);
    } else {
      const char* event = std::array{"killed", "picked_up", "opened", "opened", "entered", "entered"}.at(
          static_cast<std::size_t>(sort));
      events += fmt::format("occur {} {} {}\n", event, subject, actor);
      interpreter.occur(game, event, subject, actor);
    }
  }
  for (std::size_t point = 0; point < interpreter.script().points.size(); ++point) {
    const std::string state = std::array{"waiting", "active", "succeeded", "failed"}.at(
        static_cast<std::size_t>(interpreter.state_of(point)));
    events += fmt::format("state {}\n", interpreter.script().points[point].key);
    game.note("state", {state});
    game.called.insert(state);
  }
  return events;
}

/// The command is run in a folder with each story and its events, and writes what it noted of each.
void expect_same_as_interpreter(const std::string& extension, const std::string& command) {
  constexpr std::uint64_t stories = 150;
  const TemporaryFolder folder;
  std::vector<std::string> expected;
  std::set<std::string> called;
  for (std::uint64_t seed = 0; seed < stories; ++seed) {
    Random random{seed};
    const Document work = seed == 0 ? pirate_story() : seed == 1 ? deep_story() : random_story(random);
    NotingGame game;
    Losses unfinished;
    write_file(folder.path() / fmt::format("{}{}", seed, extension),
               format_of("story" + extension)->write(work, "", unfinished));
    write_file(folder.path() / fmt::format("{}.events", seed), play_at_random(work, random, game));
    expected.push_back(game.notes);
    called.merge(game.called);
  }
  fs::copy("tests/tasks/story/host" + extension, folder.path());
  // NOLINTNEXTLINE(bugprone-command-processor,cert-env33-c,concurrency-mt-unsafe): the engine is another program.
  const int status = std::system(
      fmt::format("cd '{}' && HOME=$PWD STORIES={} {} >output 2>&1", folder.path().string(), stories, command).c_str());
  const std::string output = *read_file(folder.path() / "output", 100);
  ASSERT_EQ(status, 0) << output;
  ASSERT_THAT(output, testing::Not(testing::HasSubstr("SCRIPT ERROR")));
  for (std::uint64_t seed = 0; seed < stories; ++seed)
    ASSERT_EQ(*read_file(folder.path() / fmt::format("{}.notes", seed), 100), expected[seed]) << "seed " << seed;
  for (const Component& type : components()) EXPECT_EQ(called.contains(type.id), type.run != nullptr) << type.id;
  EXPECT_THAT(called, testing::IsSupersetOf({"show_line", "waiting", "active", "succeeded", "failed"}));
}

TEST(Translators, MakeLuaDoWhatTheInterpreterDoes) { expect_same_as_interpreter(".lua", "lua5.4 host.lua"); }
TEST(Translators, MakeGodotDoWhatTheInterpreterDoes) {
  expect_same_as_interpreter(".gd", "timeout 300 godot3-server --script host.gd");
}

struct OwnTranslator : testing::Test {
  OwnTranslator() { fs::copy("translators/lua", folder.path()); }

  void change(const char* file, const std::function<void(Json&)>& how) const {
    Json json = *parse_json(*read_file(folder.path() / file, 1));
    how(json);
    write_file(folder.path() / file, json.dump());
  }

  std::string mistakes() const try {
    translator_format(folder.path());
    return "";
  } catch (const Refusal& refusal) {
    return refusal.what();
  }

  TemporaryFolder folder;
};

TEST_F(OwnTranslator, NeedsOnlyDataAndMayLeaveComponentsOut) {
  change("api.json",
         [](Json& api) { api["effects"]["pay"] = Json::array({"purse:add(${amount})", "purse:jingle()"}); });
  Losses losses;
  EXPECT_THAT(translator_format(folder.path()).write(pirate_story(), "", losses),
              testing::HasSubstr("\n    purse:add(50)\n    purse:jingle()\n"));
  EXPECT_THAT(losses, testing::IsEmpty());
  change("api.json", [](Json& api) { api["effects"].erase("pay"); });
  EXPECT_THAT(translator_format(folder.path()).lack(pirate_story()), testing::HasSubstr("has no code for pay."));
}

TEST_F(OwnTranslator, HasAllItsMistakesListed) {
  change("api.json", [](Json& api) {
    api["effects"]["say"] = "say(${persn}, ${text})";
    api["effects"]["give"] = "give(${item})";
    api["effects"]["jurnal"] = "note(${text)";
  });
  change("language.json", [](Json& language) {
    language["code"].erase("delay");
    language["story_system"] = "absent.lua";
  });
  const std::string listed = mistakes();
  for (const char* mistake : {R"(api.json: effects.say: ${persn} means nothing here. Did you mean "person"?)",
                              "effects.give: It does not use ${person}.",
                              R"(effects.jurnal: "jurnal" is not a key that belongs here. Did you mean "journal"?)",
                              R"(language.json: code: "delay" is missing.)", "story_system: "})
    EXPECT_THAT(listed, testing::HasSubstr(mistake));
}

TEST_F(OwnTranslator, CannotLetAQuotationMarkStandForItself) {
  change("language.json", [](Json& language) { language["plain"] = " .\""; });
  EXPECT_THAT(mistakes(), testing::HasSubstr("plain: It has a quotation mark"));
}

TEST(StoryFiles, AreKnownByTheirExtensionInAnyCase) {
  for (const char* name : {"quest.story.json", "Quest.Story.json", "QUEST.STORY.JSON", "quest.Lua"})
    EXPECT_EQ(craft_for(name).extension, ".story.json") << name;
}

TEST(Translators, RefuseAStoryWithAnErrorAndSayWhatIsLeftOut) {
  const auto with = [](std::string_view step) {
    return story_with(
        fmt::format(R"("points": [{{"id": "start", "causes": [{{"type": "activated", "do": [{}]}}]}}])", step));
  };
  const FileFormat& lua = *format_of("story.lua");
  EXPECT_EQ(lua.lack(with(R"({"type": "set_lock", "object": "key"})")),
            "In Start: Lock or unlock: Key is of the wrong type. The slot takes: door or chest.");
  Losses losses;
  EXPECT_THAT(lua.write(with(R"({"type": "set_lock"})"), "", losses),
              testing::Not(testing::HasSubstr("game.set_lock")));
  EXPECT_THAT(losses,
              testing::ElementsAre(testing::StartsWith("In Start: Lock or unlock has an empty slot: door or chest.")));
}

}  // namespace

}  // namespace tandem::story
