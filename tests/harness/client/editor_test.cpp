#include "harness/client/editor/editor.hpp"

#include <fmt/format.h>
#include <gmock/gmock.h>

#include <limits>

#include "harness/editors/tree/model/arranging.hpp"
#include "harness/editors/tree/model/diagram.hpp"
#include "harness/editors/tree/model/tree_gestures.hpp"
#include "tasks/tree/clipboard.hpp"
#include "tasks/tree/edits.hpp"

namespace tandem {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

constexpr Author me = 1;
constexpr Author partner = 2;

Desk desk_in(Sharing sharing) {
  return Desk{{.sharing = sharing, .seat = me, .home = me, .start = contents(empty_tree())}};
}

class Editing : public testing::Test {
 protected:
  /// Acts, and shows the edit as the client does. Returns the request that was made.
  std::optional<Request> perform(const EditorIntent& intent) {
    auto request = *act(editor, intent, ids);
    if (const auto* edit = request ? std::get_if<request::Edit>(&*request) : nullptr) editor.desk.foresee(*edit, {});
    refresh(editor);
    return request;
  }

  std::string refusal(const EditorIntent& intent) {
    const auto outcome = act(editor, intent, ids);
    return outcome ? "" : outcome.refusal().what();
  }

  EntityId add(const std::string& type, Point at, const EntityId& parent = {}) {
    perform(intent::AddNode{.type = type, .at = at, .parent = parent});
    return *editor.selection.begin();
  }

  /// A node that a pull brings.
  EntityId arrive(const std::string& type, Point at, const EntityId& parent = {}) {
    const EntityId id = partner_ids.next(kind::node);
    Writes writes = add_node(id, type, at);
    if (!parent.empty()) writes = writes + connect_at(document(), id, parent, any_number);
    editor.desk.receive(message::Applied{{.branch = me, .cause = Cause::pull, .stamp = {partner}, .writes = writes}});
    return id;
  }

  const Document& document() const { return editor.document(); }
  Diagram diagram() const { return make_diagram(document(), me); }
  Point shown(const EntityId& id) const { return diagram().find(id)->box.top(); }

  Editor editor{.desk = desk_in({.mode = Mode::async, .features = {.chat = true}})};
  IdSource ids{.writer = 7};
  IdSource partner_ids{.writer = 8};
};

TEST_F(Editing, ANewNodeIsSelectedAndTakesItsPlaceAmongItsSiblingsFromLeftToRight) {
  const EntityId root = add("sequencer", {0, 0}, main_tree());
  const EntityId right = add("wait", {200, 100}, root);
  const EntityId left = add("say", {-200, 100}, root);
  const EntityId middle = add("wander", {0, 100}, root);
  EXPECT_THAT(document().children(main_tree()), ElementsAre(root));
  EXPECT_THAT(document().children(root), ElementsAre(left, middle, right));
  EXPECT_THAT(editor.selection, ElementsAre(middle));
}

TEST_F(Editing, ANewOnlyChildLoosensTheOldOneAndOneUndoTakesBothBack) {
  const EntityId invert = add("invert", {0, 0});
  const EntityId old = add("wait", {0, 100}, invert);
  const EntityId fresh = add("say", {200, 100}, invert);
  EXPECT_THAT(document().children(invert), ElementsAre(fresh));
  perform(intent::Undo{});
  EXPECT_THAT(document().children(invert), ElementsAre(old));
  EXPECT_THAT(editor.selection, IsEmpty());
  perform(intent::Redo{});
  EXPECT_THAT(document().children(invert), ElementsAre(fresh));
}

TEST_F(Editing, ANewNodeCanBecomeTheParentOfAnother) {
  const EntityId wait = add("wait", {0, 100});
  EXPECT_THAT(refusal(intent::AddNode{.type = "say", .child = wait}), HasSubstr("Say has no room"));
  perform(intent::AddNode{.type = "repeat", .child = wait});
  EXPECT_THAT(editor.selection, ElementsAre(document().parent(wait)));
}

TEST_F(Editing, AFullParentRefusesANewChildAndTheSelectionStays) {
  const EntityId choice = add("binary_selector", {0, 0});
  add("wait", {-100, 100}, choice);
  const EntityId second = add("wait", {100, 100}, choice);
  EXPECT_THAT(refusal(intent::AddNode{.type = "say", .parent = choice}), HasSubstr("Binary Selector has no room"));
  EXPECT_THAT(editor.selection, ElementsAre(second));
}

TEST_F(Editing, WhatTheServerWouldRefuseIsNeverAsked) {
  const EntityId wait = add("wait", {0, 0});
  EXPECT_NE(refusal(intent::AddNode{.type = "teleport"}), "");
  EXPECT_NE(refusal(intent::SetField{wait, "wait.seconds", std::numeric_limits<double>::infinity()}), "");
  EXPECT_NE(refusal(intent::SetField{wait, "colour", 1.0}), "");
  EXPECT_NE(refusal(intent::Delete{{main_tree()}}), "");
}

TEST_F(Editing, AGestureThatChangesNothingAsksNothing) {
  EXPECT_FALSE(perform(intent::Undo{}));
  const EntityId wait = add("wait", {0, 0});
  EXPECT_TRUE(perform(intent::SetField{wait, "wait.seconds", 2.0}));
  EXPECT_FALSE(perform(intent::SetField{wait, "wait.seconds", 2.0}));
  EXPECT_FALSE(perform(intent::Disconnect{wait}));
  EXPECT_FALSE(perform(intent::Delete{}));
  EXPECT_FALSE(perform(intent::Redo{}));
  EXPECT_FALSE(perform(intent::SendChat{"  "}));
}

TEST_F(Editing, ADeletedNodeCannotBeEditedOrSelected) {
  const EntityId wait = add("wait", {0, 0});
  perform(intent::Delete{{wait}});
  EXPECT_THAT(refusal(intent::SetField{wait, "wait.seconds", 2.0}), HasSubstr("no longer"));
  EXPECT_FALSE(*act(editor, intent::Select{{wait}}, ids));
  EXPECT_THAT(editor.selection, IsEmpty());
}

TEST_F(Editing, WhoeverIsDoneCanLookAndChatButNotEdit) {
  const EntityId wait = add("wait", {0, 0});
  editor.marked_done = true;
  for (const EditorIntent& intent : std::vector<EditorIntent>{intent::AddNode{.type = "say"}, intent::Delete{{wait}},
                                                              intent::Undo{}, intent::Sync{partner}}) {
    EXPECT_THAT(refusal(intent), HasSubstr("marked as done"));
  }
  perform(intent::Look{{.centre = {5, 6}, .zoom = 99}});
  EXPECT_EQ(editor.viewport, (Viewport{.centre = {5, 6}, .zoom = max_zoom}));
  EXPECT_EQ(std::get<request::Chat>(perform(intent::SendChat{"Ready?"}).value()).text, "Ready?");
}

TEST_F(Editing, SyncAndChatExistOnlyWhereTheConditionHasThem) {
  const auto pull = std::get<request::Pull>(perform(intent::Sync{partner}).value());
  EXPECT_EQ(pull.branch, me);
  EXPECT_EQ(pull.from, partner);
  editor.desk = desk_in({.mode = Mode::none});
  EXPECT_THAT(refusal(intent::Sync{partner}), HasSubstr("no Sync"));
  EXPECT_THAT(refusal(intent::SendChat{"Hello"}), HasSubstr("no chat"));
}

TEST_F(Editing, PartnersAreNumberedOnlyInALargerTeam) {
  editor.team_size = 2;
  EXPECT_EQ(editor.name_of(me), "You");
  EXPECT_EQ(editor.name_of(partner), "Partner");
  editor.team_size = 3;
  EXPECT_EQ(editor.name_of(3), "Partner 3");
}

TEST_F(Editing, APartnersNodesAreShownClearOfMineInTheirOwnShape) {
  const EntityId root = arrive("selector", {10, 0});
  const EntityId child = arrive("wait", {300, 100}, root);
  const EntityId apart = arrive("say", {900, 0});
  const EntityId mine = add("sequencer", {0, 0});
  EXPECT_EQ(shown(mine), (Point{0, 0}));
  EXPECT_EQ(shown(apart), (Point{900, 0}));
  EXPECT_GT(shown(root).y, card_size.y);
  EXPECT_EQ(shown(child), (Point{300, shown(root).y + 100}));
}

TEST_F(Editing, AShiftedNodeDoesNotLandOnOneThatStayed) {
  const EntityId shifted = arrive("selector", {0, 0});
  const EntityId stayed = arrive("wait", {0, 110});
  add("sequencer", {0, 0});
  EXPECT_EQ(shown(stayed), (Point{0, 110}));
  EXPECT_GT(shown(shifted).y, 110 + card_size.y);
}

TEST_F(Editing, DraggingAShiftedNodeLeavesItsNeighboursWhereTheyAreShown) {
  const EntityId root = arrive("selector", {0, 0});
  const EntityId child = arrive("wait", {300, 100}, root);
  add("sequencer", {0, 0});
  const Point root_before = shown(root);
  const Point child_before = shown(child);
  perform(drag(diagram(), {root}, {400, 0}));
  EXPECT_EQ(shown(root), (Point{400, root_before.y}));
  EXPECT_EQ(shown(child), child_before);
}

TEST_F(Editing, NodesAddedAtOnePointCoverNothing) {
  for (int count = 0; count < 20; ++count) add("wait", free_spot(diagram(), {0, -70}));
  const Diagram all = diagram();
  for (const Card& one : all.cards) {
    for (const Card& other : all.cards) EXPECT_EQ(one.box.overlaps(other.box), &one == &other);
  }
}

TEST_F(Editing, TheStartMarkerStandsOverItsRootAndChildrenAreNumbered) {
  const EntityId root = add("sequencer", {500, 300}, main_tree());
  const EntityId second = add("wait", {700, 400}, root);
  EXPECT_EQ(diagram().find(second)->order, 0U);
  add("wait", {300, 400}, root);
  EXPECT_EQ(diagram().find(second)->order, 2U);
  EXPECT_EQ(shown(main_tree()).x, 500);
  EXPECT_LT(shown(main_tree()).y, 300 - start_size.y);
}

TEST_F(Editing, ANewNodeOnAWireTakesTheChildsPlaceEvenUnderAFullParentAndPushesItDown) {
  const EntityId root = add("binary_selector", {0, 0}, main_tree());
  const EntityId left = add("wait", {-100, 112}, root);
  const EntityId right = add("say", {100, 112}, root);
  perform(intent::AddNode{.type = "invert", .at = {400, 60}, .parent = root, .child = left});
  const EntityId invert = *editor.selection.begin();
  EXPECT_THAT(document().children(root), ElementsAre(invert, right));
  EXPECT_THAT(document().children(invert), ElementsAre(left));
  EXPECT_EQ(shown(invert), (Point{-100, 112}));
  EXPECT_EQ(shown(left), (Point{-100, 224}));
  perform(intent::Undo{});
  EXPECT_THAT(document().children(root), ElementsAre(left, right));
  EXPECT_EQ(shown(left), (Point{-100, 112}));
}

TEST_F(Editing, ALooseNodeGoesOnAWireOnlyIfItTakesAChild) {
  const EntityId root = add("sequencer", {0, 0}, main_tree());
  const EntityId child = add("wait", {0, 400}, root);
  EXPECT_NE(refusal(intent::Insert{add("say", {300, 0}), child, {0, 200}}), "");
  const EntityId invert = add("invert", {600, 0});
  perform(intent::Insert{invert, child, {10, 200}});
  EXPECT_THAT(subtree(document(), root), ElementsAre(root, invert, child));
  EXPECT_EQ(shown(invert), (Point{0, 200}));
  EXPECT_EQ(shown(child), (Point{0, 400}));
}

TEST_F(Editing, ACollapsedNodeCountsWhatItHidesAndTakesItAlongWhenMovedOrDeleted) {
  const EntityId root = add("sequencer", {0, 0}, main_tree());
  const EntityId invert = add("invert", {0, 120}, root);
  const EntityId leaf = add("wait", {30, 240}, invert);
  perform(intent::Collapse{{root, invert}});
  const Diagram folded = make_diagram(document(), me, editor.collapsed);
  EXPECT_EQ(folded.find(root)->hidden, 2);
  EXPECT_EQ(folded.find(leaf), nullptr);
  EXPECT_THAT(editor.selection, IsEmpty());
  perform(drag(folded, {root}, {50, 10}));
  EXPECT_EQ(shown(leaf), (Point{80, 250}));
  perform(intent::Delete{{root}});
  EXPECT_EQ(document().count(kind::node), 0);
}

TEST_F(Editing, RevealingANodeOrAddingOneOpensWhatWouldHideIt) {
  const EntityId root = add("sequencer", {0, 0}, main_tree());
  const EntityId leaf = add("wait", {0, 120}, root);
  perform(intent::Collapse{{root}});
  perform(intent::Reveal{leaf});
  EXPECT_THAT(editor.collapsed, IsEmpty());
  EXPECT_THAT(editor.selection, ElementsAre(leaf));
  EXPECT_EQ(editor.spotlight.entity, leaf);
  EXPECT_EQ(editor.spotlight.serial, 1);
  perform(intent::Collapse{{root}});
  add("say", {200, 120}, root);
  EXPECT_THAT(editor.collapsed, IsEmpty());
}

TEST_F(Editing, DisablingANodeSkipsItsSubtreeAndDoingItAgainAsksForNothing) {
  const EntityId root = add("sequencer", {0, 0}, main_tree());
  const EntityId invert = add("invert", {0, 120}, root);
  const EntityId leaf = add("wait", {0, 240}, invert);
  EXPECT_TRUE(perform(intent::SetFields{{invert}, field::disabled, true}));
  EXPECT_FALSE(perform(intent::SetFields{{invert}, field::disabled, true}));
  const Diagram now = diagram();
  EXPECT_FALSE(now.find(root)->skipped);
  EXPECT_TRUE(now.find(leaf)->skipped);
  EXPECT_FALSE(now.find(leaf)->disabled);
}

TEST_F(Editing, APasteSelectsTheCopiesAndIsOneUndo) {
  const EntityId root = add("sequencer", {0, 0}, main_tree());
  const EntityId leaf = add("wait", {0, 120}, root);
  perform(intent::Paste{copy_nodes(document(), {root, leaf}), {400, 0}});
  ASSERT_EQ(loose_nodes(document()).size(), 1);
  EXPECT_THAT(editor.selection, testing::UnorderedElementsAreArray(subtree(document(), loose_nodes(document())[0])));
  EXPECT_EQ(editor.selection.size(), 2);
  perform(intent::Undo{});
  EXPECT_EQ(document().count(kind::node), 2);
}

TEST_F(Editing, AGroupCarriesOnlyWhatLiesInItAndLeavesThatWhenItIsDeleted) {
  const EntityId inside = add("wait", {0, 0});
  const EntityId outside = add("say", {400, 0});
  const Box frame = frame_round(diagram().find(inside)->box);
  perform(intent::FrameGroup{.at = frame.min, .size = size_of(frame)});
  const EntityId group = *editor.selection.begin();
  perform(drag(diagram(), with_contents(diagram(), {group}), {0, 50}));
  EXPECT_EQ(shown(inside), (Point{0, 50}));
  EXPECT_EQ(shown(outside), (Point{400, 0}));
  EXPECT_EQ(diagram().groups.at(0).box.min, frame.moved({0, 50}).min);
  perform(intent::Delete{{group}});
  EXPECT_THAT(diagram().groups, IsEmpty());
  EXPECT_EQ(document().count(kind::node), 2);
}

TEST_F(Editing, TidyingKeepsTheRootAndTheOrderAndCentresTheChildren) {
  const EntityId root = add("sequencer", {70, 30}, main_tree());
  const EntityId first = add("wait", {500, 400}, root);
  const EntityId second = add("say", {510, 90}, root);
  perform(tidy(document(), diagram(), {}));
  EXPECT_EQ(shown(root), (Point{70, 30}));
  EXPECT_THAT(document().children(root), ElementsAre(first, second));
  EXPECT_EQ(shown(first).x + shown(second).x, 140);
  EXPECT_EQ(shown(first).y, shown(second).y);
  EXPECT_GT(shown(second).x - shown(first).x, card_size.x);
}

/// All that a diagram shows.
std::vector<std::string> described(const Diagram& diagram) {
  std::vector<std::string> lines;
  for (const Card& card : diagram.cards) {
    lines.push_back(fmt::format("{} {} {} {} {} {} {} {} {}", card.id.text, card.title, card.summary, card.box.min.x,
                                card.box.min.y, card.parent.value_or(diagram.cards.size()), card.order, card.skipped,
                                card.problems.size()));
  }
  for (const Problem& problem : diagram.problems) lines.push_back(problem.summary);
  return lines;
}

TEST_F(Editing, ASceneMadeFromAnEarlierOneIsTheSameAsAFreshOneAfterEveryKindOfEdit) {
  const EntityId root = add("binary_selector", {0, 0}, main_tree());
  const EntityId wait = add("wait", {0, 120}, root);
  const EntityId call = add("subtree", {200, 120});
  arrive("say", {0, 120});
  const std::vector<EditorIntent> edits{intent::AddVariable{"pause", 2.0},
                                        intent::SetField{wait, "wait.seconds", VariableRef{"pause"}},
                                        intent::SetField{{"v:pause"}, field::value, true},
                                        intent::Delete{{{"v:pause"}}},
                                        intent::SetField{call, "subtree.tree", std::string{"main"}},
                                        intent::Connect{call, root},
                                        intent::SetFields{{root}, field::disabled, true},
                                        intent::Move{{{wait, {400, 300}}}},
                                        intent::Disconnect{root},
                                        intent::Delete{{call}},
                                        intent::SetField{root, field::type, std::string{"wander"}},
                                        intent::Undo{},
                                        intent::Undo{}};
  Diagram kept = diagram();
  for (const EditorIntent& edit : edits) {
    ASSERT_TRUE(perform(edit));
    kept = make_diagram(document(), me, {}, std::move(kept));
    EXPECT_EQ(described(kept), described(diagram()));
  }
}

}  // namespace
}  // namespace tandem
