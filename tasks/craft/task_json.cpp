#include "tasks/craft/task_json.hpp"

#include <algorithm>
#include <iterator>
#include <nlohmann/json.hpp>

namespace tandem {
namespace {

/// The craft decides which keys the file may have, so it is looked up before the file is read.
const Craft* craft_named_in(std::string_view text) {
  const auto json = parse_json(text);
  if (!json || !json->contains("craft") || !json->at("craft").is_string()) return nullptr;
  return find_craft(json->at("craft").get<std::string>());
}

}  // namespace

Schema task_schema(const Craft& reader) {
  Names ids;
  for (const Craft* craft : crafts()) ids.push_back(craft->id);
  Schema file =
      schema::object({schema::required("title", schema::text(), "Shown above the brief."),
                      {"craft", schema::word(ids), "What people author. By default, what the task starts as."}});
  if (reader.embedded) {
    file.keys.push_back(schema::required(
        "embed", schema::text(), "The page in which it is done and judged: a file in tool/, or a web address."));
  }
  std::ranges::move(reader.task_keys(), std::back_inserter(file.keys));
  return file;
}

TaskJson read_task_json(std::string_view text, const std::string& file, std::vector<Mistake>& mistakes) {
  TaskJson task{.named_craft = craft_named_in(text)};
  const Schema keys = task_schema(task.reader());
  const Field top = Field::open(file, text, keys, mistakes);
  task.title = top.required("title").text();
  top["craft"].one_of("a craft");
  if (task.reader().embedded) task.embed = top.required("embed").text();
  task.checks = task.reader().read_checks(top);
  return task;
}

std::shared_ptr<const Checks> no_checks(const Craft& craft) {
  std::vector<Mistake> none;
  return read_task_json(Json{{"format", 1}, {"title", craft.noun}, {"craft", craft.id}}.dump(), "", none).checks;
}

std::string without_checks(std::string_view text) {
  Json task = *parse_json(text);
  task.erase("checks");
  return task.dump();
}

}  // namespace tandem
