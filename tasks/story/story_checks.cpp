#include "tasks/story/story_checks.hpp"

#include <algorithm>
#include <array>
#include <set>

#include "tasks/story/quest.hpp"
#include "tasks/story/story_slips.hpp"

namespace tandem::story {
namespace {

constexpr std::size_t max_story_checks = 50;
constexpr std::size_t max_story_beats = 200;
constexpr double longest_wait_s = 3600;
constexpr double most_gold = 1e9;

class StoryChecks final : public arena::PlayedChecks {
 public:
  explicit StoryChecks(std::vector<Check> checks) : checks_{std::move(checks)} {}

  std::size_t count() const override { return checks_.size(); }

  std::vector<CheckResult> run(const Document& work) const override {
    std::vector<CheckResult> results;
    if (checks_.empty()) return results;
    const Adventure beginning{work};
    for (const Check& check : checks_) {
      Adventure adventure = beginning;
      Scenario scenario{check};
      while (scenario.next() != nullptr) scenario.take_beat(adventure);
      results.push_back(
          {.id = check.id, .title = check.title, .passed = scenario.passed(), .reason = scenario.reason()});
    }
    return results;
  }

  NearMisses near_misses(const Document& solution) const override { return story_slips(solution); }

  std::unique_ptr<arena::Playthrough> play(const Document& work, std::optional<std::size_t> check) const override {
    return std::make_unique<Quest>(work, check ? &checks_.at(*check) : nullptr);
  }

 private:
  std::vector<Check> checks_;
};

/// Reports each of these keys that the beat has, though it would do nothing.
void refuse_unused(const Field& entry, const Names& used) {
  for (const char* key : {"object", "text", "amount"}) {
    if (entry[key] && std::ranges::count(used, key) == 0) entry[key].report("This has no meaning here.", "Remove it.");
  }
}

Names read_observation(const Field& entry, Beat& beat) {
  beat.wanted = static_cast<bool>(entry["expect"]);
  const auto index = entry[beat.wanted ? "expect" : "expect_not"].one_of("an observation");
  if (!index) return {"object", "text", "amount"};
  beat.observation = &observations()[*index];
  const std::string_view sentence = beat.observation->missing;
  Names used;
  if (beat.observation->takes_object) beat.object = entry.required(used.emplace_back("object")).text();
  if (sentence.find("{text}") != std::string_view::npos) beat.text = entry.required(used.emplace_back("text")).text();
  if (sentence.find("{wanted}") != std::string_view::npos)
    beat.gold = entry.required(used.emplace_back("amount")).number().value_or(0);
  return used;
}

Beat read_beat(const Field& line) {
  const Field entry = line.object();
  constexpr std::array verbs{"do", "reply", "wait", "expect", "expect_not"};
  Beat beat;
  if (std::ranges::count_if(verbs, [&](const char* verb) { return static_cast<bool>(entry[verb]); }) != 1) {
    if (entry)
      entry.report("A line of a script does one thing.",
                   R"(Give it one of "do", "reply", "wait", "expect" and "expect_not".)");
    return beat;
  }
  Names used;
  if (entry["do"]) {
    beat.deed = &deeds()[entry["do"].one_of("something to do").value_or(0)];
    beat.object = entry.required(used.emplace_back("object")).text();
  } else if (entry["reply"]) {
    beat.text = entry.required("reply").text();
  } else if (entry["wait"]) {
    beat.wait_s = entry["wait"].number().value_or(0);
  } else {
    used = read_observation(entry, beat);
  }
  refuse_unused(entry, used);
  return beat;
}

}  // namespace

std::vector<SchemaKey> story_task_keys() {
  using namespace schema;
  const Schema observation = word(ids_of(observations()));
  const Schema beat = object({{"do", word(ids_of(deeds())), "What the player does to the object."},
                              {"reply", text(), "Chooses the first reply with these words in it."},
                              {"wait", number(0, longest_wait_s), "Seconds."},
                              {"expect", observation},
                              {"expect_not", observation},
                              {"object", text(), "Its id in the scene."},
                              {"text", text(), "Words that must be in the entry, the reply or what is said."},
                              {"amount", whole_number(0, most_gold), "Of gold."}});
  const Schema check =
      object({required("id", id()), required("title", text()), required("script", list(1, max_story_beats, beat))});
  return {{"checks", list(0, max_story_checks, check)}};
}

std::shared_ptr<const Checks> read_story_checks(const Field& top) {
  std::vector<Check> checks;
  std::set<std::string> ids;
  for (const Field& entry : top["checks"].list()) {
    const Field field = entry.object();
    Check& check =
        checks.emplace_back(Check{.id = field.required("id").new_id(ids), .title = field.required("title").text()});
    for (const Field& line : field.required("script").list()) check.script.push_back(read_beat(line));
  }
  return std::make_shared<StoryChecks>(std::move(checks));
}

}  // namespace tandem::story
