// A conversion keeps a tree's meaning, or says that it does not. What BehaviorTree.CPP does is taken from its source:
// src/xml_parsing.cpp, src/controls/ and src/decorators/timeout_node.cpp.

#include "tasks/document/wording.hpp"
#include "tests/tasks/xml_fixture.hpp"

namespace tandem {
namespace {

using testing::AllOf;
using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

class XmlMeaning : public TreeXml {
 protected:
  /// From version 3.
  std::string upgraded(std::string_view nodes, std::string_view more = "") {
    losses.clear();
    return written(read(fmt::format(R"(<root><BehaviorTree ID="T">{}</BehaviorTree>{}</root>)", nodes, more)),
                   xml::Version::v4);
  }

  std::vector<std::string> notes_on_reading(std::string_view nodes) {
    const Document document = read(tree_of(nodes));
    return reading_notes(folder.path() / "in.xml", document, true);
  }

  static std::string root_of(const Document& document) { return label(document, document.children(main_tree()).at(0)); }

  static constexpr auto visit = R"(<BehaviorTree ID="Visit"><GoTo place="{room}"/></BehaviorTree>)";
};

TEST_F(XmlMeaning, AnEarlyParallelStillFailsOnlyOnceItsThresholdIsOutOfReach) {
  EXPECT_THAT(upgraded(R"(<Parallel threshold="1"><AlwaysFailure/><AlwaysSuccess/></Parallel>)"),
              HasSubstr(R"(<Parallel success_count="1" failure_count="2">)"));
  EXPECT_THAT(losses, IsEmpty());
  EXPECT_THAT(upgraded(R"(<Control ID="Parallel" threshold="2"><A/><A/><A/><A/></Control>)"),
              HasSubstr(R"(success_count="2" failure_count="3">)"));
  EXPECT_THAT(upgraded(R"(<Parallel threshold="{n}"><A/><A/></Parallel>)"),
              HasSubstr(R"(success_count="{n}" failure_count="-1">)"));
  // Later, with two thresholds, one failure ends it by default, as in version 4.
  EXPECT_THAT(upgraded(R"(<Parallel success_threshold="1"><A/><A/></Parallel>)"),
              HasSubstr(R"(<Parallel success_count="1">)"));
}

TEST_F(XmlMeaning, ARemappingThatVersion3IgnoresDoesNotComeAlive) {
  for (const char* yes : {"true", "1", "True"}) {
    EXPECT_THAT(upgraded(fmt::format(R"(<SubTree ID="Visit" __shared_blackboard="{}" room="hall"/>)", yes), visit),
                HasSubstr(fmt::format(R"(<SubTree ID="Visit" _autoremap="{}" />)", yes)));
    EXPECT_THAT(losses, ElementsAre(HasSubstr(R"(room="hall" is left out of the SubTree Visit)")));
  }
  EXPECT_THAT(upgraded(R"(<SubTree ID="Visit" __shared_blackboard="false" room="hall"/>)", visit),
              HasSubstr(R"(_autoremap="false" room="{hall}")"));
  EXPECT_THAT(upgraded(R"(<SubTreePlus ID="Visit" __autoremap="1" room="hall"/>)", visit),
              HasSubstr(R"(<SubTree ID="Visit" _autoremap="1" room="hall" />)"));
  EXPECT_THAT(losses, IsEmpty());
}

TEST_F(XmlMeaning, WhatElseDiffersBetweenTheVersionsIsMendedOrNoted) {
  for (const char* call : {R"(<Visit room="hall"/>)", R"(<Action ID="Visit" room="hall"/>)"}) {
    EXPECT_THAT(upgraded(call, visit), HasSubstr(R"(<SubTree ID="Visit" room="{hall}" />)"));
    EXPECT_THAT(losses, IsEmpty());
  }
  upgraded(R"(<Script code="mine.py" _while="x"/>)");
  EXPECT_THAT(losses, ElementsAre(HasSubstr("has its own Script"), HasSubstr("runs _while as a script")));
  upgraded(R"(<SubTree ID="Visit"/>)", std::string{visit} + R"(<TreeNodesModel><SubTree ID="Visit">
    <input_port name="room" default="hall"/></SubTree></TreeNodesModel>)");
  EXPECT_THAT(losses, ElementsAre(HasSubstr("Only version 4 gives the port room")));
  losses.clear();
  EXPECT_THAT(written(read(tree_of(R"(<TryCatch><A goal="{=}"/><B/></TryCatch>)")), xml::Version::v3),
              HasSubstr(R"(goal="{goal}")"));
  EXPECT_THAT(losses, ElementsAre(HasSubstr("Version 3 has no TryCatch.")));
}

TEST_F(XmlMeaning, AProjectOfGroot2sHasItsFilesTreesTheirMainTreeAndEachModelOnce) {
  constexpr auto models = R"(<TreeNodesModel><Action ID="Wave" editable="true"/></TreeNodesModel>)";
  file("trees.xml", fmt::format(R"(<root BTCPP_format="4" main_tree_to_execute="Top">
    <BehaviorTree ID="Spare"><Wave/></BehaviorTree><BehaviorTree ID="Top"><Sleep msec="500"/></BehaviorTree>{}</root>)",
                                models));
  const Document document = load_work(
      file("p.btproj",
           fmt::format(R"(<root BTCPP_format="4" project_name="P"><include path="trees.xml"/>{}</root>)", models)),
      losses);
  EXPECT_EQ(root_of(document), "Wait (0.5 s)");
  EXPECT_THAT(written(document), HasSubstr(R"(main_tree_to_execute="Top")"));
  EXPECT_THAT(losses, ElementsAre(HasSubstr("The include is replaced")));
}

TEST_F(XmlMeaning, AParallelsDefaultThresholdsAreReadAndStayUnwritten) {
  for (const auto& [thresholds, meaning] : std::map<std::string, std::string>{
           {"", "Parallel (Until one fails)"},
           {R"(success_count="-1")", "Parallel (Until one fails)"},
           {R"(failure_count="1")", "Parallel (Until one fails)"},
           {R"(success_count="1")", "Parallel (Until one ends)"},
           {R"(success_threshold="1")", "Parallel (Until one ends)"},
           {R"(success_count="1" failure_count="2")", "Parallel (success_count=1, failure_count=2)"},
           {R"(threshold="1")", "Parallel (threshold=1)"}}) {
    const auto path = file("p.xml", tree_of("<Parallel " + thresholds + "><A/><B/><C/></Parallel>"));
    EXPECT_EQ(root_of(load_work(path, losses)), meaning);
    expect_round_trip(path);
  }
  Document edited = read(tree_of("<Parallel><A/><B/></Parallel>"));
  apply(edited, set_field(node(1), "parallel.until", std::string{"first_success"}), {});
  EXPECT_THAT(written(edited), HasSubstr(R"(<Parallel success_count="1" failure_count="-1">)"));
}

TEST_F(XmlMeaning, ReadingNotesEachNodeThatRunsOtherwiseHere) {
  for (const auto& [nodes, note] : std::map<std::string, std::string>{
           {"<SequenceWithMemory><A/></SequenceWithMemory>", "go on from the child that failed"},
           {"<AsyncFallback><A/></AsyncFallback>", "can be cut off between two children"},
           {"<ReactiveSequence><A/></ReactiveSequence>", "run their finished actions again"},
           {R"(<Repeat num_cycles="3"><A/></Repeat>)", "fails as soon as its child does"},
           {"<KeepRunningUntilFailure><A/></KeepRunningUntilFailure>", "ends in failure"},
           {"<TryCatch><A/><B/></TryCatch>", "in turn until one fails: TryCatch."},
           {R"(<Parallel success_count="2"><A/><B/><C/></Parallel>)", "in turn until one fails: Parallel."},
           {"<Recovery><A/><B/></Recovery>", "in turn until one fails: Recovery."},
           {"<ForceFailure><A/></ForceFailure>", "end as it does: ForceFailure."},
           {R"(<Script code="a:=1"/>)", "give their default: Script."},
           {R"(<A _skipIf="done"/>)", "does not run them: _skipIf."}})
    EXPECT_THAT(notes_on_reading(nodes), ElementsAre(HasSubstr(note))) << nodes;
  EXPECT_THAT(
      notes_on_reading(R"(<Fallback><Parallel><AlwaysFailure/><Inverter><A/></Inverter></Parallel></Fallback>)"),
      IsEmpty());
}

TEST_F(XmlMeaning, WritingNotesANodeThatWasAddedHereAndRunsOtherwiseThere) {
  Document document = read(tree_of("<Sequence><A/></Sequence>"));
  apply(document, set_field(node(1), "sequencer.dynamic", true), {});
  written(document);
  EXPECT_THAT(losses, ElementsAre(HasSubstr("run their finished actions again")));
}

TEST_F(XmlMeaning, ATimeoutOf0KeepsItsMeaningBothWays) {
  EXPECT_THAT(written(tree_with(R"("root": {"type": "timeout", "seconds": 0, "children": [{"type": "wait"}]})")),
              HasSubstr(R"(<Timeout msec="1">)"));
  EXPECT_THAT(losses, Contains(HasSubstr("A Timeout of 0 is written as 1 ms")));
  const auto path = file("t.xml", tree_of(R"(<Timeout msec="0"><A/></Timeout>)"));
  EXPECT_EQ(type_of(load_work(path, losses), node(1)).id, "decorator_stub");
  expect_round_trip(path);
}

TEST_F(XmlMeaning, OnlyAVariableIsWrittenInBraces) {
  const Document condition = tree_with(R"("root": {"type": "condition", "condition": {"all": [{"type": "was_hit"}]}})");
  EXPECT_THAT(written(condition), HasSubstr(R"(condition="json:{&quot;all&quot;:)"));
  EXPECT_EQ(root_of(read(written(condition))), "Condition (If was hit)");
  EXPECT_EQ(root_of(read(tree_of(R"(<TandemCondition condition='{"all":[{"type":"was_hit"}]}'/>)"))),
            "Condition (If was hit)");
  for (const std::string text : {"{name}", " {a b} ", "=", "json:1"}) {
    const std::string xml = written(tree_with(fmt::format(R"("root": {{"type": "say", "text": "{}"}})", text)));
    EXPECT_THAT(xml, HasSubstr("text=\"json:&quot;" + text));
    EXPECT_TRUE(read(xml).read(node(1), "say.text") == Value{text}) << text;
  }
}

TEST_F(XmlMeaning, WritingNotesWhatOfTandemsOwnTheLibraryWouldRefuseOrRunOtherwise) {
  for (const auto& [tree, note] : std::map<std::string, std::string>{
           {R"("variables": {})", "refuse this file. The tree main is empty."},
           {R"("root": {"type": "wait", "disabled": true})", "The tree main is empty."},
           {R"("root": {"type": "invert"})", "Its Inverter needs 1 child, and has 0."},
           {R"("root": {"type": "selector"})", "Its Fallback needs 1 child, and has 0."},
           {R"("root": {"type": "cooldown"})", "TandemCooldown has no child."},
           {R"("root": {"type": "wait"}, "trees": {"Delay": {"type": "wait"}})", "The tree Delay has the name of one"},
           {R"("root": {"type": "wait"}, "trees": {"Root": {"type": "wait"}})", "no ID such as \"Root\""},
           {R"("root": {"type": "wait"}, "stubs": {"Delay": {"type": "action"}})", "read as those: Delay."},
           {R"("root": {"type": "wait"}, "stubs": {"TandemSay": {"type": "action"}})", "read as those: TandemSay."},
           {R"("root": {"type": "seek"})", "skipped by Tandem but written as they are: Seek."},
           {R"("root": {"type": "wait"}, "variables": {"_a": 1}, "trees": {"b": {"type": "wait"}})",
            "subtree: $_a."}}) {
    losses.clear();
    written(tree_with(tree));
    EXPECT_THAT(losses, Contains(HasSubstr(note))) << tree;
  }
  for (const char* task : {"nccollab/tasks/slime", "nccollab/tasks/turtleshell", "designer-programmer/tasks/scout"}) {
    losses.clear();
    written(load_work(fmt::format("studies/{}/solution.tree.json", task), losses));
    EXPECT_THAT(losses, Not(Contains(HasSubstr("refuse")))) << task;
  }
}

TEST_F(XmlMeaning, WritingNotesTheFaultsThatAFileCameWith) {
  for (const auto& [nodes, note] : std::map<std::string, std::string>{
           {"<TryCatch><A/></TryCatch>", "Its TryCatch needs 2 children, and has 1."},
           {"<Switch2><A/><A/><A/><A/></Switch2>", "Its Switch2 takes 3 children, and has 4."},
           {R"(<Sleep seconds="1"/>)", "Its Sleep has no port seconds."},
           {R"(<Parallel success_count="3"><A/><A/></Parallel>)", "fewer children than its success_count"},
           {"<SequenceStar><A/></SequenceStar>", "Version 4 has no SequenceStar."},
           {R"(<A ID="b"/>)", "<A> has the attribute ID."},
           {"<my.action/>", "no ID such as \"my.action\""},
           {R"(<SubTree ID="Main"/>)", "The tree Main leads back to itself."},
           {R"(<SubTree ID="Other"/>)", "calls the tree Other, and does not define it"},
           {R"(<ReactiveSequence><Condition ID="A"/></ReactiveSequence>)", "as a child. Write <A>."}}) {
    losses.clear();
    written(read(tree_of(nodes)));
    EXPECT_THAT(losses, ElementsAre(AllOf(HasSubstr("will refuse this file"), HasSubstr(note)))) << nodes;
  }
  upgraded(R"(<Sequence><SubTree ID="Visit" name="a" room="b"/><SubTree ID="Visit" name="a"/></Sequence>)",
           std::string{visit} +
               R"(<TreeNodesModel><SubTree ID="Visit"><input_port name="room"/></SubTree></TreeNodesModel>)");
  EXPECT_THAT(losses, ElementsAre(HasSubstr("leaves out its port room"), HasSubstr("are named \"a\"")));
}

TEST_F(XmlMeaning, ATreeThatIsAddedToAFileSharesItsVariablesAndLeavesTheMainTreeKnown) {
  Document document = read(tree_of("<A/>"));
  copy_into(document, contents(tree_with(R"("variables": {"a": 1}, "trees": {"rest": {"type": "wait", "seconds": "$a"}},
                                            "root": {"type": "subtree", "tree": "rest"})")));
  EXPECT_THAT(written(document), AllOf(HasSubstr(R"(main_tree_to_execute="Main")"), HasSubstr(R"(_autoremap="true")")));
}

}  // namespace
}  // namespace tandem
