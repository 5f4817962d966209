#include "tasks/craft/task_json.hpp"
#include "tasks/story/story_file.hpp"
#include "tasks/story/translators/formats.hpp"
#include "tests/fuzz/target.hpp"

namespace tandem::fuzz {
namespace {

/// With what no bundled quest has: the other controls, a reply that goes back, and what has lost its place.
Seeds story_seeds() {
  Seeds seeds = bundled(".story.json");
  seeds.emplace_back(R"({"format": 1, "scene": {"objects": {"player": {"type": "person", "position": [1, 1]},
      "captain": {"type": "person", "position": [4, 4]}, "parrot": {"type": "item", "position": [2, 2], "hidden": true}}},
    "dialogue": {"captain": {"lines": [{"id": "hail", "text": "Ahoy", "replies": [{"text": "I fetch", "goes_to": "hail"}]}]}},
    "points": [{"id": "start", "causes": [{"type": "talked_to", "person": "captain", "do": [{"type": "repeat", "times": 2, "do": [
      {"type": "nearest", "id": "near", "name": "Bystander", "object": "$actor"}, {"type": "delay", "seconds": 0.5, "do": [
        {"type": "give", "item": "parrot", "person": "$near"}, {"type": "move", "object": "$near", "destination": "captain"}]}]}]}]}],
    "loose": {"causes": [{"type": "any_picked_up"}], "steps": [{"type": "pay"}], "replies": [{"text": "Lost"}]}})");
  return seeds;
}

bool use_story(std::string_view text) {
  std::vector<Mistake> mistakes;
  const Document work = story::read_story(text, "fuzzed.story.json", mistakes);
  if (!mistakes.empty()) return false;
  const std::string saved = story::write_story(work);
  require(story::write_story(story::read_story(saved, "saved.story.json", mistakes)) == saved && mistakes.empty(),
          "A saved story reads back the same.");
  static const auto checks = read_task_json(bundled("tasks/pirate/task.json").at(0), "", mistakes).checks;
  checks->run(work);
  craft_of(work).picture(work);
  Losses losses;
  for (const FileFormat& format : story::bundled_translators()) format.write(work, "", losses);
  return true;
}

const Registered story_target{"story", {.seeds = story_seeds, .read = use_story}};

}  // namespace

}  // namespace tandem::fuzz
