#include "tasks/scene/scene_craft.hpp"

#include <nlohmann/json.hpp>
#include <utility>

#include "support/translation.hpp"
#include "tasks/arena/arena_craft.hpp"
#include "tasks/scene/object_slips.hpp"
#include "tasks/scene/scene_builder.hpp"
#include "tasks/scene/scene_file.hpp"
#include "tasks/scene/scene_judge.hpp"
#include "tasks/scene/scene_level.hpp"
#include "tasks/scene/scene_map.hpp"

namespace tandem {
namespace {

class SceneCraft final : public arena::ArenaCraft {
 public:
  SceneCraft()
      : ArenaCraft{{.id = "scene",
                    .noun = translatable("scene"),
                    .nouns = "scenes",
                    .products = "game levels",
                    .extension = ".tree.json",
                    .example = R"("scene": {"size": [20, 14]})",
                    .kinds = scene_kinds(),
                    .part = kind::object,
                    .rights = {right::scene, right::notes},
                    .always_played = true,
                    .notes = "notes on objects"}} {}

  std::vector<Problem> problems(const Document& document, std::span<const EntityId> /*parts*/) const override {
    return scene_problems(document);
  }

  Document read(std::string_view text, const std::string& file, std::vector<Mistake>& mistakes) const override {
    return default_craft().read(text, file, mistakes);
  }
  std::string write(const Document& document) const override { return default_craft().write(document); }
  Json essence(const Document& document) const override { return default_craft().essence(document); }
  const FileSection* section() const override {
    static constexpr FileSection scene{.read = read_scene, .write = scene_json};
    return &scene;
  }

  std::optional<arena::Level> level(const Document& work) const override { return level_of(work); }

  std::optional<Schema> rules_schema() const override { return arena::scene_rules_schema(); }
  std::any read_rules(const Field& rules) const override { return arena::read_scene_rules(rules); }
  Referee referee(const Document& work) const override {
    return [judge = arena::SceneJudge{work}](const arena::Check& check) mutable {
      return judge.verdict_on(check.id, std::any_cast<const std::vector<arena::SceneRule>&>(check.rules));
    };
  }
  void add_near_misses(const Document& solution, const arena::Level& /*level*/, NearMisses& misses) const override {
    add_scene_misses(solution, misses);
  }

  bool given(const Document& start, const Document& solution, const EntityId& entity) const override {
    return entity.is(kind::note) || Craft::given(start, solution, entity);
  }
  std::unique_ptr<Builder> builder(const Document& solution, std::size_t member,
                                   std::vector<Rights> team) const override {
    return scene_builder(solution, member, std::move(team));
  }

  std::vector<std::string> counted(const Document& /*after*/, const Changes& changes) const override {
    std::vector<std::string> columns;
    for (const Change& change : changes) {
      if (makes(change) && change.entity.is(kind::note)) columns.emplace_back("notes_added");
    }
    return columns;
  }
  std::optional<Picture> picture(const Document& document) const override { return scene_map(document); }
};

}  // namespace

const Craft& scene_craft() {
  static const SceneCraft craft;
  return craft;
}

}  // namespace tandem
