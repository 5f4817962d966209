#include "tasks/tool/tool_craft.hpp"

#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "support/fields.hpp"
#include "tasks/tool/state.hpp"
#include "tasks/tool/tool_builder.hpp"

namespace tandem {
namespace {

class ToolCraft final : public Craft {
 public:
  ToolCraft()
      : Craft{{.id = "tool",
               .noun = "workspace",
               .nouns = translatable("workspaces"),
               .products = "workspaces",
               .extension = ".tool.json",
               .example = R"({"format": 1})",
               .kinds = tool::kinds(),
               .part = tool::kind::entry,
               .rights = {tool::right},
               // Tandem cannot know what a change means in the tool, so it offers nothing that acts on the work.
               .lacking = {"async", "sync", "preview", "conflicts", "differences", "history", "alternatives", "cursors",
                           "locks", "game", "liveness", "checks", "done_needs_checks", "stubs", "board", "notes",
                           "pausing", "menus"},
               .needs_browser = true,
               .embedded = true}} {}

  Document read(std::string_view text, const std::string& file, std::vector<Mistake>& mistakes) const override {
    const Field top = Field::open(file, text, {"state"}, mistakes);
    Document state = blank();
    if (top["state"].entries().empty()) return state;
    const Json values = parse_json(text)->value("state", Json::object());
    if (values.size() > tool::max_entries) {
      top["state"].report(fmt::format("It has more than the limit of {} keys.", tool::max_entries), "Remove some.");
      return state;
    }
    for (const auto& one : values.items()) {
      const Result<Writes> writes = tool::set(state, one.key(), one.value());
      writes ? copy_into(state, *writes) : top["state"].report(writes.refusal().what(), "");
    }
    return state;
  }

  std::string write(const Document& state) const override {
    Json values = Json::object();
    for (const EntityId& entry : state.all(tool::kind::entry)) values[entry.key()] = tool::value_of(state, entry);
    return Json{{"format", 1}, {"state", values}}.dump(2) + "\n";
  }

  std::set<std::string> typed_in(const Write& write) const override {
    if (write.field != tool::value_field) return {};
    const std::string words = tool::contents_in_words(std::get<std::string>(write.value));
    return words.empty() ? std::set<std::string>{} : std::set{words};
  }

  std::unique_ptr<Builder> builder(const Document& solution, std::size_t member,
                                   std::vector<Rights> team) const override {
    return tool::builder_for(solution, member, team);
  }
};

}  // namespace

const Craft& tool_craft() {
  static const ToolCraft craft;
  return craft;
}

}  // namespace tandem
