#include "support/files.hpp"
#include "tasks/craft.hpp"
#include "tasks/craft/work_files.hpp"
#include "tasks/tree/skeletons.hpp"
#include "tasks/tree/tree_file.hpp"
#include "tasks/tree/xml/tree_xml.hpp"
#include "tests/fuzz/target.hpp"

namespace tandem::fuzz {
namespace {

Seeds xml_seeds() {
  return {R"(<?xml version="1.0"?>
<!-- A comment -->
<root BTCPP_format="4" main_tree_to_execute="Main">
  <include path="other.xml"/>
  <BehaviorTree ID="Main">
    <Sequence name="a &amp; b">
      <!-- Why -->
      <Parallel success_count="1" failure_count="-1"><Drive goal="{goal}" _skipIf="done"/><Sleep msec="250"/></Parallel>
      <Repeat num_cycles="3"><Inverter><Condition ID="Near" range="{=}"/></Inverter></Repeat>
      <SubTree ID="Other" _autoremap="true"/>
    </Sequence>
  </BehaviorTree>
  <TreeNodesModel>
    <Action ID="Drive"><input_port name="goal" type="double" default="1">Where to</input_port></Action>
    <Condition ID="Near"><output_port name="range"/></Condition>
  </TreeNodesModel>
</root>)",
          R"(<root><BehaviorTree ID="Old"><Fallback><SequenceStar><Action ID="Go"/><AlwaysFailure/></SequenceStar>
<RetryUntilSuccessful num_attempts="2"><SubTreePlus ID="Old" __autoremap="1"/></RetryUntilSuccessful>
<Decorator ID="Rate"><Timeout msec="5"><SetBlackboard output_key="a" value="b"/></Timeout></Decorator>
</Fallback></BehaviorTree></root>)"};
}

bool use_xml(std::string_view text) {
  static const TemporaryFolder folder;
  const std::filesystem::path path = folder.path() / "fuzzed.xml";
  write_file(folder.path() / "other.xml", R"(<root><BehaviorTree ID="Other"><AlwaysSuccess/></BehaviorTree></root>)");
  write_file(path, text);
  Losses losses;
  Document tree;
  try {
    tree = load_work(path, losses);
  } catch (const Refusal&) {
    return false;
  }
  std::vector<Mistake> mistakes;
  const Document saved = read_tree(write_tree(tree), "saved.tree.json", mistakes);
  require(mistakes.empty(), "What XML gives can be saved as .tree.json.");
  problems(saved);
  cpp_skeletons(saved);
  for (const xml::Version version : {xml::Version{3}, xml::Version{4}}) {
    write_file(path, xml::write_trees(saved, version, losses));
    load_work(path, losses);
  }
  return true;
}

const Registered xml_target{"xml", {.seeds = xml_seeds, .read = use_xml}};

}  // namespace
}  // namespace tandem::fuzz
