#include <gmock/gmock.h>

#include <cmath>
#include <filesystem>
#include <nlohmann/json.hpp>

#include "harness/study/reading/readers.hpp"
#include "support/files.hpp"
#include "support/overloaded.hpp"
#include "tasks/craft/task_json.hpp"
#include "tasks/story/story_file.hpp"
#include "tests/harness/study/edited_study.hpp"

namespace tandem {
namespace {

Json plain_number(double number) {
  return number == std::floor(number) ? Json(static_cast<std::int64_t>(number)) : Json(number);
}

/// Writes a reader's schema as a JSON Schema.
struct SchemaWriter {
  Json definitions = Json::object();

  Json file(std::string_view title, const Schema& top) {
    Json written{{"$schema", "https://json-schema.org/draft/2020-12/schema"}, {"title", title}};
    written.update(value(top));
    written.emplace("required", Json::array());
    written["required"].insert(written["required"].begin(), "format");
    written["properties"]["format"]["const"] = 1;
    written["properties"]["$schema"]["type"] = "string";
    written["$defs"] = definitions;
    return written;
  }

  Json value(const Schema& one) {
    Json written = Json::object();
    if (!one.help.empty()) written["description"] = one.help;
    written.update(constraints(one));
    return written;
  }

  Json constraints(const Schema& one) {
    using enum Schema::Kind;
    switch (one.kind) {
      case text: return one.text.empty() ? Json{{"type", "string"}} : Json{{"type", "string"}, {"pattern", one.text}};
      case flag: return {{"type", "boolean"}};
      case number:
      case whole_number:
        return {{"type", one.kind == number ? "number" : "integer"},
                {"minimum", plain_number(one.low)},
                {"maximum", plain_number(one.high)}};
      case word: return {{"enum", one.words}};
      case list:
        return {{"type", "array"},
                {"minItems", plain_number(one.low)},
                {"maxItems", plain_number(one.high)},
                {"items", value(one.parts.front())}};
      case object: return keys(one);
      case map: return {{"type", "object"}, {"additionalProperties", value(one.parts.front())}};
      case either: return alternatives(one);
      case named: break;
    }
    return reference(std::string{one.text}, one.definition());
  }

  Json alternatives(const Schema& one) {
    Json written;
    for (const Schema& part : one.parts) written["oneOf"].push_back(value(part));
    return written;
  }

  Json reference(const std::string& name, const Schema& definition) {
    if (definitions.emplace(name, nullptr).second) {
      const Json defined = value(definition);
      definitions[name] = defined;
    }
    return {{"$ref", "#/$defs/" + name}};
  }

  Json keys(const Schema& one) {
    Json written{{"type", "object"}, {"additionalProperties", false}};
    for (const SchemaKey& key : one.keys) {
      if (key.required) written["required"].push_back(key.name);
    }
    for (const SchemaKey& key : one.keys) {
      Json property = value(schema::explained(key.help, key.value));
      std::visit(Overloaded{[](std::monostate) {}, [&](double usual) { property["default"] = plain_number(usual); },
                            [&](auto usual) { property["default"] = usual; }},
                 key.by_default);
      written["properties"][std::string{key.name}] = property;
    }
    return written;
  }
};

void expect_current(const std::string& name, const Schema& top) {
  const std::string file = name + ".schema.json";
  const Json wanted = SchemaWriter{}.file("A Tandem " + name, top);
  if (Json::parse(*read_file("schemas/" + file, 1)) == wanted) return;
  std::filesystem::create_directories("build");
  write_file("build/" + file, wanted.dump(2) + "\n");
  FAIL() << "The reader has changed. Copy build/" << file << " to schemas/.";
}

TEST(Schemas, DescribeWhatTheStudysReaderTakes) { expect_current("study", study_schema()); }
TEST(Schemas, DescribeWhatTheQuestionnairesReaderTakes) { expect_current("questionnaire", questionnaire_schema()); }

TEST(Schemas, DescribeWhatTheTasksReaderTakes) { expect_current("task", task_schema(default_craft())); }

TEST(Schemas, DescribeWhatAStorysReadersTake) {
  expect_current("story", story::story_schema());
  expect_current("story-task", task_schema(*find_craft("story")));
}

TEST(Schemas, DescribeWhatATextsTaskTakes) { expect_current("text-task", task_schema(*find_craft("text"))); }
TEST(Schemas, DescribeWhatAToolsTaskTakes) { expect_current("tool-task", task_schema(*find_craft("tool"))); }

/// Where a file has a key that its schema requires, looking at the first entry of each list.
void find_required(const Schema& one, const Json& json, const Json::json_pointer& place,
                   std::vector<Json::json_pointer>& found) {
  if (one.kind == Schema::Kind::named) find_required(one.definition(), json, place, found);
  if (one.kind == Schema::Kind::list && json.is_array() && !json.empty())
    find_required(one.parts.front(), json.front(), place / 0, found);
  for (const SchemaKey& key : one.keys) {
    const std::string name{key.name};
    if (!json.contains(name)) continue;
    if (key.required) found.push_back(place / name);
    find_required(key.value, json.at(name), place / name, found);
  }
}

TEST(Schemas, RequireOnlyKeysThatTheReadersMiss) {
  const EditedStudy study;
  for (const auto& [file, top] :
       {std::pair{"study.json", &study_schema()}, std::pair{"questionnaires/csi.json", &questionnaire_schema()}}) {
    const Json whole = *parse_json(study.files().at(file));
    std::vector<Json::json_pointer> places;
    find_required(*top, whole, Json::json_pointer{}, places);
    EXPECT_GE(places.size(), 7) << file;
    for (const Json::json_pointer& place : places) {
      Json lacking = whole;
      lacking[place.parent_pointer()].erase(place.back());
      EXPECT_THAT(EditedStudy{study}.write(file, lacking.dump()).mistakes(),
                  testing::HasSubstr('"' + place.back() + "\" is missing."));
    }
  }
}

}  // namespace
}  // namespace tandem
