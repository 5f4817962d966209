#include "tasks/story/story_file.hpp"
#include "tasks/story/translators/formats.hpp"
#include "tests/fuzz/target.hpp"

namespace tandem::fuzz {
namespace {

Seeds translator_seeds() {
  Seeds seeds;
  for (const char* file : {"lua/language.json", "lua/api.json"})
    seeds.push_back(*read_file(std::filesystem::path{"translators"} / file, 1));
  return seeds;
}

/// The text takes the place of one of a good translator's two dictionaries.
bool use_translator(std::string_view text) {
  static const TemporaryFolder folder;
  using enum std::filesystem::copy_options;
  std::filesystem::copy("translators/lua", folder.path(), recursive | overwrite_existing);
  write_file(folder.path() / (text.find("story_system") == std::string_view::npos ? "api.json" : "language.json"),
             text);
  std::vector<Mistake> mistakes;
  static const Document work = story::read_story(bundled("tasks/pirate/solution.story.json").at(0), "", mistakes);
  FileFormat format;
  try {
    format = story::translator_format(folder.path());
  } catch (const Refusal&) {
    return false;
  }
  Losses losses;
  if (format.lack(work).empty()) format.write(work, "", losses);
  return true;
}

const Registered translator_target{"translator", {.seeds = translator_seeds, .read = use_translator}};

}  // namespace

}  // namespace tandem::fuzz
