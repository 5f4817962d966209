#include <fmt/format.h>
#include <gmock/gmock.h>

#include <cstring>
#include <nlohmann/json.hpp>

#include "support/files.hpp"
#include "tasks/craft.hpp"
#include "tasks/craft/work_files.hpp"
#include "tasks/document/apply.hpp"
#include "tasks/document/wording.hpp"
#include "tasks/tree/edits.hpp"
#include "tasks/tree/layout.hpp"
#include "tasks/tree/stubs.hpp"
#include "tasks/tree/xml/missing_trees.hpp"
#include "tests/support/random_edits.hpp"
#include "tests/support/trees.hpp"
#include "tests/tasks/xml_fixture.hpp"

namespace tandem {
namespace {

using testing::AllOf;
using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;

TEST_F(TreeXml, KnownNodesBecomeTandemsAndTheRestStubsWithTheirPorts) {
  const Document document = read(R"(<root BTCPP_format="4">
    <BehaviorTree ID="Helper"><Sleep msec="1500"/></BehaviorTree>
    <BehaviorTree ID="Main"><ReactiveFallback>
      <Charged level="0.2"/><Repeat num_cycles="3"><SubTree ID="Helper"/></Repeat><Drive goal="{dock}" _skipIf="a < b && c"/>
    </ReactiveFallback></BehaviorTree>
    <TreeNodesModel><Condition ID="Charged"><input_port name="level" default="0.5">Least charge</input_port></Condition></TreeNodesModel></root>)");
  std::vector<std::string> labels;
  for (const EntityId& id : document.all(kind::node)) labels.push_back(label(document, id));
  EXPECT_THAT(labels, ElementsAre("Wait (1.5 s)", "Selector (Dynamic)", "Charged (level=0.2)", "Repeat (3 times)",
                                  "Subtree (Helper)", "Drive (goal={dock}, _skipIf=a < b && c)"));
  EXPECT_THAT(document.children(main_tree()), ElementsAre(node(2)));
  EXPECT_EQ(type_of(document, node(3)).id, "sense_stub");
  EXPECT_TRUE(document.get<StubPorts>(stub_of(document, node(3)), field::ports) ==
              (StubPorts{{"input", {{{"name", "level"}, {"default", "0.5"}}}, "Least charge"}}));
  EXPECT_TRUE(document.get<StubPorts>(stub_of(document, node(6)), field::ports) ==
              (StubPorts{{"inout", {{{"name", "goal"}}}, ""}}));
}

TEST_F(TreeXml, AwkwardSpellingsComeBackAsTheyWere) {
  expect_round_trip(file("awkward.xml", R"(<!-- A licence -->
    <root main_tree_to_execute="2 go" project="x">
      <BehaviorTree ID="main" _about="not the main one"><Action ID="main tree" name=""/></BehaviorTree>
      <BehaviorTree ID="2 go"><Control name="top" ID="SequenceStar">
        <Repeat num_cycles="03"><main/></Repeat> <!-- by its bare tag -->
        <Timeout msec="{limit}"><Wait wait_duration="5" name="w"/></Timeout>
        <Parallel failure_threshold="1" success_threshold="1"><main_tree/><SubTreePlus ID="main" a="{b}"/></Parallel>
        <Either><Condition ID="Sequence"/></Either><Either><A/><B/></Either>
        <SubTree ID="Elsewhere" x="y"/><Say text="$1 &quot;&lt;&amp;&#10;é"/>
      </Control></BehaviorTree>
      <BehaviorTree ID="empty"/>
      <TreeNodesModel><Action ID="Z" editable="true"><output_port name="o"/><Meta><Data k="v"/></Meta></Action>
        <SubTree ID="main"><input_port name="a"/></SubTree><Decorator ID="A"/></TreeNodesModel></root>)"));
  EXPECT_THAT(losses, Contains(HasSubstr("The tree empty is empty.")));
}

TEST_F(TreeXml, EverySampleComesBackWhole) {
  const std::filesystem::path samples = "../shared/samples/trees";
  if (!std::filesystem::exists(samples)) GTEST_SKIP() << "There are no samples beside the project.";
  int count = 0;
  for (const auto& entry : std::filesystem::recursive_directory_iterator{samples}) {
    if (entry.path().extension() != ".xml") continue;
    SCOPED_TRACE(entry.path().string());
    expect_round_trip(entry.path());
    ++count;
  }
  EXPECT_GE(count, 12);
}

TEST_F(TreeXml, TandemsOwnTreesComeBackFromEitherVersion) {
  for (const char* task : {"slime", "turtleshell", "beholder"}) {
    const Document solution = load_work(fmt::format("studies/nccollab/tasks/{}/solution.tree.json", task), losses);
    for (const xml::Version version : {xml::Version::v3, xml::Version::v4}) {
      Json again = *parse_json(write_tree(read(written(solution, version))));
      again.erase("tree_details");
      std::string text = again.dump();
      for (const char* spelling :
           {R"(,"xml":{"id":"Sleep"})", R"(,"xml":{"id":"Parallel","order":"success_count failure_count"})",
            R"(,"xml":{"id":"Parallel","order":"success_threshold failure_threshold"})"}) {
        for (std::size_t at = 0; (at = text.find(spelling)) != std::string::npos;)
          text.erase(at, std::strlen(spelling));
      }
      EXPECT_EQ(text, parse_json(write_tree(solution))->dump()) << task;
    }
  }
}

TEST_F(TreeXml, AnyDocumentGivesXmlThatCanBeRead) {
  for (std::uint64_t seed = 1; seed <= 30; ++seed) {
    RandomEdits edits{Random{seed}, 1};
    Document document = empty_tree();
    for (int step = 0; step < 80; ++step) {
      const Changes changes = apply(document, edits.next(document), {});
      if (std::ranges::any_of(document.all(kind::node), [&](auto& id) { return has_error(document, id); }))
        roll_back(document, changes);
    }
    const std::string text = written(document);
    EXPECT_NO_THROW(read(text)) << text;
  }
}

TEST_F(TreeXml, AnEditReachesTheFileInItsOwnVersion) {
  Document document = read(
      R"(<root><BehaviorTree ID="T"><SequenceStar><Repeat num_cycles="2" name="r"><A/></Repeat></SequenceStar></BehaviorTree></root>)");
  apply(document, set_field(node(2), "repeat.times", 5.0) + set_field(node(1), field::type, std::string{"selector"}),
        {});
  EXPECT_THAT(written(document),
              AllOf(HasSubstr("<root>"), HasSubstr("<Fallback>"), HasSubstr(R"(<Repeat num_cycles="5" name="r">)")));
}

TEST_F(TreeXml, ChangingVersionRenamesWhatDiffersAndReportsWhatIsLacking) {
  const Document old = read(R"(<root><BehaviorTree ID="T"><SequenceStar><SubTree ID="S" goal="target"/>
    <BlackboardCheckInt><Parallel success_threshold="2"><A b="${c}"/></Parallel></BlackboardCheckInt></SequenceStar></BehaviorTree></root>)");
  const std::string modern = written(old, xml::Version::v4);
  EXPECT_THAT(modern, AllOf(HasSubstr(R"(<root BTCPP_format="4">)"), HasSubstr("<SequenceWithMemory>"),
                            HasSubstr(R"(<SubTree ID="S" goal="{target}" />)"), HasSubstr(R"(success_count="2")"),
                            HasSubstr(R"(b="{c}")")));
  EXPECT_THAT(
      losses,
      ElementsAre(HasSubstr("SequenceStar starts again"), HasSubstr("fewer children than its success_count of 2"),
                  HasSubstr("calls the tree S, and does not"), HasSubstr("Version 4 has no BlackboardCheckInt.")));
  EXPECT_THAT(written(read(modern), xml::Version::v3), HasSubstr(R"(<SubTreePlus ID="S" goal="{target}" />)"));
}

TEST_F(TreeXml, ASubtreeOfTandemsOwnKeepsItsVariables) {
  const Document document = tree_with(R"("variables": {"a": 1}, "root": {"type": "subtree", "tree": "rest"},
                                         "trees": {"rest": {"type": "wait", "seconds": "$a"}})");
  EXPECT_THAT(written(document), HasSubstr(R"(<SubTree ID="rest" _autoremap="true" />)"));
  EXPECT_THAT(written(document, xml::Version::v3), HasSubstr(R"(<SubTree ID="rest" __shared_blackboard="true" />)"));
}

TEST_F(TreeXml, ReportsAllThatXmlCannotHold) {
  const std::string text = written(tree_with(R"("variables": {"a": 1}, "loose": [{"type": "wander"}],
    "groups": [{"name": "Frame", "at": [0, 0], "size": [9, 9]}], "stubs": {"s": {"type": "sense", "returns": "success", "status": "in_progress"},
    "Sleep": {"type": "action"}},
    "root": {"type": "probability_selector", "at": [5, 5], "attributes": {"a b=\"c\"": "d"}, "children": [
      {"type": "wait", "disabled": true}, {"type": "sense_stub", "stub": "s", "weight": 2, "children": [{"type": "wait"}]}]})"));
  for (const char* loss :
       {"Loose nodes are left out, with all under them: Wander.", "Disabled nodes", "Weights are left out: s.",
        "canvas are left out: Frame.", "variables: $a.", "defaults of stubs", "feature board", "Positions",
        "A sense with a child", "read as those: Sleep.", "The attribute \"a b", "must register"})
    EXPECT_THAT(losses, Contains(HasSubstr(loss)));
  EXPECT_THAT(text, testing::Not(HasSubstr("a b=")));
}

TEST_F(TreeXml, ReportsAllThatReadingLeavesOut) {
  read("<?style x?>\n<root>\n<Project/>\n<BehaviorTree>\n<A>words</A></BehaviorTree></root>");
  EXPECT_THAT(losses, ElementsAre(HasSubstr("in.xml:1: A DOCTYPE or"), HasSubstr("in.xml:3: <Project>"),
                                  HasSubstr("in.xml:5: The text")));
}

TEST_F(TreeXml, EachTreeThatIsRunOrCalledButNotDefinedIsNamedOnce) {
  file("other.xml", R"(<root><BehaviorTree ID="Included"><A/></BehaviorTree></root>)");
  const auto path = file("in.xml", R"(<root main_tree_to_execute="Mian"><include path="other.xml"/>
    <BehaviorTree ID="Main"><Sequence><SubTree ID="Included"/><Action ID="Drive"/>
    <SubTree ID="Dock"/><SubTree ID="Dock"/></Sequence></BehaviorTree></root>)");
  EXPECT_THAT(
      xml::missing_trees(path),
      ElementsAre(AllOf(HasSubstr(R"(in.xml:1: No tree has the ID "Mian")"), HasSubstr(R"(Did you mean "Main"?)")),
                  HasSubstr(R"(in.xml:3: No tree has the ID "Dock", so this SubTree becomes a stub.)")));
  EXPECT_THAT(xml::missing_trees(folder.path() / "other.xml"), ElementsAre());
}

TEST_F(TreeXml, AFaultIsGivenWithItsFileLineAndCause) {
  expect_refusal(tree_of("<Sequence>\n<A>\n</Sequence>"), "in.xml:5:", "not well-formed XML: start-end tags mismatch");
  expect_refusal(tree_of(R"(<A b="1" b="2"/>)"), "in.xml:3:", "comes twice");
  expect_refusal(tree_of("<A/>\n<B/>"), "in.xml:4:", "A tree has one root");
  expect_refusal(tree_of("<Inverter><A/><B/></Inverter>"), "in.xml:3:", "Inverter takes one child");
  expect_refusal(tree_of("<Action/>"), "in.xml:3:", "Add ID=");
  expect_refusal(tree_of("<Action ID=\"A\"><B/></Action>"), "in.xml:3:", "takes no children");
  expect_refusal(tree_of("<TandemSeek speed=\"fast\"/>"), "in.xml:3:", "a number");
  expect_refusal(tree_of("<A b=\"caf\xE9\"/>"), "in.xml:", "not UTF-8");
  expect_refusal("", "in.xml:1:", "no document element");
  expect_refusal("<html/>", "in.xml:1:", "begin with <root>");
  expect_refusal("<root>\n<include path=\"gone.xml\"/></root>", "in.xml:2:", "gone.xml is missing");
  file("sub/loop.xml", "<root>\n\n<include path=\"../in.xml\"/></root>");
  expect_refusal("<root><include path=\"sub/loop.xml\"/></root>", "loop.xml:3:", "makes a cycle");
}

TEST_F(TreeXml, AFileThatIsIncludedTwiceIsReadOnce) {
  file("leaf.xml", R"(<root><BehaviorTree ID="Leaf"><A/></BehaviorTree></root>)");
  file("sub/middle.xml", R"(<root><include path="../leaf.xml"/></root>)");
  const Document document = read(
      R"(<root><include path="leaf.xml"/><include path="sub/middle.xml"/><BehaviorTree ID="T"><Leaf/></BehaviorTree></root>)");
  EXPECT_EQ(label(document, document.children(main_tree()).at(0)), "Subtree (Leaf)");
  EXPECT_EQ(document.count(kind::node), 2);
}

TEST_F(TreeXml, KeepsToADocumentsLimits) {
  const auto repeated = [](std::string_view text, std::size_t times) {
    std::string all;
    while (times-- > 0) all += text;
    return all;
  };
  const auto deep = [&](std::size_t depth) { return tree_of(repeated("<D>", depth) + repeated("</D>", depth)); };
  const auto wide = [&](std::size_t nodes) {
    return tree_of("<Sequence>" + repeated("<A/>", nodes - 1) + "</Sequence>");
  };
  EXPECT_EQ(read(deep(max_depth)).count(kind::node), max_depth);
  expect_refusal(deep(max_depth + 1), "in.xml:3:", "more than 200 nodes deep");
  EXPECT_EQ(read(wide(max_nodes)).count(kind::node), max_nodes);
  expect_refusal(wide(max_nodes + 1), "in.xml:3:", "more than 10000 nodes");
}

}  // namespace
}  // namespace tandem
