#include "tasks/story/story_craft.hpp"

#include "tasks/document/wording.hpp"
#include "tasks/story/story_builder.hpp"
#include "tasks/story/story_checks.hpp"
#include "tasks/story/story_file.hpp"
#include "tasks/story/story_picture.hpp"
#include "tasks/story/survey.hpp"
#include "tasks/story/translators/formats.hpp"

namespace tandem {
namespace {

class StoryCraft final : public Craft {
 public:
  StoryCraft()
      : Craft{{.id = "story",
               .noun = translatable("story"),
               .nouns = "stories",
               .products = "game stories",
               .extension = ".story.json",
               .example = R"({"format": 1})",
               .kinds = story::story_kinds(),
               .part = story::kind::point,
               .rights = {story::right::story, story::right::dialogue},
               .always_played = true,
               .has_menus = true}} {}

  std::vector<Problem> problems(const Document& document, std::span<const EntityId> /*parts*/) const override {
    story::Survey survey;
    survey.follow(document);
    return survey.problems();
  }

  Document read(std::string_view text, const std::string& file, std::vector<Mistake>& mistakes) const override {
    return story::read_story(text, file, mistakes);
  }
  std::string write(const Document& document) const override { return story::write_story(document); }

#ifndef __EMSCRIPTEN__  // The browser client opens no files, and is built without translators.
  std::span<const FileFormat> formats() const override { return story::bundled_translators(); }
  std::optional<FileFormat> translator(const std::filesystem::path& folder) const override {
    return story::translator_format(folder);
  }
#endif

  std::vector<SchemaKey> task_keys() const override { return story::story_task_keys(); }
  std::shared_ptr<const Checks> read_checks(const Field& top) const override { return story::read_story_checks(top); }

  /// So is the dialogue, if the start has as much of it.
  bool given(const Document& start, const Document& solution, const EntityId& entity) const override {
    if (entity.is(story::kind::line) || entity.is(story::kind::reply))
      return start.count(find_kind(entity)->kind) >= solution.count(find_kind(entity)->kind);
    return find_kind(entity)->named;
  }

  std::unique_ptr<Builder> builder(const Document& solution, std::size_t member,
                                   std::vector<Rights> team) const override {
    return story::story_builder(solution, member, std::move(team));
  }

  std::vector<OutlinePart> outline(const Document& document) const override {
    std::vector<OutlinePart> sections{{.tops = in_order_made(document, story::kind::point)}};
    for (const EntityId& person : document.all(story::kind::object))
      sections.push_back({"Dialogue of " + title(document, person), document.children(person)});
    return sections;
  }

  std::optional<Picture> picture(const Document& document) const override { return story::story_picture(document); }
};

}  // namespace

const Craft& story_craft() {
  static const StoryCraft craft;
  return craft;
}

}  // namespace tandem
