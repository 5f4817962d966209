#include "tasks/tree/tree_file.hpp"

#include <gmock/gmock.h>

#include <nlohmann/json.hpp>

#include "support/files.hpp"
#include "tasks/document/apply.hpp"
#include "tasks/document/document_json.hpp"
#include "tasks/tree/layout.hpp"
#include "tests/support/random_edits.hpp"
#include "tests/support/trees.hpp"

namespace tandem {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

std::vector<std::string> mistakes_in(std::string_view text) {
  std::vector<Mistake> mistakes;
  read_tree(text, "t.json", mistakes);
  std::vector<std::string> lines;
  for (const Mistake& mistake : mistakes) lines.push_back(to_string(mistake));
  return lines;
}

Document random_document(std::uint64_t seed) {
  RandomEdits edits{Random{seed}, 1};
  Document document = empty_tree();
  for (int step = 0; step < 120; ++step) apply(document, edits.next(document), {1, Time{Duration{step}}});
  return document;
}

TEST(TreeFile, WritesBackTheBytesThatItRead) {
  constexpr std::string_view text = R"({
  "format": 1,
  "variables": {"health": 10, "word": "$a"},
  "loose": [
    {"type": "say", "name": "Café", "text": "$$5", "disabled": true, "weight": 0.5, "at": [9, 9]}
  ],
  "root": {
    "type": "conditional",
    "condition": {
      "any": [
        {"type": "can_see", "target": "player", "not": true}
      ]
    },
    "at": [0, 0],
    "children": [
      {"type": "wait", "seconds": "$health", "at": [0, 120.5]}
    ]
  },
  "trees": {"rest": null},
  "groups": [
    {"name": "Patrol", "at": [1, 2], "size": [3, 4]}
  ]
}
)";
  std::vector<Mistake> mistakes;
  const Document document = read_tree(text, "t.json", mistakes);
  EXPECT_TRUE(mistakes.empty());
  EXPECT_EQ(document.get<std::string>(node(1), "say.text"), "$5");
  EXPECT_EQ(write_tree(document), text);
}

TEST(TreeFile, IsStableForRandomDocuments) {
  for (std::uint64_t seed = 1; seed <= 30; ++seed) {
    const std::string text = write_tree(random_document(seed));
    std::vector<Mistake> mistakes;
    EXPECT_EQ(write_tree(read_tree(text, "t.json", mistakes)), text);
    EXPECT_TRUE(mistakes.empty());
  }
}

TEST(TreeFile, ListsEveryMistakeWithItsPlaceCauseAndFix) {
  EXPECT_THAT(mistakes_in(R"({"variables": {"my health": 1}, "root": {"type": "invert", "children": [
          {"type": "jump"}, {"type": "wait", "seconds": "2", "secs": 2}]}})"),
              ElementsAre(R"(t.json: format: The format is missing. Add "format": 1.)",
                          HasSubstr(R"(variables.my health: "my health" cannot be a name.)"),
                          HasSubstr("root.children: Invert takes 1 child, but has 2."),
                          HasSubstr(R"(root.children[0].type: "jump" is not a type of node. Use one of sequencer,)"),
                          HasSubstr(R"(root.children[1].seconds: This cannot be "2". Write a number, without quotes)"),
                          HasSubstr(R"(root.children[1].secs: Wait has no "secs". Use one of seconds,)")));
  EXPECT_THAT(mistakes_in("{\n,"), ElementsAre(HasSubstr("line 2")));
}

TEST(TreeFile, ReadsUpToItsLimitsAndNamesThemBeyond) {
  const auto deep = [](std::size_t depth) {
    std::string text = R"({"format": 1, "root": )";
    for (std::size_t level = 0; level < depth; ++level) text += R"({"type": "invert", "children": [)";
    for (std::size_t level = 0; level < depth; ++level) text += "]}";
    return text + "}";
  };
  const auto wide = [](std::size_t nodes) {
    std::string text = R"({"format": 1, "root": {"type": "selector", "children": [{"type": "wait"})";
    for (std::size_t count = 2; count < nodes; ++count) text += R"(, {"type": "wait"})";
    return text + "]}}";
  };
  EXPECT_THAT(mistakes_in(deep(max_depth)), ElementsAre());
  EXPECT_THAT(mistakes_in(deep(max_depth + 1)), ElementsAre(HasSubstr("more than 200 nodes deep")));
  EXPECT_THAT(mistakes_in(wide(max_nodes)), ElementsAre());
  EXPECT_THAT(mistakes_in(wide(max_nodes + 1)), ElementsAre(HasSubstr("more than 10000 nodes")));
}

TEST(Layout, KeepsNodesApartWithChildrenBelowAndInOrder) {
  for (std::uint64_t seed = 1; seed <= 30; ++seed) {
    const Document document = random_document(seed);
    const auto at = tidy_layout(document);
    ASSERT_EQ(at.size(), document.count(kind::node));
    for (const auto& [id, one] : at) {
      for (const auto& [other_id, other] : at) {
        ASSERT_TRUE(id == other_id || std::abs(one.x - other.x) > usual_node_size.x ||
                    std::abs(one.y - other.y) > usual_node_size.y);
      }
      const auto children = document.children(id);
      EXPECT_TRUE(std::ranges::is_sorted(children, {}, [&](const EntityId& child) { return at.at(child).x; }));
      for (const EntityId& child : children) EXPECT_GT(at.at(child).y, one.y);
    }
  }
}

TEST(DocumentJson, CarriesEveryCellAndRefusesOtherShapes) {
  for (std::uint64_t seed = 1; seed <= 10; ++seed) {
    const Writes cells = contents(random_document(seed)) + disconnect(node(1));
    EXPECT_TRUE(Json::parse(Json(cells).dump()).get<Writes>() == cells);
  }
  for (const char* text : {R"({})", R"(["n:1.1", "at"])", R"(["n:1.1", "at", [1]])", R"(["n:1.1", "at", null])",
                           R"(["n", "at", 1])", R"(["n:1.1", "at", {"all": 1}])", R"(["n:1.1", "at", 1, [-1, 0]])"}) {
    EXPECT_THROW(Json::parse(text).get<Write>(), std::exception) << text;
  }
}

Json reference(const std::string& name) { return Json::object({{"$ref", "#/definitions/" + name}}); }

Json port_schema(const Port& port) {
  if (port.type == PortType::predicate) return reference("condition");
  Json constant = Json::object({{"type", "string"}});
  if (port.type == PortType::any) return reference("constant");
  if (port.type == PortType::flag) constant["type"] = "boolean";
  if (port.type == PortType::choice) constant["enum"] = port.options;
  if (port.type == PortType::target) constant["examples"] = port.options;
  if (port.type == PortType::number)
    constant = {{"type", port.whole ? "integer" : "number"}, {"minimum", port.min}, {"maximum", port.max}};
  if (constant["type"] == "string" && !constant.contains("enum")) return constant;
  return Json::object({{"anyOf", Json::array({constant, reference("variable")})}});
}

Json type_schema(const auto& type, const Json& common) {
  Json properties = Json::object({{"type", Json::object({{"const", type.id}})}});
  for (const Port& port : type.ports) (properties[port.id] = port_schema(port))["description"] = port.help;
  properties.update(common);
  return {
      {"title", type.name}, {"description", type.help}, {"properties", properties}, {"additionalProperties", false}};
}

TEST(TreeSchema, DescribesTheCatalogue) {
  const Json kept = Json::parse(*read_file("schemas/tree.schema.json", 1));
  Json wanted = kept;
  Json& nodes = wanted["definitions"]["node"]["oneOf"] = Json::array();
  for (const NodeType& type : node_types()) {
    Json common = Json::parse(
        R"({"name": true, "comment": true, "disabled": true, "weight": true, "at": true, "children": true,
            "attributes": true, "xml": true, "rank": true})");
    if (type.max_children != any_number) common["children"] = Json::object({{"maxItems", type.max_children}});
    nodes.push_back(type_schema(type, common));
  }
  Json& clauses = wanted["definitions"]["clause"]["oneOf"] = Json::array();
  for (const ClauseType& type : clause_types()) clauses.push_back(type_schema(type, Json::object({{"not", true}})));
  if (kept == wanted) return;
  write_file("build/tree.schema.json", wanted.dump(2) + "\n");
  FAIL() << "The catalogue has changed. Copy build/tree.schema.json to schemas/.";
}

}  // namespace
}  // namespace tandem
