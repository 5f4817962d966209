#include "tests/harness/crafts/recipe/recipe_craft.hpp"

#include <algorithm>
#include <nlohmann/json.hpp>
#include <utility>

#include "tasks/document/graph.hpp"
#include "tasks/document/wording.hpp"
#include "tasks/document/writes.hpp"

namespace tandem {
namespace {

constexpr Right cooking{.name = "recipe", .part = "the recipe"};

EntityId named_in(const Document& recipe, const EntityId& id, const char* field) {
  return {recipe.get<std::string>(id, field)};
}

const std::string& words_of(const Document& recipe, const EntityId& step) {
  return recipe.get<std::string>(step, "words");
}

/// Empty if there is none.
EntityId step_saying(const Document& recipe, const std::string& words) {
  for (const EntityId& step : recipe.all(kind::step)) {
    if (words_of(recipe, step) == words) return step;
  }
  return {};
}

std::vector<Problem> step_problems(const Document& recipe, const EntityId& step) {
  const EntityId taken = named_in(recipe, step, "takes");
  if (taken.empty() || recipe.living(taken)) return {};
  return {
      {.entity = step, .severity = Severity::error, .field = "takes", .summary = title(recipe, taken) + " is gone."}};
}

/// A tip that is taken back stays so, which is what makes the order of writes not matter.
Value with_tips(const Value& held, const Value& written) {
  auto tips = std::get<Attributes>(held);
  for (const auto& [key, tip] : std::get<Attributes>(written).all)
    tips.set(key, tips.has(key) ? std::min(tips[key], tip) : tip);
  std::ranges::sort(tips.all, {}, &Attribute::name);
  return tips;
}

Value undoing_tips(const Value& held, const Value& before, const Value& after) {
  const auto& earlier = std::get<Attributes>(before);
  Attributes undoing;
  for (const auto& [key, tip] : std::get<Attributes>(after).all) {
    if (earlier[key] == tip) continue;
    std::string usable = key;
    while (tip.empty() && std::get<Attributes>(held).has(usable)) usable += "_again";
    undoing.set(usable, earlier[key]);
  }
  return undoing;
}

FieldSpec tips_field() {
  return {.id = "tips",
          .shape = Shape::attributes,
          .blank = Attributes{},
          .merging = Merging{.merged = with_tips, .undoing = undoing_tips}};
}

std::vector<EntityKind> recipe_kinds() {
  const auto reference = [](const char* id, std::vector<Kind> kinds, bool needed) {
    return FieldSpec{.id = id,
                     .shape = Shape::reference,
                     .blank = std::string{},
                     .at_creation = needed,
                     .refers_to = std::move(kinds)};
  };
  return {{.kind = kind::recipe, .noun = "recipe", .fields = fields_of({}), .named = true, .anchor = "recipe"},
          {.kind = kind::ingredient, .noun = "ingredient", .fields = fields_of({}), .named = true, .right = cooking},
          {.kind = kind::step,
           .noun = "step",
           .fields = fields_of({{.id = "words", .blank = std::string{}, .at_creation = true},
                                reference("takes", {kind::ingredient, kind::step}, false),
                                tips_field()}),
           .right = cooking,
           .problems = step_problems,
           .title = [](const Document& recipe, const EntityId& step) { return words_of(recipe, step); }},
          {.kind = kind::arrow,
           .noun = "arrow",
           .fields = fields_of({reference("from", {kind::step}, true), reference("to", {kind::step}, true)}),
           .mend = without_cycles,
           .right = cooking}};
}

/// A check for each of the steps that a recipe must have.
class RecipeChecks final : public Checks {
 public:
  explicit RecipeChecks(const Field& list) {
    for (const Field& check : list.list()) needed_.push_back(check.object().required("id").id());
  }

  std::size_t count() const override { return needed_.size(); }
  std::vector<CheckResult> run(const Document& work) const override {
    std::vector<CheckResult> results;
    results.reserve(needed_.size());
    for (const std::string& words : needed_)
      results.push_back(
          {.id = words, .title = words, .passed = !step_saying(work, words).empty(), .reason = "Add that step."});
    return results;
  }

 private:
  std::vector<std::string> needed_;
};

/// Members take the solution's steps in turn.
class RecipeBuilder final : public Builder {
 public:
  RecipeBuilder(const Document& solution, std::size_t member, std::size_t members) {
    for (const EntityId& step : solution.all(kind::step)) {
      if (all_.size() % members == member) share_.push_back(words_of(solution, step));
      all_.push_back(words_of(solution, step));
    }
  }

  std::size_t gestures() const override { return share_.size(); }
  std::optional<BuildStep> next(const Document& mine, const NewId& new_id) const override {
    for (const std::string& words : share_) {
      if (step_saying(mine, words).empty())
        return BuildStep{.name = "add_step", .writes = add_step(new_id(kind::step), words)};
    }
    return std::nullopt;
  }
  bool complete(const Document& mine) const override {
    return std::ranges::none_of(all_, [&](const std::string& words) { return step_saying(mine, words).empty(); });
  }

 private:
  std::vector<std::string> all_;
  std::vector<std::string> share_;
};

class RecipeCraft final : public Craft {
 public:
  RecipeCraft()
      : Craft{{.id = "recipe",
               .noun = "recipe",
               .nouns = "recipes",
               .products = "recipes",
               .extension = ".recipe.json",
               .example = R"({"format": 1})",
               .kinds = recipe_kinds(),
               .part = kind::step,
               .rights = {cooking}}} {}

  /// The file lists the ingredients and the words of the steps.
  Document read(std::string_view text, const std::string& file, std::vector<Mistake>& mistakes) const override {
    const Field top = Field::open(file, text, {"ingredients", "steps"}, mistakes);
    Document recipe = blank();
    for (const Field& name : top["ingredients"].list(0, 10))
      copy_into(recipe, set_field(EntityId::named(kind::ingredient, name.id()), field::deleted, false));
    for (std::uint32_t count = 0; const Field& words : top["steps"].list(0, 10))
      copy_into(recipe, add_step(EntityId::counted(kind::step, 0, ++count), words.text()));
    return recipe;
  }

  std::string write(const Document& recipe) const override {
    Json json = Json::object({{"format", 1}});
    for (const EntityId& ingredient : recipe.all(kind::ingredient)) json["ingredients"].push_back(ingredient.key());
    for (const EntityId& step : in_order_made(recipe, kind::step)) json["steps"].push_back(words_of(recipe, step));
    return json.dump();
  }

  std::vector<SchemaKey> task_keys() const override {
    return {{"checks", schema::list(0, 10, schema::object({schema::required("id", schema::id())}))}};
  }

  std::shared_ptr<const Checks> read_checks(const Field& top) const override {
    return std::make_shared<RecipeChecks>(top["checks"]);
  }

  std::unique_ptr<Builder> builder(const Document& solution, std::size_t member,
                                   std::vector<Rights> team) const override {
    return std::make_unique<RecipeBuilder>(solution, member, team.size());
  }
};

}  // namespace

const Craft& recipe_craft() {
  static const RecipeCraft craft;
  return craft;
}

Writes add_step(const EntityId& id, std::string words, const EntityId& takes) {
  const Writes step{{id, field::deleted, false}, {id, "words", std::move(words)}};
  return takes.empty() ? step : step + set_field(id, "takes", takes.text);
}

Writes set_tip(const EntityId& step, std::string key, std::string tip) {
  return set_field(step, "tips", Attributes{{{.name = std::move(key), .text = std::move(tip)}}});
}

Writes add_arrow(const EntityId& id, const EntityId& from, const EntityId& to) {
  return {{id, field::deleted, false}, {id, "from", from.text}, {id, "to", to.text}};
}

}  // namespace tandem
